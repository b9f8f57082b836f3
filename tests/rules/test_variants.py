"""What differs between modes is asked of a Variant, and code with its own rules refuses a new one."""

import ast
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import barnful
from barnful import Game, IllegalMove, Malformed, Record, bots, coach, lab
from barnful.bots.strong.network import family_of
from barnful.envs.encoding import Encoding
from barnful.rules import AVOID, MODES, VARIANTS, setup

SOURCE = Path(barnful.__file__).parent
CONSTANTS = {mode.upper() for mode in MODES}


def comparisons_of_a_mode(code):
    """The lines that single a mode out, by its name or its constant."""

    def names_one(node):
        return any(
            getattr(part, "id", None) in CONSTANTS or (isinstance(part, ast.Constant) and part.value in MODES)
            for part in ast.walk(node)
        )

    nodes = ast.walk(ast.parse(code))
    return [node.lineno for node in nodes if isinstance(node, ast.Compare | ast.pattern) and names_one(node)]


@pytest.mark.parametrize(
    "code",
    ['mode != "race"', 'mode in ("classic", "x")', "variant is AVOID", 'match mode:\n case "race": pass'],
)
def test_a_comparison_of_a_mode_is_noticed(code):
    assert comparisons_of_a_mode(code)


def test_no_module_compares_a_modes_name():
    found = {str(file): comparisons_of_a_mode(file.read_bytes()) for file in SOURCE.rglob("*.py")}
    assert len(found) > 50
    assert {file: lines for file, lines in found.items() if lines} == {}


@pytest.fixture
def golf(monkeypatch):
    """A fourth mode that only the rules have heard of: the fewest win, and nobody has to dodge."""
    monkeypatch.setitem(VARIANTS, "golf", replace(AVOID, name="golf", dodges=False))
    monkeypatch.setattr(setup, "MODES", (*MODES, "golf"))
    return Game.new(mode="golf").reveal("pony")


def test_the_lab_plays_a_new_variant_on_the_plain_rules_and_by_its_goal(golf):
    result = lab.simulate(["careful", "random"], games=10, mode="golf", seed=1, jobs=1)
    alike = lab.simulate(
        ["careful", "random"], games=10, mode="avoid", free_take=True, seed=1, jobs=1, plain=True
    )
    assert result.why_plain == "the kernel lacks golf"
    assert (result.wins, result.mean_scores) == (alike.wins, alike.mean_scores)
    assert result.wins[0].value > result.wins[1].value
    assert result.mean_scores[0] < result.mean_scores[1]


def on_the_kernel(game):
    from barnful.lab import kernel

    kernel.play(game.setup, ["random", "random"], 1, "cards", "luck")


@pytest.mark.parametrize(
    "use",
    [
        pytest.param(on_the_kernel, id="kernel", marks=pytest.mark.slow),
        pytest.param(lambda game: bots.get("strong")(game, Random()), id="search"),
        pytest.param(lambda game: family_of(game.setup), id="network"),
        pytest.param(coach.hint, id="hint"),
        pytest.param(lambda game: coach.review(Record(game.setup, ("A", "B"))), id="review"),
        pytest.param(lambda game: Encoding(mode=game.mode), id="environments"),
    ],
)
def test_a_new_variant_is_refused_by_name(golf, use):
    with pytest.raises((Malformed, IllegalMove), match="golf"):
        use(golf)
