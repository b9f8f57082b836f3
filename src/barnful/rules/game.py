"""A position, and the moves that lead from it to the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any, Literal, NamedTuple, TypeVar, cast

from barnful.rules import refusals
from barnful.rules.cards import Card
from barnful.rules.deck import STANDARD_DECK, Deck
from barnful.rules.errors import IllegalMove, Malformed, is_whole, quote
from barnful.rules.goals import Facts
from barnful.rules.moves import PLAYS, Choice, Deal, Finish, Grab, Grabs, Move, Option, Place, Play, Reveal
from barnful.rules.rows import STALLS, Cards, Row, build
from barnful.rules.setup import Setup
from barnful.rules.variant import Mode, Variant

Phase = Literal["draw", "grab", "place", "deal", "play", "over"]
T = TypeVar("T")


# Game is a named tuple because each card makes two Games, and a frozen dataclass is several times slower.
class Game(NamedTuple):
    """A whole position. Start with `Game.new`; every move returns a new Game."""

    setup: Setup
    unseen: Deck
    rows: tuple[Row, ...]
    won: tuple[Cards, ...]
    penalties: Cards = ()
    card: Card | None = None
    legal_stalls: tuple[int, ...] = ()  # Where the open card may go now; nowhere until the grabs are judged.
    hands: tuple[Cards, ...] = ()  # Each seat's, oldest card first. Empty in the modes without hands.
    hidden: int = 0  # How many of the unseen cards are in hands: in a view, the other seats'.
    finished: bool = False  # Whether `finish` has ended it before its last card.
    decided: bool = False  # Whether its goal has been reached, which ends it too.
    played: int = 0  # How many cards have been played from hands.
    deals_due: int = 0  # How many cards must be dealt before the next one is played.

    @classmethod
    def new(
        cls,
        players: int = 2,
        mode: str = "classic",
        first: int = 0,
        free_take: bool = False,
        deck: Deck | Mapping[str, int] | None = None,
        barns: int | None = None,
    ) -> Game:
        if not isinstance(deck, Deck):
            deck = STANDARD_DECK if deck is None else Deck.from_counts(deck)
        return cls.start(Setup(players, cast(Mode, mode), first, free_take, deck, {"barns": barns}))

    @classmethod
    def start(cls, setup: Setup) -> Game:
        nothing = ((),) * setup.players
        hands = nothing if setup.variant.hand_size else ()
        return cls(
            setup,
            setup.deck,
            setup.variant.goal.first_rows(setup),
            nothing,
            hands=hands,
            deals_due=setup.opening_deal,
        )

    @property
    def mode(self) -> Mode:
        return self.setup.mode

    @property
    def variant(self) -> Variant:
        return self.setup.variant

    @property
    def players(self) -> int:
        return self.setup.players

    @property
    def phase(self) -> Phase:
        if self.card is not None:
            return "place" if self.legal_stalls else "grab"
        if self.deals_due:
            return "deal"
        if self.over:
            return "over"
        return "play" if self.hands else "draw"

    @property
    def over(self) -> bool:
        return self.finished or self.decided or not (self.unseen.cards or self.card or any(self.hands))

    @property
    def left(self) -> int:
        """How many cards the pile has."""
        return len(self.unseen.cards) - self.hidden

    @property
    def card_no(self) -> int:
        """How many cards have been revealed, or played from hands."""
        return self.played if self.hands else len(self.setup.deck.cards) - len(self.unseen.cards)

    @property
    def turn(self) -> int | None:
        """The seat that reveals, places or plays next. Each card passes the turn on, whoever wins it."""
        setup = self.setup
        if self.hands or self.finished or self.decided:
            return None if self.over else (setup.first + self.played) % setup.players
        left, is_open = len(self.unseen.cards), self.card is not None
        if not left and not is_open:
            return None
        dealt_with = len(setup.deck.cards) - left - is_open
        return (setup.first + dealt_with) % setup.players

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds. Everybody can see that."""
        if not self.hands:
            return ()
        first, players = self.setup.first, self.players
        dealt = max(0, self._dealt - self.setup.variant.row_starters)
        places = [(seat - first) % players for seat in range(len(self.hands))]
        return tuple(len(range(at, dealt, players)) - len(range(at, self.played, players)) for at in places)

    @property
    def receiver(self) -> int | None:
        """The seat that gets the next card to be dealt, or None while the rows get theirs."""
        setup = self.setup
        if self.played:  # After the opening, whoever plays a card draws one.
            return (setup.first + self.played - self.deals_due) % setup.players
        dealt = self._dealt - setup.variant.row_starters
        return (setup.first + dealt) % setup.players if dealt >= 0 else None

    @property
    def options(self) -> list[Option]:
        """What the seat on turn may do now, with the open card or its hand, sorted by card and stall."""
        rows, options = self.rows, []
        for card, stall in PLAYS[self.card][self.legal_stalls] if self.card else self.legal_plays:
            row = rows[stall - 1]
            options.append(build(Option, (card, stall, row.take_with(card), row.fits(card), None)))
        return options

    @property
    def legal_plays(self) -> tuple[Play, ...]:
        """Each play that may be made from the hand now, sorted by card and stall."""
        allowed_stalls, rows = self.setup.allowed_stalls, self.rows
        plays: tuple[Play, ...] = ()
        for card in sorted({*self._playable}):
            plays += PLAYS[card][allowed_stalls(rows, card)]
        return plays

    @property
    def plays(self) -> dict[Card, tuple[int, ...]]:
        """Each card that may be played from the hand now, with the stalls where it may go."""
        return {card: self.stalls_for(card) for card in self._playable}

    @property
    def _playable(self) -> Cards:
        """The hand from which a card may be played now, if there is one and this view shows it."""
        hands = self.hands
        if not hands or self.deals_due or self.finished or self.decided:
            return ()
        return hands[(self.setup.first + self.played) % len(hands)]

    @property
    def _dealt(self) -> int:
        return len(self.setup.deck.cards) - self.left

    @property
    def stalls(self) -> tuple[Cards, ...]:
        return tuple([row.cards for row in self.rows])

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.won))

    @property
    def goal_facts(self) -> Facts:
        """The goal's parameters and its progress."""
        return self.setup.variant.goal.facts(self)

    @property
    def barns(self) -> int | None:
        """How many rows all have to fill together. It is None in the modes with another goal."""
        return self.setup.parameters.get("barns")

    @property
    def filled(self) -> int | None:
        """How many of the `barns` have been filled."""
        return self.goal_facts.get("filled")

    @property
    def set_aside(self) -> int:
        return len(self.penalties)

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that have won by the variant's goal, and nobody before the end."""
        return self.variant.goal.winners(self) if self.over else ()

    def view(self, seat: int | None) -> View:
        """All that a seat may know, and no more. None stands for an onlooker."""
        if seat is not None and not self.setup.has_seat(seat):
            raise refusals.no_such_seat(self, seat)
        view = self._hiding_all_but(seat) if self.hands and not self.over else build(View, self)
        view.seat = seat
        return view

    def sample(self, rng: Random) -> Game:
        """A whole game that looks like this one: the hands that a view hides are dealt at random."""
        unseen, hands = self.unseen, list(self.hands)
        for seat, size in enumerate(self.hand_sizes):
            while len(hands[seat]) < size:
                hands[seat] += (unseen.draw(rng),)
                unseen = unseen.without(hands[seat][-1])
        return self._changed(unseen=unseen, hands=tuple(hands), hidden=0)

    def options_for(self, card: Card) -> list[Option]:
        """Such a card in each of the four stalls, allowed or not, as the rows are now."""
        allowed, options = (card is self.card and self.legal_stalls) or self.stalls_for(card), []
        for stall, row in enumerate(self.rows, 1):
            fits = row.fits(card)
            against = None if stall in allowed else "would_fill" if fits else "misfit"
            options.append(build(Option, (card, stall, row.take_with(card), fits, against)))
        return options

    def option_of(self, move: Place | Play) -> Option:
        """The option that this move chooses."""
        card = move.card if isinstance(move, Play) else cast(Card, self.card)
        return self.options_for(card)[move.stall - 1]

    def choice_of(self, option: Option) -> Choice:
        """What a bot returns to choose this option."""
        return option.stall if self.card else Play(option.card, option.stall)

    def stalls_for(self, card: Card) -> tuple[int, ...]:
        """Where such a card may go, as the rows are now."""
        return self.setup.allowed_stalls(self.rows, card)

    def take_with(self, card: Card, stall: int) -> int:
        """How many cards one takes by putting such a card there."""
        return self.row(stall).take_with(card)

    def top_card_move(self, card: Card) -> Reveal | Deal:
        """The move that takes this card off the pile."""
        return Deal(card) if self.hands else Reveal(card)

    def row(self, stall: int) -> Row:
        if not is_whole(stall) or stall not in STALLS:
            raise Malformed(f"a stall is a number from 1 to {len(STALLS)}, not {quote(stall)}")
        return self.rows[stall - 1]

    def play(self, move: Move) -> Game:
        match move:
            case Reveal():
                return self.reveal(move.card)
            case Place():
                return self.place(move.stall)
            case Grabs(grabs):
                return self.grab(grabs)
            case Deal(card):
                return self.deal(card)
            case Play(card, stall):
                return self.play_card(card, stall)
            case Finish():
                return self.finish()

    def reveal(self, card: str) -> Game:
        """Turn the top card over. The caller says which it is: `game.unseen.draw(rng)` picks one."""
        if not isinstance(card, Card):
            card = Card(card)
        if self.card is not None or not self.unseen.cards or self.hands or self.finished or self.decided:
            raise refusals.out_of_order(self, from_hand=False)
        unseen = _drawn(self.unseen, card)
        legal = () if self.setup.variant.grabs else self.setup.allowed_stalls(self.rows, card)
        return build(
            Game,
            (self.setup, unseen, self.rows, self.won, self.penalties, card, legal, (), 0, False, False, 0, 0),
        )

    def place(self, stall: int) -> Game:
        """Put the open card in a stall."""
        self.row(stall)
        if self.card is None or not self.legal_stalls:
            raise refusals.out_of_order(self, from_hand=False)
        return self._put(self.card, stall, self.legal_stalls, (), 0, 0)

    def grab(self, grabs: Iterable[tuple[int, int]] = ()) -> Game:
        """Judge a round of `race`, given as (seat, stall) pairs."""
        made = [Grab(*grab) for grab in grabs]
        refusals.check_grabs(self, made)
        card = cast(Card, self.card)
        rows, won, penalties = list(self.rows), list(self.won), self.penalties
        for seat, stall in made:
            if self.row(stall).is_filled_by(card):
                won[seat] += self.row(stall).cards
                rows[stall - 1] = self.variant.row()
            else:
                penalties += won[seat][-1:]
                won[seat] = won[seat][:-1]
        if len(made) == 1 and self.row(made[0].stall).is_filled_by(card):
            won[made[0].seat] += (card,)
            return Game(self.setup, self.unseen, tuple(rows), tuple(won), penalties)._judged()
        legal = self.setup.allowed_stalls(tuple(rows), card)
        return Game(self.setup, self.unseen, tuple(rows), tuple(won), penalties, card, legal)._judged()

    def deal(self, card: str) -> Game:
        """Give the top card to whom it is due. The caller says which it is, as for `reveal`."""
        if not isinstance(card, Card):
            card = Card(card)
        setup, unseen, rows, won, penalties, _, _, hands, hidden, _, _, played, deals_due = self
        if not deals_due:
            raise refusals.out_of_order(self, from_hand=True)
        unseen = _drawn(unseen, card)
        if (seat := self.receiver) is None:
            rows = _with(rows, self._dealt, self.variant.row().after(card))
        else:
            hands = _with(hands, seat, hands[seat] + (card,))
        return build(
            Game,
            (
                setup,
                unseen,
                rows,
                won,
                penalties,
                None,
                (),
                hands,
                hidden,
                False,
                False,
                played,
                deals_due - 1,
            ),
        )

    def play_card(self, card: str, stall: int) -> Game:
        """Put a card from the hand of the seat on turn in a stall."""
        if not isinstance(card, Card):
            card = Card(card)
        self.row(stall)
        setup, played = self.setup, self.played
        seat, hand = (setup.first + played) % setup.players, [*self._playable]
        try:
            hand.remove(card)
        except ValueError:
            if self.phase != "play":
                raise refusals.out_of_order(self, from_hand=True) from None
            raise IllegalMove(f"seat {seat} holds no {card}") from None
        hands, draws = _with(self.hands, seat, tuple(hand)), len(self.unseen.cards) > self.hidden
        return self._put(card, stall, setup.allowed_stalls(self.rows, card), hands, played + 1, int(draws))

    def finish(self) -> Game:
        """End the game now. The cards won so far decide, and an open card belongs to nobody."""
        if self.over:
            raise IllegalMove(refusals.EXPECTED["over"])
        return self._changed(card=None, legal_stalls=(), deals_due=0, finished=True)

    def _put(
        self,
        card: Card,
        stall: int,
        allowed: tuple[int, ...],
        hands: tuple[Cards, ...],
        played: int,
        deals_due: int,
    ) -> Game:
        """Add a card to a row and give the seat on turn its take. The last three are the new game's."""
        if stall not in allowed:
            raise refusals.wrong_stall(self, self.options_for(card)[stall - 1])
        row, won = self.rows[stall - 1], self.won
        rows = _with(self.rows, stall - 1, row.after(card))
        if take := row.take_with(card):
            seat = cast(int, self.turn)
            won = _with(won, seat, won[seat] + (*row.cards, card)[:take])
        game = build(
            Game,
            (
                self.setup,
                self.unseen,
                rows,
                won,
                self.penalties,
                None,
                (),
                hands,
                self.hidden,
                False,
                False,
                played,
                deals_due,
            ),
        )
        return game._judged() if take else game

    def _judged(self) -> Game:
        """The same game, but over if its goal is reached."""
        is_reached = self.setup.variant.goal.is_reached(self)
        return self._changed(card=None, legal_stalls=(), deals_due=0, decided=True) if is_reached else self

    def _changed(self, **changes: Any) -> Game:
        """A copy with these fields changed. Unlike `_replace`, it turns a View into a plain Game."""
        return build(Game, map(changes.get, self._fields, self))

    def _hiding_all_but(self, seat: int | None) -> View:
        setup, unseen, rows, won, penalties, _, _, hands, hidden, _, _, played, deals_due = self
        cards: Cards = ()
        shown: tuple[Cards, ...] = ()
        for each, hand in enumerate(hands):
            if each == seat:
                shown += (hand,)
            else:
                shown += ((),)
                cards += hand
        unseen, hands, hidden = unseen.with_cards(cards), shown, hidden + len(cards)
        return build(
            View,
            (setup, unseen, rows, won, penalties, None, (), hands, hidden, False, False, played, deals_due),
        )


class View(Game):
    """A game as one seat knows it: the only input of bots, hints, snapshots and environments.

    `Game.view` is the one place that decides what a seat may know. Where nobody holds cards that is the
    whole position, since the pile has no order. Otherwise the other seats' hands are empty, and their cards
    are among the `unseen`. A view is a Game, so a bot can try moves on it, or on a `sample` of it.
    """

    seat: int | None = None

    @property
    def hand(self) -> Cards:
        """The seat's own cards."""
        return self.hands[self.seat] if self.hands and self.seat is not None else ()


def _drawn(pile: Deck, card: Card) -> Deck:
    try:
        return pile.without(card)
    except ValueError:
        raise IllegalMove(f"there is no {card} left in the pile") from None


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[at] = item
    return tuple(changed)
