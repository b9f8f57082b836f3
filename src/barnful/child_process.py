"""A Python process that is sent pickled questions and answers them one by one, seen from both ends."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import IO, Any, cast

_ENDED = object()


class ChildProcess:
    """Runs a module with its arguments. `read` takes one reply from its output, and `options` go to Popen.

    The options must give it a process group of its own, so that `end` kills whatever it has started.
    """

    def __init__(self, command: Sequence[str], read: Callable[[IO[bytes]], Any], **options: Any) -> None:
        # `multiprocessing` can give its children neither -P nor an environment of their own.
        python = [sys.executable, "-P", "-u", "-m", *command]
        self._child = subprocess.Popen(python, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options)
        self._questions = cast(IO[bytes], self._child.stdin)
        self._replies: SimpleQueue[Any] = SimpleQueue()
        self._ending = threading.Lock()  # Never released, so that only one thread ends the process.
        threading.Thread(target=self._collect_replies, args=[read], daemon=True).start()

    @property
    def has_ended(self) -> bool:
        return self._child.poll() is not None

    def ask(self, question: object, patience: float) -> Any:
        with suppress(OSError, ValueError):  # If it has ended, the missing reply says so.
            self._questions.write(pickle.dumps(question))
            self._questions.flush()
        return self.reply(patience)

    def reply(self, patience: float) -> Any:
        """Wait for the next reply. Raises TimeoutError, or EOFError if no readable one can come."""
        try:
            reply = self._replies.get(timeout=patience)
        except Empty:
            raise TimeoutError from None
        if reply is _ENDED:
            raise EOFError
        return reply

    def end(self) -> None:
        if not self._ending.acquire(blocking=False):
            return
        # The group is killed only if the child has not been reaped, since its id may then be another's.
        if sys.platform != "win32" and self._child.returncode is None:
            with suppress(OSError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()
        with suppress(OSError):
            self._questions.close()

    def _collect_replies(self, read: Callable[[IO[bytes]], Any]) -> None:
        with suppress(Exception), cast(IO[bytes], self._child.stdout) as pipe:
            while True:
                self._replies.put(read(pipe))
        self._replies.put(_ENDED)


def become_child(niceness: int) -> tuple[IO[bytes], IO[bytes]]:
    """Set this process up as a ChildProcess, and return the streams of its questions and its replies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows, the parent's Ctrl-C arrives here too.
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(niceness)
    # The conversation moves off the standard streams. A stray print or read would spoil it, and on Windows a
    # library cannot load while a thread waits on standard input.
    questions, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return questions, replies
