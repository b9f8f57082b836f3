"""Runs a user's bot in other processes. Whatever it does, the asker gets a legal choice or BotTrouble."""

import json
import os
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from io import BufferedReader
from queue import Empty, SimpleQueue
from typing import Any, cast

from barnful.bots.stand_in import BotFault
from barnful.child_process import ChildProcess
from barnful.own_bots.judging import legal_choice
from barnful.own_bots.loading import Source, locate, not_loaded
from barnful.rules import Choice, IllegalMove, Malformed, View, quote
from barnful.terminal import printable

# All in seconds.
LONGEST_LOAD = 30.0
LONGEST_THOUGHT = 5.0
_WAIT_FOR_A_BUSY_ONE = 0.25
_LAST_WORDS = 0.5
_BETWEEN_GULPS = 0.001

MOST_LINES = 40  # Of what a bot prints for one move.
_LONGEST_LINE = 500
_LONGEST_REPLY = 10_000


class BotTrouble(Exception):
    """What a bot did wrong. The text completes a sentence that begins with "the bot NAME"."""

    def __init__(self, fault: BotFault, cause: str) -> None:
        super().__init__(printable(cause))
        self.fault: BotFault = fault


def too_slow(seconds: float) -> BotTrouble:
    return BotTrouble("slow", f"did not answer within {seconds:g} s")


class OwnBot:
    """Several threads may ask at once. Each then has a process, so that one hang holds up nobody else."""

    def __init__(self, source: Source) -> None:
        self.name, self._source = source.name, source
        self._idle: SimpleQueue[_Process] = SimpleQueue()
        self._all: set[_Process] = set()
        self._closed = False

    def check(self) -> None:
        """Load it now. Raises Malformed."""
        try:
            self._idle.put(self._start())
        except BotTrouble as trouble:
            raise not_loaded(self.name, f"it {trouble}") from None

    def ask(self, view: View, seed: int) -> Choice:
        process = self._free_process()
        try:
            reply = process.ask((view, seed), LONGEST_THOUGHT)
        except BotTrouble:
            self._end(process)
            raise
        self._idle.put(process)
        if "raised" in reply:
            raise BotTrouble("failed", f"raised {reply['raised']}")
        try:
            if "illegal" in reply:
                raise IllegalMove(reply["illegal"])
            # The answer is judged again here, because a bot can tamper with the judge in its own process.
            return legal_choice(view, reply.get("answer"))
        except (Malformed, IllegalMove) as error:
            raise BotTrouble("illegal", f"made an illegal move: {error}") from None

    def close(self) -> None:
        self._closed = True
        for process in self._all.copy():
            self._end(process)

    def _free_process(self) -> "_Process":
        with suppress(Empty):
            while (process := self._idle.get(bool(self._all), _WAIT_FOR_A_BUSY_ONE)).has_ended:
                self._end(process)
            return process
        try:
            return self._start()
        except Malformed as error:
            raise BotTrouble("failed", f"could not be started again: {error}") from None

    def _start(self) -> "_Process":
        try:
            process = _Process(self._source)
        except OSError as error:
            raise BotTrouble("failed", f"got no process: {error.strerror}") from None
        self._all.add(process)
        try:
            if self._closed:
                raise BotTrouble("failed", "has been stopped")
            if cause := process.reply(LONGEST_LOAD).get("unusable"):
                raise Malformed(cause)
        except BaseException:
            self._end(process)
            raise
        return process

    def _end(self, process: "_Process") -> None:
        self._all.discard(process)
        process.end()


@contextmanager
def started(spellings: Iterable[str]) -> Iterator[list[OwnBot]]:
    """The bots that a command line names, loaded and in its order. Raises Malformed."""
    sources = [locate(spelling) for spelling in spellings]
    for source in sources:
        if any(other.name == source.name and other != source for other in sources):
            raise Malformed(f"two different bots would both be called {quote(source.name)}")
    with ExitStack() as running:
        bots = {source: running.enter_context(closing(OwnBot(source))) for source in dict.fromkeys(sources)}
        for bot in bots.values():
            bot.check()
        yield [bots[source] for source in sources]


class _Process(ChildProcess):
    """A bot's process. It replies in JSON, since a pickle could run code here. Its prints are passed on."""

    def __init__(self, source: Source) -> None:
        super().__init__(
            ["barnful.own_bots.child", *source, str(LONGEST_LOAD), str(LONGEST_THOUGHT)],
            lambda pipe: dict(json.loads(pipe.readline(_LONGEST_REPLY))),
            stderr=subprocess.PIPE,
            bufsize=2**16,
            env=os.environ | {"PYTHONIOENCODING": "utf-8:backslashreplace"},
            start_new_session=True,
        )
        self._name, self._lines = source.name, 0
        self._relay = threading.Thread(target=self._pass_prints_on, daemon=True)
        self._relay.start()

    def ask(self, question: object, patience: float) -> Any:
        self._lines = 0
        return super().ask(question, patience)

    def reply(self, patience: float) -> Any:
        try:
            return super().reply(patience)
        except TimeoutError:
            raise too_slow(patience) from None
        except EOFError:
            raise BotTrouble("failed", "crashed or ended its process") from None

    def end(self) -> None:
        super().end()
        self._relay.join(_LAST_WORDS)

    def _pass_prints_on(self) -> None:
        with cast(BufferedReader, self._child.stderr) as pipe:
            while pipe.peek():
                self._lines += 1
                if self._lines <= MOST_LINES:
                    self._show(pipe.readline(_LONGEST_LINE).decode(errors="replace").rstrip())
                elif self._lines == MOST_LINES + 1:
                    self._show("(the rest of what it prints for this move is left out)")
                else:
                    pipe.read1(len(pipe.peek()))
                    time.sleep(_BETWEEN_GULPS)  # Without a pause, a flood would keep this process busy.

    def _show(self, text: str) -> None:
        with suppress(OSError, ValueError, AttributeError):
            sys.stderr.write(printable(f"[{self._name}] {text}") + "\n")
            sys.stderr.flush()
