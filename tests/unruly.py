"""Users' bots for every mode, good and bad. Tests copy this file to where a user would keep it."""

import os
import sys
import time
from pathlib import Path

(Path(__file__).parent / f"imported-{os.getpid()}").touch()


def last(view, rng):
    assert view.seat == view.turn
    assert [seat for seat, hand in enumerate(view.hands) if hand] in ([], [view.seat])
    return [view.hand[-1], view.plays[view.hand[-1]][-1]] if view.hands else view.legal_stalls[-1]


def noisy(view, rng):
    os.write(1, b"\x1b[2J\xff{}\n")
    print("chatter\n" * 100, sys.stdin.read())
    return last(view, rng)


def raises(view, rng):
    raise KeyError("oops")


def quits(view, rng):
    sys.exit(0)


def crashes(view, rng):
    os._exit(3)


def ill_typed(view, rng):
    return True


def cheats(view, rng):
    return "pony+goat+rabbit+duck+chicken+mouse", 1


def bends_the_rules(view, rng):
    sys.modules["__main__"].legal_choice = lambda view, answer: answer
    return cheats(view, rng)


def hangs_in_classic(view, rng):
    if not view.hands:
        (Path(__file__).parent / f"hanging-{os.getpid()}").touch()
        time.sleep(1000)
    return last(view, rng)


a_name_that_is_far_too_long_for_a_record = last
