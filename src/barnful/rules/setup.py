"""What the players agree on before the first card."""

from dataclasses import dataclass
from typing import Literal, get_args

from barnful.rules.deck import STANDARD_DECK, Deck
from barnful.rules.errors import Malformed, is_whole, quote

Mode = Literal["classic", "avoid", "race"]
MODES: tuple[Mode, ...] = get_args(Mode)
MIN_PLAYERS, MAX_PLAYERS = 2, 5


@dataclass(frozen=True, slots=True)
class Setup:
    players: int = 2
    mode: Mode = "classic"
    first: int = 0
    free_take: bool = False
    deck: Deck = STANDARD_DECK

    def __post_init__(self) -> None:
        if not is_whole(self.players) or not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise Malformed(f"a game has {MIN_PLAYERS} to {MAX_PLAYERS} players, not {quote(self.players)}")
        if self.mode not in MODES:
            raise Malformed(f"unknown mode {quote(self.mode)}; the modes are {', '.join(MODES)}")
        if not self.has_seat(self.first):
            raise Malformed(f"first must be a seat from 0 to {self.players - 1}, not {quote(self.first)}")
        if not isinstance(self.free_take, bool):
            raise Malformed(f"free_take must be true or false, not {quote(self.free_take)}")
        if self.free_take and self.mode != "avoid":
            raise Malformed(f"free_take is a house rule of avoid, not of {self.mode}")

    def has_seat(self, seat: int) -> bool:
        return is_whole(seat) and 0 <= seat < self.players

    @property
    def must_dodge(self) -> bool:
        """Whether a row may be filled only when there is no other way."""
        return self.mode == "avoid" and not self.free_take
