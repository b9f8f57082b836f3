"""What the players agree on before the first card."""

from dataclasses import dataclass, field

from barnful.rules.deck import STANDARD_DECK, Deck
from barnful.rules.errors import Malformed, is_whole, quote
from barnful.rules.goals import Facts
from barnful.rules.rows import dodging_stalls, fitting_stalls
from barnful.rules.variant import VARIANTS, Mode, StallRule, Variant, names, variant_named


@dataclass(frozen=True, slots=True)
class Setup:
    players: int = 2
    mode: Mode = "classic"
    first: int = 0
    free_take: bool = False
    deck: Deck = STANDARD_DECK
    parameters: Facts = field(
        default_factory=dict, hash=False
    )  # The goal's. One that is None gets its default.
    # The next two follow from the fields above. They are stored because every move needs them.
    variant: Variant = field(init=False, repr=False, compare=False)
    allowed_stalls: StallRule = field(init=False, repr=False, compare=False)  # After the house rule.

    def __post_init__(self) -> None:
        variant = variant_named(self.mode)
        if not is_whole(self.players) or self.players not in variant.players:
            fewest, most = variant.players[0], variant.players[-1]
            allowed = f"{fewest} to {most} players" if most > fewest else "one player"
            raise Malformed(f"a game has {allowed}, not {quote(self.players)}")
        if not self.has_seat(self.first):
            raise Malformed(f"first must be a seat from 0 to {self.players - 1}, not {quote(self.first)}")
        if not isinstance(self.free_take, bool):
            raise Malformed(f"free_take must be true or false, not {quote(self.free_take)}")
        if self.free_take and not variant.dodges:
            allowing = names(each for each in VARIANTS.values() if each.dodges)
            raise Malformed(f"free_take is a house rule of {allowing}, not of {self.mode}")
        object.__setattr__(self, "variant", variant)
        object.__setattr__(
            self, "allowed_stalls", fitting_stalls if self.free_take else variant.allowed_stalls
        )
        wished = {name: value for name, value in self.parameters.items() if value is not None}
        object.__setattr__(self, "parameters", variant.goal.parameters(self.deck, wished))
        if len(self.deck) < self.opening_deal:
            raise Malformed(
                f"{self.mode} for {self.players} players begins by dealing {self.opening_deal} cards, "
                f"but the deck has only {len(self.deck)}"
            )

    @property
    def must_dodge(self) -> bool:
        """Whether a row may be filled only when there is no other way."""
        return self.allowed_stalls is dodging_stalls

    @property
    def opening_deal(self) -> int:
        return self.variant.row_starters + self.variant.hand_size * self.players

    def has_seat(self, seat: int) -> bool:
        return is_whole(seat) and 0 <= seat < self.players
