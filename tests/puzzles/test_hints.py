"""A hint leads to the goal from any position, and what it shows is true."""

from collections import Counter
from itertools import islice

import pytest

from barnful import IllegalMove, puzzles
from barnful.puzzles.hints import hint
from tests.puzzles.brute_force import SIX, animals, rows_of, ways


def test_in_every_position_the_hint_is_a_step_towards_the_goal_and_its_reason_holds():
    reasons = Counter()
    for puzzle in islice(puzzles.series(4, 1), 16):
        every = list(ways(rows_of(puzzle), puzzle.cards))
        solutions = [stalls for stalls, barns, _ in every if barns == puzzle.barns]
        positions = [()]
        while positions:
            game = puzzle.game(placings := positions.pop())
            positions += [(*placings, stall) for stall in game.legal_stalls]
            if game.winners:
                continue
            given, at = hint(puzzle, placings), len(placings)
            good = {stalls[at] for stalls in solutions if stalls[:at] == placings and not game.over}
            reasons[given.reason] += 1
            assert given.stall in good if good else (given.reason, given.stall) == ("back", None)
            if given.reason == "any":
                assert good == set(game.legal_stalls)
            if given.barn:
                first = given.tempting or given.stall
                going = [game.card] * (first == given.barn) + [puzzle.cards[at + n] for n in given.joining]
                there = game.row(given.barn).cards
                assert animals(*there, *going) == SIX != animals(*there, *going[:-1])
                assert given.tempting not in good
                assert (given.reason == "trap") == (puzzle.barns == 0)
    assert set(reasons) == {"back", "fills", "spares", "trap", "any"}


def test_a_solved_puzzle_has_no_hint():
    puzzle = puzzles.make(2, 1)
    with pytest.raises(IllegalMove, match="solved"):
        hint(puzzle, puzzle.solution)
