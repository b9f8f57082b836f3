"""A position, and the moves that lead from it to the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeVar, cast

from barnful.rules.cards import Card, in_order
from barnful.rules.deck import STANDARD_DECK, Deck
from barnful.rules.errors import IllegalMove, Malformed, is_whole, quote
from barnful.rules.moves import Grab, Grabs, Move, Place, Reveal
from barnful.rules.rows import EMPTY_ROW, STALLS, Row, dodging_stalls, fitting_stalls
from barnful.rules.setup import Setup
from barnful.rules.variant import Mode, Variant

Phase = Literal["draw", "grab", "place", "over"]
Cards = tuple[Card, ...]
T = TypeVar("T")

_EXPECTED: dict[Phase, str] = {
    "draw": "a card must be revealed first",
    "grab": "the grabs come first, even if there are none",
    "place": "the open card must be placed first",
    "over": "the game is over",
}


# A named tuple is built several times faster than a frozen dataclass, and each card makes two Games.
class Game(NamedTuple):
    """A whole position. Start with `Game.new`; every move returns a new Game."""

    setup: Setup
    unseen: Deck
    rows: tuple[Row, ...]
    won: tuple[Cards, ...]
    penalties: Cards = ()
    card: Card | None = None
    legal_stalls: tuple[int, ...] = ()  # Where the open card may go now; nowhere until the grabs are judged.

    @classmethod
    def new(
        cls,
        players: int = 2,
        mode: str = "classic",
        first: int = 0,
        free_take: bool = False,
        deck: Deck | Mapping[str, int] | None = None,
    ) -> Game:
        if not isinstance(deck, Deck):
            deck = STANDARD_DECK if deck is None else Deck.from_counts(deck)
        return cls.start(Setup(players, cast(Mode, mode), first, free_take, deck))

    @classmethod
    def start(cls, setup: Setup) -> Game:
        return cls(setup, setup.deck, (EMPTY_ROW,) * len(STALLS), ((),) * setup.players)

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
        if self.card is None:
            return "draw" if self.unseen.cards else "over"
        return "place" if self.legal_stalls else "grab"

    @property
    def over(self) -> bool:
        return self.card is None and not self.unseen.cards

    @property
    def card_no(self) -> int:
        """How many cards have been revealed."""
        return len(self.setup.deck.cards) - len(self.unseen.cards)

    @property
    def turn(self) -> int | None:
        """The seat that reveals or places next. Each card passes the turn on, whoever wins it."""
        setup, left, is_open = self.setup, len(self.unseen.cards), self.card is not None
        if not left and not is_open:
            return None
        dealt_with = len(setup.deck.cards) - left - is_open
        return (setup.first + dealt_with) % setup.players

    @property
    def stalls(self) -> tuple[Cards, ...]:
        return tuple([row.cards for row in self.rows])

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(len, self.won))

    @property
    def set_aside(self) -> int:
        return len(self.penalties)

    @property
    def winners(self) -> tuple[int, ...]:
        """Every seat with the best score, and nobody before the end."""
        if not self.over:
            return ()
        scores = self.scores
        best = self.variant.best(scores)
        return tuple(seat for seat, score in enumerate(scores) if score == best)

    def view(self, seat: int | None) -> View:
        """All that a seat may know, and no more. None stands for an onlooker."""
        if seat is not None and not self.setup.has_seat(seat):
            raise self._no_such_seat(seat)
        view = tuple.__new__(View, self)
        view.seat = seat
        return view

    def row(self, stall: int) -> Row:
        if not is_whole(stall) or stall not in STALLS:
            raise Malformed(f"a stall is a number from 1 to {len(STALLS)}, not {quote(stall)}")
        return self.rows[stall - 1]

    def play(self, move: Move) -> Game:
        match move:
            case Reveal(card):
                return self.reveal(card)
            case Grabs(grabs):
                return self.grab(grabs)
            case Place(stall):
                return self.place(stall)

    def reveal(self, card: str) -> Game:
        """Turn the top card over. The caller says which it is: `game.unseen.draw(rng)` picks one."""
        if not isinstance(card, Card):
            card = Card(card)
        if self.card is not None or not self.unseen.cards:
            raise self._out_of_order()
        try:
            unseen = self.unseen.without(card)
        except ValueError:
            raise IllegalMove(f"there is no {card} left in the pile") from None
        legal = () if self.setup.variant.grabs else _legal_stalls(self.setup, self.rows, card)
        return Game(self.setup, unseen, self.rows, self.won, self.penalties, card, legal)

    def place(self, stall: int) -> Game:
        """Add the open card to a stall's row, and take the row if it is full."""
        row = self.row(stall)
        card = self.card
        if card is None or not self.legal_stalls:
            raise self._out_of_order()
        if stall not in self.legal_stalls:
            raise IllegalMove(self._why_not(stall, card))
        after, won = row.after(card), self.won
        if after is EMPTY_ROW:
            seat = cast(int, self.turn)
            won = _with(won, seat, (*won[seat], *row.cards, card))
        return Game(self.setup, self.unseen, _with(self.rows, stall - 1, after), won, self.penalties)

    def grab(self, grabs: Iterable[tuple[int, int]] = ()) -> Game:
        """Judge a round of `race`, given as (seat, stall) pairs."""
        made = [Grab(*grab) for grab in grabs]
        self._check_grabs(made)
        card = cast(Card, self.card)
        rows, won, penalties = list(self.rows), list(self.won), self.penalties
        for seat, stall in made:
            if self.row(stall).is_filled_by(card):
                won[seat] += self.row(stall).cards
                rows[stall - 1] = EMPTY_ROW
            else:
                penalties += won[seat][-1:]
                won[seat] = won[seat][:-1]
        if len(made) == 1 and self.row(made[0].stall).is_filled_by(card):
            won[made[0].seat] += (card,)
            return Game(self.setup, self.unseen, tuple(rows), tuple(won), penalties)
        legal = _legal_stalls(self.setup, tuple(rows), card)
        return Game(self.setup, self.unseen, tuple(rows), tuple(won), penalties, card, legal)

    def _out_of_order(self) -> IllegalMove:
        return IllegalMove(_EXPECTED[self.phase])

    def _no_such_seat(self, seat: object) -> Malformed:
        return Malformed(f"a seat is a number from 0 to {self.players - 1}, not {quote(seat)}")

    def _check_grabs(self, made: list[Grab]) -> None:
        for seat, stall in made:
            self.row(stall)
            if not self.setup.has_seat(seat):
                raise self._no_such_seat(seat)
        if not self.variant.grabs:
            raise IllegalMove(f"there is no grabbing in {self.mode}")
        if self.phase != "grab":
            raise self._out_of_order()
        if len({grab.seat for grab in made}) < len(made):
            raise IllegalMove("a player grabs at most one stall per card")
        if len({grab.stall for grab in made}) < len(made):
            raise IllegalMove("only the fastest grab of a stall counts")

    def _why_not(self, stall: int, card: Card) -> str:
        if stall in fitting_stalls(self.rows, card):
            reason = f"{card} would fill stall {stall}, and there is another way"
        else:
            reason = f"stall {stall} already has the {' and the '.join(in_order(card.animals))}"
        return f"{reason}; allowed: {', '.join(map(str, self.legal_stalls))}"


class View(Game):
    """A game as one seat knows it: the only input of bots, hints, snapshots and environments.

    `Game.view` is the one place that decides what a seat may know. Where nobody holds cards that is the
    whole position, since the pile has no order. A view is a Game, so a bot can try moves on it.
    """

    seat: int | None = None


def _legal_stalls(setup: Setup, rows: tuple[Row, ...], card: Card) -> tuple[int, ...]:
    return dodging_stalls(rows, card) if setup.must_dodge else fitting_stalls(rows, card)


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[at] = item
    return tuple(changed)
