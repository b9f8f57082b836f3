"""Who plays: one of our bots by name, a user's `module:function`, or a function itself."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from barnful import bots
from barnful.bots import Bot, HandBot
from barnful.lab.stopwatch import timed
from barnful.own_bots.loading import load, locate
from barnful.rules import Malformed, quote


@dataclass(frozen=True, slots=True)
class Entrant:
    name: str
    source: str | Bot  # Text where possible, so that each worker process imports the bot for itself.
    folder: str | None = None  # Where a user's module was looked for first.

    def load(self) -> Bot:
        if isinstance(self.source, str) and self.source in bots.NAMES:
            return bots.get(self.source)
        return partial(timed, self.name, "thinking about one move", self._own_bot())

    def _own_bot(self) -> Bot:
        return timed(self.name, "loading", load, self.source) if isinstance(self.source, str) else self.source


def enter(wanted: Iterable[str | Bot | HandBot]) -> tuple[Entrant, ...]:
    """Find and check the bots."""
    if isinstance(wanted, str):
        raise Malformed(f'the bots are a list such as ["greedy", "random"], not {quote(wanted)}')
    entrants = tuple(
        Entrant(getattr(bot, "__name__", type(bot).__name__), cast(Bot, bot))
        if callable(bot)
        else _locate(bot)
        for bot in wanted
    )
    for entrant in entrants:
        entrant.load()
    return entrants


def told_apart(entrants: Iterable[Entrant]) -> tuple[Entrant, ...]:
    """The same bots, with a number after a name that comes again."""
    numbered, seen = [], Counter[str]()
    for entrant in entrants:
        seen[entrant.name] += 1
        number = f" #{seen[entrant.name]}" if seen[entrant.name] > 1 else ""
        numbered.append(replace(entrant, name=entrant.name + number))
    return tuple(numbered)


def _locate(text: object) -> Entrant:
    """A bot by name. Lets Python find a user's module."""
    name = text.strip() if isinstance(text, str) else ""
    if name.casefold() in bots.NAMES:
        return Entrant(name.casefold(), name.casefold())
    if not all(name.rpartition(":")):
        raise Malformed(
            f"unknown bot {quote(text)}; the bots are {', '.join(bots.NAMES)}, or your own module:function"
        )
    source = locate(name)
    source.put_on_path()
    return Entrant(source.name, source.name, source.folder)
