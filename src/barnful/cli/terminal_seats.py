"""Who sits at a game in the terminal: people, our bots, and users' own."""

import re
from collections.abc import Sequence
from random import Random

from barnful import bots
from barnful.bots.stand_in import STAND_IN
from barnful.cli.common import complain
from barnful.files import MAX_NAME_LENGTH, player_name
from barnful.own_bots.loading import locate
from barnful.own_bots.process import BotTrouble, OwnBot
from barnful.rules import Choice, Malformed, View, quote

# What is taken for a user's bot. The pattern is loose, so that a misspelt bot is an error and not a person.
# "Mia :)" and "Dr: No" are people.
_TYPED_BOT = re.compile(r"\S*:(\w\S*)?|.+\.py:\S*")
_RECORDED_BOT = re.compile(r"[\w.-]+:[\w.-]+")


def own_bots_in(players: str) -> list[str]:
    return [name for name in map(str.strip, players.split(",")) if _TYPED_BOT.fullmatch(name)]


def names_in(players: str) -> tuple[str, ...]:
    return tuple(
        _recorded(locate(name).name) if own_bots_in(name) else player_name(name)
        for name in players.split(",")
    )


def _recorded(bot: str) -> str:
    """A record's names are short, so a long one loses the start of its module and the end of its function."""
    module, _, function = (re.sub(r"[^\w.-]", "_", part) for part in bot.rpartition(":"))
    room = MAX_NAME_LENGTH - 1
    function = function[: max(room // 2, room - len(module))]
    return f"{module[len(function) - room :]}:{function}"


class Seats:
    """Who plays each seat. A record's names are only matched with running bots, and never load one."""

    def __init__(self, names: Sequence[str], own_bots: Sequence[OwnBot]) -> None:
        self._names = names
        self._own = {_recorded(bot.name): bot for bot in own_bots}
        for bot in own_bots:
            if self._own[_recorded(bot.name)] is not bot:
                raise Malformed(
                    f"a record could not tell {quote(bot.name)} from another bot; shorten its name"
                )
            if _recorded(bot.name) not in names:
                raise Malformed(f"the bot {quote(bot.name)} has no seat in this game")
        recorded = [seat for seat, name in enumerate(names) if _RECORDED_BOT.fullmatch(name)]
        self._replaced = {seat for seat in recorded if names[seat] not in self._own}
        self.people = [
            seat for seat, name in enumerate(names) if seat not in recorded and name not in bots.NAMES
        ]

    def name_the_absent(self) -> None:
        for name in sorted({self._names[seat] for seat in self._replaced}):
            complain(f"the bot {name} is not named by --players; {STAND_IN} stands in")

    def bots_choice(self, seat: int, view: View, rng: Random) -> Choice:
        name = STAND_IN if seat in self._replaced else self._names[seat]
        if own := self._own.get(name):
            try:
                return own.ask(view, rng.getrandbits(64))
            except BotTrouble as trouble:
                complain(f"the bot {own.name} {trouble}; {STAND_IN} stands in for the rest of the game")
                self._replaced.add(seat)
                name = STAND_IN
        return bots.get(name)(view, rng)
