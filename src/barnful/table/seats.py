"""Who sits at a table, and the table's own settings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from barnful import bots, files
from barnful.bots.skill import check_skill
from barnful.rules import Malformed, is_whole, quote

Picture = Literal[
    "tractor", "apple", "flower", "boat", "balloon", "mushroom", "star", "rainbow",
    "strawberry", "cherries", "banana", "carrot", "melon", "lolly", "cake", "rocket", "train", "car", "plane",
    "bicycle", "ball", "drum", "kite", "teddy", "ladybird", "butterfly", "snail", "fish", "umbrella",
    "castle",
    "mum", "dad", "grandma", "grandpa", "aunt", "uncle",
    "robot", "bolt", "cog", "beep",
]  # fmt: skip
PICTURES: tuple[Picture, ...] = get_args(Picture)
GROWN_UP_PICTURES = PICTURES[-10:-4]
ROBOT_PICTURES = PICTURES[-4:]  # The page gives these to bots, so that none looks like a child.
Tempo = Literal["slow", "normal", "quick"]
TEMPOS: tuple[Tempo, ...] = get_args(Tempo)
MAX_HEAD_START_MS = 3000
MAX_LOOK_MS = 10_000
MAX_GAMES = 1000
SEATED_BOTS = (*bots.NAMES, bots.GROWING)
_ID = re.compile(r"[\w-]{1,64}", re.ASCII)


@dataclass(frozen=True, slots=True)
class Seat:
    """A bot, a person whose token hashes to `holder`, or with neither a free seat."""

    picture: Picture
    name: str | None = None
    bot: str | None = None
    holder: str | None = None
    head_start_ms: int = 0
    left: bool = False  # It is free because its holder has gone for good.
    kept_head_start_ms: int = 0  # The person's, while a bot sits here.
    skill: float | None = None  # The growing robot's.
    games: int = 0  # How many games that skill has been learnt from.
    person: str | None = None  # The id by which devices know who sits here. The table only keeps it.

    def __post_init__(self) -> None:
        if self.person is not None and not (isinstance(self.person, str) and _ID.fullmatch(self.person)):
            raise Malformed(f"person is 1 to 64 letters, digits, - and _, not {quote(self.person)}")
        if self.has_own_bot and not (
            isinstance(self.bot, str) and ":" in self.bot and self.bot.isprintable()
        ):
            raise Malformed(f"unknown bot {quote(self.bot)}; the bots are {', '.join(SEATED_BOTS)}")
        if self.bot == bots.GROWING:
            check_skill(self.skill)
        elif self.skill is not None or self.games:
            raise Malformed(f"only the bot {bots.GROWING} has a skill and games")
        if not is_whole(self.games) or not 0 <= self.games <= MAX_GAMES:
            raise Malformed(f"games is a whole number from 0 to {MAX_GAMES}, not {quote(self.games)}")
        for ms in (self.head_start_ms, self.kept_head_start_ms):
            if not 0 <= ms <= MAX_HEAD_START_MS:
                raise Malformed(f"head_start_ms is from 0 to {MAX_HEAD_START_MS}, not {quote(ms)}")

    @property
    def is_free(self) -> bool:
        return self.bot is None and self.holder is None

    @property
    def has_own_bot(self) -> bool:
        """Whether `bot` is a user's `module:function`. Nothing is ever imported by this name."""
        return self.bot is not None and self.bot not in SEATED_BOTS

    @property
    def label(self) -> str:
        return self.name or self.picture.capitalize()


@dataclass(frozen=True, slots=True)
class Handover:
    """A seat, and with it its hand, went to somebody else with the entry `seq`."""

    seat: int
    to: Literal["device", "bot", "host"]
    seq: int


@dataclass(frozen=True, slots=True)
class Settings:
    look_ms: int = 3000
    pace: float = 1.0
    hints: bool = True
    lesson: bool = False
    tempo: Tempo = "normal"

    def __post_init__(self) -> None:
        if not 0 <= self.look_ms <= MAX_LOOK_MS:
            raise Malformed(f"look_ms is from 0 to {MAX_LOOK_MS}, not {quote(self.look_ms)}")
        if not 0 <= self.pace <= 1:
            raise Malformed(f"pace is from 0 to 1, not {quote(self.pace)}")
        if self.tempo not in TEMPOS:
            raise Malformed(f"unknown tempo {quote(self.tempo)}; the tempos are {', '.join(TEMPOS)}")


def seat_name(typed: str | None) -> str | None:
    """A name as a seat keeps it. One that is blank is none."""
    return files.player_name(typed) if typed and typed.strip() else None


def deal_pictures(wishes: Sequence[Picture | None]) -> list[Picture]:
    """A different picture for every seat, since pictures are how a child tells the players apart."""
    chosen = [wish for wish in wishes if wish is not None]
    if len(set(chosen)) < len(chosen):
        raise Malformed("two seats have the same picture")
    spare = (picture for picture in PICTURES if picture not in chosen)
    return [wish or next(spare) for wish in wishes]
