"""The process that thinks for the server. It reads pickled questions, and writes a pickle for each."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import IO, NoReturn

from barnful.table.questions import Question, answer


def main(niceness: int) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Windows, the server's Ctrl-C arrives here too.
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(niceness)
    # The conversation moves off the standard streams. A stray print would spoil it, and on Windows a
    # library cannot load while a thread waits on standard input.
    questions, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    import_module("numpy")  # Loaded now, so that its time counts toward the start and not toward a thought.
    asked: SimpleQueue[Question] = SimpleQueue()
    threading.Thread(target=_listen, args=(questions, asked), daemon=True).start()
    reply: object = None  # The first reply says that the process is ready.
    with suppress(OSError):
        while True:
            pickle.dump(reply, replies)
            replies.flush()
            try:
                reply = answer(asked.get())
            except Exception as error:
                reply = error
    os._exit(0)


def _listen(questions: IO[bytes], asked: SimpleQueue[Question]) -> NoReturn:
    """Pass questions on until the server has gone, and then end the process, even in mid-thought."""
    try:
        while True:
            asked.put(pickle.load(questions))
    finally:
        os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
