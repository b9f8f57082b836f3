import sys
from io import StringIO

from barnful import lab
from barnful.lab import stopwatch
from tests.lab.commands import wait_for


def test_a_bot_that_hangs_is_named_and_may_still_finish(monkeypatch):
    def dawdles(game, rng):
        wait_for(lambda: "dawdles" in sys.stderr.getvalue())
        return game.legal_stalls[0]

    monkeypatch.setattr(sys, "stderr", StringIO())
    monkeypatch.setattr(stopwatch, "PATIENCE", 0.1)
    assert lab.simulate([dawdles, dawdles], games=1).games == 1
    [line] = sys.stderr.getvalue().splitlines()
    assert line.startswith("barnful: the bot dawdles has been thinking about one move for 0.1 s (")
