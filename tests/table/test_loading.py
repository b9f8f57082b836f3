"""In a browser every module costs time, and NumPy a download."""

import subprocess
import sys

THINKING = """
from random import Random
from barnful import Game, Record, bots, coach
from barnful.rules import Place, Reveal

game = Game.new(deck={"pony": 2, "goat+duck": 2, "rabbit": 2, "mouse+chicken": 1})
coach.review(Record(game.setup, ("A", "B"), (Reveal("pony"), Place(1))))
coach.hint(game.reveal("pony"))
bots.get("strong")(Game.new().reveal("pony"), Random())
"""


def loaded_by(code, after=""):
    program = f"import sys\n{after}\nbefore = set(sys.modules)\n{code}\nprint(*set(sys.modules) - before)"
    return set(subprocess.check_output([sys.executable, "-c", program], text=True).split())


def test_importing_a_session_loads_nothing_heavy():
    # Forgotten first, in case an installed package has loaded them at start-up.
    heavy = {"numpy", "difflib", "logging", "threading"}
    loaded = loaded_by("import barnful.table.session", f"[sys.modules.pop(name, None) for name in {heavy}]")
    assert "barnful.table.session" in loaded
    assert not loaded & heavy


def test_strong_and_the_coach_load_no_more_of_numpy_than_it_loads_itself():
    loaded = loaded_by(THINKING, after="import numpy, numpy.typing")
    assert "barnful.bots.strong.search" in loaded
    assert not [name for name in loaded if name.startswith("numpy")]
