"""`barnful puzzle`."""

import json

import pytest

from barnful import puzzles
from barnful.puzzles.hints import hint
from tests.cli.test_terminal import run  # noqa: F401

# ruff: noqa: F811


def typing(*answers):
    return "".join(f"{answer}\n" for answer in answers)


def test_json_prints_the_first_puzzles_of_a_level_and_seed(run):
    status, three, _ = run("puzzle --level 4 --seed 5 --json --count 3")
    lines = [json.loads(line) for line in three.splitlines()]
    assert (status, len(lines), lines[0]) == (0, 3, puzzles.make(4, 5).to_json())
    assert list(lines[0]) == ["level", "stalls", "cards", "barns", "solution"]
    assert three.startswith(run("puzzle --level 4 --seed 5 --json")[1])


@pytest.mark.parametrize(
    ("options", "cause"),
    [("--level 9", "from 1 to 8, not 9"), ("--level 0 --json", "not 0"), ("--count 2", "--json")],
)
def test_a_wrong_option_is_refused_with_its_cause(run, options, cause):
    status, printed, error = run(f"puzzle {options}")
    assert (status, printed, cause in error) == (1, "", True)


def test_she_can_go_wrong_ask_take_back_begin_again_and_solve_it(run):
    puzzle = puzzles.make(3, 1)
    wrong = next(stall for stall in puzzle.game().legal_stalls if not hint(puzzle, [stall]).stall)
    answers = typing("", "7", wrong, " Hint ", "b", "h", wrong, "again", *puzzle.solution)
    status, printed, _ = run("puzzle --level 3 --seed 1", answers)
    assert status == 0 and printed.endswith("Solved!\n")
    assert printed.count("Please type") == 2
    assert "Take a card back" in printed and f"Stall {hint(puzzle, []).stall}:" in printed


@pytest.mark.parametrize("answers", ["q\n", ""])
def test_giving_up_tells_how_to_get_the_same_puzzle_again(run, answers):
    status, printed, _ = run("puzzle --level 2", answers)
    again = printed.rpartition("again: barnful ")[2].strip()
    assert (status, run(again, answers)[1]) == (0, printed)
