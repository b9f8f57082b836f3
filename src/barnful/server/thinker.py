"""The process that thinks for the server. It reads pickled questions, and writes a pickle for each."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from typing import IO, NoReturn

from barnful.child_process import become_child
from barnful.table.questions import Question, answer


def main(niceness: int) -> NoReturn:
    questions, replies = become_child(niceness)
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
