"""Naming a bot that hangs. It is not stopped, since it may only be slow, or waiting in a debugger."""

import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from barnful.terminal import printable

T = TypeVar("T")

PATIENCE = 5.0  # Seconds.
_LOOK_EVERY = 0.25
_REMIND_AFTER = 600

_calls: dict[int, tuple[str, str, float]] = {}  # By thread: the bot, what it is doing, and since when.
_watcher: threading.Thread | None = None


def timed(bot: str, doing: str, work: Callable[..., T], *arguments: object) -> T:
    global _watcher
    if _watcher is None or not _watcher.is_alive():  # Threads do not survive a fork.
        _watcher = threading.Thread(target=_watch, name="stopwatch", daemon=True)
        _watcher.start()
    thread = threading.get_ident()
    _calls[thread] = bot, doing, time.monotonic()
    try:
        return work(*arguments)
    finally:
        _calls.pop(thread, None)


def _watch() -> None:
    named: dict[str, float] = {}  # So that a slow bot is not named at each of its moves.
    while True:
        time.sleep(_LOOK_EVERY)
        now = time.monotonic()
        for thread, (bot, doing, since) in _calls.copy().items():
            if now - since > PATIENCE and now >= named.get(bot, now):
                named[bot] = now + _REMIND_AFTER
                told = (
                    f"the bot {bot} has been {doing} for {PATIENCE:g} s{_place(thread)}; Ctrl-C stops the run"
                )
                with suppress(OSError, ValueError):
                    print(f"barnful: {printable(told)}", file=sys.stderr, flush=True)


def _place(thread: int) -> str:
    frame = sys._current_frames().get(thread)
    return f" ({Path(frame.f_code.co_filename).name}, line {frame.f_lineno})" if frame else ""
