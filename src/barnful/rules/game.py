"""A position, and the moves that lead from it to the next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeVar, cast

from barnful.rules.cards import Card, in_order
from barnful.rules.deck import STANDARD_DECK, Deck
from barnful.rules.errors import IllegalMove, Malformed, is_whole, quote
from barnful.rules.moves import Grab, Grabs, Move, Place, Reveal
from barnful.rules.rows import EMPTY_ROW, STALLS, Row, dodging_stalls, fitting_stalls
from barnful.rules.setup import Mode, Setup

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
    """All that the players can see. Start with `Game.new`; every move returns a new Game."""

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
        if self.over:
            return None
        dealt_with = self.card_no - (self.card is not None)
        return (self.setup.first + dealt_with) % self.setup.players

    @property
    def stalls(self) -> tuple[Cards, ...]:
        return tuple(row.cards for row in self.rows)

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(len(cards) for cards in self.won)

    @property
    def set_aside(self) -> int:
        return len(self.penalties)

    @property
    def winners(self) -> tuple[int, ...]:
        """Every seat with the best score, and nobody before the end."""
        if not self.over:
            return ()
        best = min(self.scores) if self.mode == "avoid" else max(self.scores)
        return tuple(seat for seat, score in enumerate(self.scores) if score == best)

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
        legal = () if self.setup.mode == "race" else _legal_stalls(self.setup, self.rows, card)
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
        hands = [Grab(*grab) for grab in grabs]
        self._check_hands(hands)
        card = cast(Card, self.card)
        rows, won, penalties = list(self.rows), list(self.won), self.penalties
        for seat, stall in hands:
            if self.row(stall).is_filled_by(card):
                won[seat] += self.row(stall).cards
                rows[stall - 1] = EMPTY_ROW
            else:
                penalties += won[seat][-1:]
                won[seat] = won[seat][:-1]
        if len(hands) == 1 and self.row(hands[0].stall).is_filled_by(card):
            won[hands[0].seat] += (card,)
            return Game(self.setup, self.unseen, tuple(rows), tuple(won), penalties)
        legal = _legal_stalls(self.setup, tuple(rows), card)
        return Game(self.setup, self.unseen, tuple(rows), tuple(won), penalties, card, legal)

    def _out_of_order(self) -> IllegalMove:
        return IllegalMove(_EXPECTED[self.phase])

    def _check_hands(self, hands: list[Grab]) -> None:
        for seat, stall in hands:
            self.row(stall)
            if not self.setup.has_seat(seat):
                raise Malformed(f"a seat is a number from 0 to {self.players - 1}, not {quote(seat)}")
        if self.mode != "race":
            raise IllegalMove(f"there is no grabbing in {self.mode}")
        if self.phase != "grab":
            raise self._out_of_order()
        if len({hand.seat for hand in hands}) < len(hands):
            raise IllegalMove("a player grabs at most one stall per card")
        if len({hand.stall for hand in hands}) < len(hands):
            raise IllegalMove("only the fastest hand on a stall counts")

    def _why_not(self, stall: int, card: Card) -> str:
        if stall in fitting_stalls(self.rows, card):
            reason = f"{card} would fill stall {stall}, and there is another way"
        else:
            reason = f"stall {stall} already has the {' and the '.join(in_order(card.animals))}"
        return f"{reason}; allowed: {', '.join(map(str, self.legal_stalls))}"


def _legal_stalls(setup: Setup, rows: tuple[Row, ...], card: Card) -> tuple[int, ...]:
    return dodging_stalls(rows, card) if setup.must_dodge else fitting_stalls(rows, card)


def _with(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[at] = item
    return tuple(changed)
