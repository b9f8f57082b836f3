"""Bots as users write them, good and bad. Tests also copy this file to where a user would keep it."""

import os
import sys
import time
from pathlib import Path


def first(game, rng):
    return game.legal_stalls[0]


def chatty(game, rng):
    print("thinking")
    return rng.choice(game.legal_stalls)


def stubborn(game, rng):
    return 1


def silent(game, rng):
    return None


def raises(game, rng):
    return rng.choice(game.legal_stalls) // (game.card_no < 9)


def quits(game, rng):
    sys.exit("\x1b[2Jenough")


def crashes(game, rng):
    os._exit(3)


_games = 0


def gets_stuck(game, rng):
    """Plays like `first`. Some games in, it leaves its process id in a file and waits for `go`."""
    global _games
    _games += game.card_no <= 2
    folder = Path(os.environ["STUCK_FOLDER"])
    if _games > 40 and not (folder / "go").exists():
        (folder / f"stuck-{os.getpid()}").touch()
        while not (folder / "go").exists():
            time.sleep(0.02)
    return first(game, rng)


def any_play(view, rng):
    return view.choice_of(rng.choice(view.options))
