"""The process in which a user's bot lives. It reads pickled questions, and writes a line of JSON for each."""

import faulthandler
import json
import os
import pickle
import sys
from contextlib import suppress
from random import Random
from typing import NoReturn

from barnful.bots import Bot
from barnful.child_process import become_child
from barnful.own_bots.judging import legal_choice
from barnful.own_bots.loading import Source, explain, load
from barnful.rules import IllegalMove, Malformed, View

_NICENESS = 5
_GRACE = 5.0  # Seconds beyond the asker's patience.


def main(source: Source, longest_load: float, longest_thought: float) -> NoReturn:
    questions, replies = become_child(_NICENESS)
    nowhere = os.open(os.devnull, os.O_WRONLY)

    def end_within(seconds: float) -> None:
        """End this process after that time, even inside C code. A killed asker cannot end a hanging bot."""
        faulthandler.dump_traceback_later(seconds + _GRACE, file=nowhere, exit=True)

    def reply(message: dict[str, object]) -> None:
        faulthandler.cancel_dump_traceback_later()
        replies.write(json.dumps(message).encode() + b"\n")
        replies.flush()

    with suppress(EOFError, OSError):
        end_within(longest_load)
        source.put_on_path()
        try:
            bot = load(source.name)
        except Malformed as error:
            reply({"unusable": str(error)})
        else:
            reply({})
            while True:
                view, seed = pickle.load(questions)
                end_within(longest_thought)
                reply(_asking(bot, view, Random(seed)))
    os._exit(0)  # This does not wait for threads that the bot has started.


def _asking(bot: Bot, view: View, rng: Random) -> dict[str, object]:
    try:
        answer = bot(view, rng)
    except BaseException as error:
        return {"raised": explain(error)}
    try:
        return {"answer": legal_choice(view, answer)}
    except (Malformed, IllegalMove) as error:
        return {"illegal": str(error)}


if __name__ == "__main__":
    main(Source(*sys.argv[1:3]), *map(float, sys.argv[3:]))
