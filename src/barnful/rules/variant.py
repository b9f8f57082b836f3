"""What differs between the modes. Other code asks a Variant, and never compares a mode's name."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal, TypeVar

from barnful.rules.errors import Malformed

Mode = Literal["classic", "avoid", "race", "hand", "hand_avoid", "match"]
Goal = Literal["most", "fewest"]
T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Variant:
    name: Mode
    goal: Goal = "most"
    grabs: bool = False  # Whether a round of grabs follows each reveal.
    hand_size: int = 0  # The cards that a player holds. With none, each turn reveals one from the pile.
    dodges: bool = False  # Whether a row may be filled only when there is no other way.
    matches: bool = False  # Whether a row's last card decides what may follow, and not its six animals.

    @property
    def allows_free_take(self) -> bool:
        """Whether there is a ban on filling for the house rule `free_take` to lift."""
        return self.dodges

    @property
    def card_worth(self) -> int:
        """What a won card is worth to its owner: 1, or -1 where the fewest win."""
        return self.best_of(-1, 1)

    def best(self, scores: Iterable[int]) -> int:
        """The score that wins."""
        return max(scores, key=self.card_worth.__mul__)

    def best_of(self, lowest: T, highest: T) -> T:
        """The one place that decides whether the most or the fewest win."""
        return highest if self.goal == "most" else lowest

    def check_among(self, supported: Collection["Variant"], who: str) -> None:
        """For code with rules of its own, which would otherwise play a new variant as an old one."""
        if self not in supported:
            raise Malformed(f"{who} knows {names(supported)}, but not {self.name}")


CLASSIC = Variant("classic")
AVOID = Variant("avoid", goal="fewest", dodges=True)
RACE = Variant("race", grabs=True)
HAND = Variant("hand", hand_size=3)
HAND_AVOID = Variant("hand_avoid", goal="fewest", hand_size=3)
MATCH = Variant("match", goal="fewest", hand_size=3, matches=True)

VARIANTS: dict[Mode, Variant] = {each.name: each for each in (CLASSIC, AVOID, RACE, HAND, HAND_AVOID, MATCH)}
MODES = tuple(VARIANTS)


def names(variants: Iterable[Variant]) -> str:
    """The variants for a message, such as "classic and avoid"."""
    *others, last = (variant.name for variant in variants)
    return f"{', '.join(others)} and {last}" if others else last
