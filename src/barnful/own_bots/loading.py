"""From `module:function` to the function. Only a command line or a caller's own code may supply that text."""

import os
import sys
import traceback
from importlib import import_module, invalidate_caches
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple, cast

from barnful.bots import Bot
from barnful.rules import Malformed, quote


class Source(NamedTuple):
    name: str  # Always `module:function`.
    folder: str  # Where the module is looked for first.

    def put_on_path(self) -> None:
        if self.folder not in sys.path:
            sys.path.insert(0, self.folder)
        invalidate_caches()


def locate(spelling: str) -> Source:
    """Imports nothing. The module may also be given as `folder/file.py`."""
    module, _, function = spelling.strip().rpartition(":")
    if not module or not function:
        raise Malformed(f"a bot of your own is named as module:function, not {quote(spelling)}")
    if not module.endswith(".py"):
        return Source(f"{module}:{function}", str(Path.cwd()))
    if not os.path.isfile(module):  # noqa: PTH113 - unlike Path.is_file, it never raises.
        raise not_loaded(spelling.strip(), "there is no such file")
    file = Path(module).absolute()
    return Source(f"{file.stem}:{function}", str(file.parent))


def load(name: str) -> Bot:
    module, _, function = name.partition(":")
    try:
        bot = attrgetter(function)(import_module(module))
    except (Exception, SystemExit) as error:
        raise not_loaded(name, explain(error)) from error
    if not callable(bot):
        raise Malformed(f"the bot {quote(name)} is not a function")
    return cast(Bot, bot)


def not_loaded(name: str, cause: str) -> Malformed:
    return Malformed(f"the bot {quote(name)} cannot be loaded: {cause}")


def explain(error: BaseException) -> str:
    """An exception from a user's code on one line, with the place that raised it."""
    text = f"{type(error).__name__}: {error}" if str(error) else type(error).__name__
    ours = (str(Path(__file__).parents[1]) + os.sep, str(Path(traceback.__file__).parent / "importlib"), "<")
    frames = [f for f in traceback.extract_tb(error.__traceback__) if not f.filename.startswith(ours)]
    where = f" ({Path(frames[-1].filename).name}, line {frames[-1].lineno})" if frames else ""
    return text[:300] + where
