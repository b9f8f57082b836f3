"""What differs between the modes. Other code asks a Variant, and never compares a mode's name."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Literal, cast

from barnful.rules.cards import Card
from barnful.rules.errors import Malformed, quote
from barnful.rules.goals import FEWEST, MOST, Goal
from barnful.rules.matching import MatchRow
from barnful.rules.puzzle import SOLVE
from barnful.rules.rows import STALLS, Row, dodging_stalls, fitting_stalls
from barnful.rules.together import BARNS

MIN_PLAYERS, MAX_PLAYERS = 2, 5
Mode = Literal["classic", "avoid", "race", "hand", "hand_avoid", "match", "together"]
StallRule = Callable[[tuple[Row, ...], Card], tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Variant:
    name: Mode
    goal: Goal = MOST
    row: type[Row] = Row  # Which cards fit a row, what they take, and what stays.
    allowed_stalls: StallRule = fitting_stalls  # Where a card may go, given all the rows.
    row_starters: int = 0  # How many cards are dealt face up to the rows, before any to the hands.
    hand_size: int = 0  # The cards that a player holds. With none, each turn reveals one from the pile.
    grabs: bool = False  # Whether a round of grabs follows each reveal.
    players: range = range(MIN_PLAYERS, MAX_PLAYERS + 1)

    @property
    def card_worth(self) -> int:
        """What a won card is worth to its owner: 1, or -1 where the fewest win."""
        return self.goal.card_worth

    @property
    def matches(self) -> bool:
        """Whether a row's last card decides what may follow, and not its six animals."""
        return self.row is MatchRow

    @property
    def dodges(self) -> bool:
        """Whether a row may be filled only when there is no other way. `free_take` lifts that ban."""
        return self.allowed_stalls is dodging_stalls

    def check_among(self, supported: Collection["Variant"], who: str) -> None:
        """Refuse a variant that `who` does not know. Code with its own rules would play it wrongly."""
        if self not in supported:
            raise Malformed(f"{who} knows {names(supported)}, but not {self.name}")


CLASSIC = Variant("classic")
AVOID = Variant("avoid", FEWEST, allowed_stalls=dodging_stalls)
RACE = Variant("race", grabs=True)
HAND = Variant("hand", hand_size=3)
HAND_AVOID = Variant("hand_avoid", FEWEST, hand_size=3)
MATCH = Variant("match", FEWEST, MatchRow, row_starters=len(STALLS), hand_size=3)
TOGETHER = Variant("together", BARNS)
# A puzzle is no mode that a table or a record can name, since only `barnful.puzzles` has its rows.
PUZZLE = Variant(cast(Mode, "puzzle"), SOLVE, players=range(1, 2))

VARIANTS: dict[Mode, Variant] = {
    each.name: each for each in (CLASSIC, AVOID, RACE, HAND, HAND_AVOID, MATCH, TOGETHER)
}
MODES = tuple(VARIANTS)
PARAMETER_NAMES = tuple({name: None for each in VARIANTS.values() for name in each.goal.parameter_names})


def variant_named(mode: object) -> Variant:
    for variant in (*VARIANTS.values(), PUZZLE):
        if variant.name == mode:
            return variant
    raise Malformed(f"unknown mode {quote(mode)}; the modes are {', '.join(MODES)}")


def names(variants: Iterable[Variant]) -> str:
    """The variants for a message, such as "classic and avoid"."""
    *others, last = (variant.name for variant in variants)
    return f"{', '.join(others)} and {last}" if others else last
