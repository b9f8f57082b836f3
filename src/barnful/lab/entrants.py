"""Who plays: one of our bots by name, a user's `module:function`, or a function itself."""

import os
import sys
import traceback
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from importlib import import_module, invalidate_caches
from operator import attrgetter
from pathlib import Path
from typing import cast

from barnful import bots
from barnful.bots import Bot
from barnful.lab.stopwatch import timed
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
        if not isinstance(self.source, str):
            return self.source
        module, _, function = self.source.partition(":")
        try:
            bot = attrgetter(function)(timed(self.name, "loading", import_module, module))
        except (Exception, SystemExit) as error:
            raise Malformed(f"the bot {quote(self.source)} cannot be loaded: {explain(error)}") from error
        if not callable(bot):
            raise Malformed(f"the bot {quote(self.source)} is not a function")
        return cast(Bot, bot)


def enter(wanted: Iterable[str | Bot]) -> tuple[Entrant, ...]:
    """Find and check the bots."""
    if isinstance(wanted, str):
        raise Malformed(f'the bots are a list such as ["greedy", "random"], not {quote(wanted)}')
    entrants = tuple(
        Entrant(getattr(bot, "__name__", type(bot).__name__), bot) if callable(bot) else _locate(bot)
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


def explain(error: BaseException) -> str:
    """An exception from a user's code on one line, with the place that raised it."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    ours = (str(Path(__file__).parents[1]) + os.sep, str(Path(traceback.__file__).parent / "importlib"), "<")
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return text[:300] + where


def _locate(text: object) -> Entrant:
    """A bot by name. Lets Python find a user's module, which may also be given as `folder/file.py`."""
    name = text.strip() if isinstance(text, str) else ""
    if name.casefold() in bots.NAMES:
        return Entrant(name.casefold(), name.casefold())
    module, _, function = name.rpartition(":")
    if not module or not function:
        raise Malformed(
            f"unknown bot {quote(text)}; the bots are {', '.join(bots.NAMES)}, or your own module:function"
        )
    folder = Path.cwd()
    if module.endswith(".py"):
        file = Path(module)
        if not os.path.isfile(file):  # noqa: PTH113 - unlike Path.is_file, it never raises.
            raise Malformed(f"the bot {quote(name)} cannot be loaded: there is no such file")
        folder, module = file.absolute().parent, file.stem
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    invalidate_caches()
    return Entrant(f"{module}:{function}", f"{module}:{function}", str(folder))
