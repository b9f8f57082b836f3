"""The child process of `thinking`. It lives exactly as long as its standard input is open."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from barnful.record import RecordError
from barnful.table.questions import answer


def _answer(question: Any) -> object:
    try:
        return answer(question)
    except RecordError as error:
        return error


def _listen(questions: SimpleQueue[Any]) -> None:
    """A thread of its own notices the server's end even in the middle of a thought."""
    try:
        with open(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while True:
                questions.put(pickle.load(pipe))
    finally:
        os._exit(0)


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's.
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(int(sys.argv[1]))
    questions: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions,), daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            pickle.dump(_answer(questions.get()), sys.stdout.buffer)
            sys.stdout.flush()


if __name__ == "__main__":
    main()
