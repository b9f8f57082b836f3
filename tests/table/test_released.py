"""Rules, bots, hints, snapshots and lessons are those of the release f8abdad, on seeded games."""

import json
from pathlib import Path

import pytest

from tests.released import MODES, PARTS, digest

# Printed by `tests/released.py 2` with the release's source.
RELEASED = json.loads((Path(__file__).with_name("samples") / "released.json").read_text(encoding="utf-8"))
# In the release's lesson of `hand`, a child who chose at random hardly ever filled a barn.
REWRITTEN = ("lessons", "hand")


@pytest.mark.parametrize("part", PARTS)
def test_whole_games_are_unchanged(part):
    modes = [mode for mode in MODES if (part.__name__, mode) != REWRITTEN]
    expected = {mode: RELEASED[part.__name__][mode] for mode in modes}
    assert {mode: digest(part, mode, games=2) for mode in modes} == expected
