"""Each puzzle is what the rules of puzzles ask for, by brute force."""

from collections import Counter
from fractions import Fraction
from itertools import islice
from random import Random

import pytest

from barnful import STANDARD_DECK, Card, Game, Malformed, puzzles
from barnful.puzzles import generator
from barnful.puzzles.solver import Solver, bare
from barnful.rules import Finish
from tests.puzzles.brute_force import SIX, animals, habit, rows_of, ways

ONCE_IN = {1: 2, 2: 3, 3: 5, 4: 10, 5: 20, 6: 40, 7: 80, 8: 160}


@pytest.mark.parametrize(
    "level", [pytest.param(at, marks=pytest.mark.slow) if at > 6 else at for at in ONCE_IN]
)
def test_every_puzzle_keeps_the_rules_of_its_level(level):
    for puzzle in islice(puzzles.series(level, 1), 30 if level < 6 else 6):
        every = list(ways(rows_of(puzzle), puzzle.cards))
        solving = {stalls: chance for stalls, barns, chance in every if barns == puzzle.barns}
        assert (puzzle.level, len(puzzle.cards), len(puzzle.stalls)) == (level, level, 4)
        assert puzzle.barns in (0, max(barns for _, barns, _ in every))
        assert puzzle.solution in solving
        assert sum(solving.values()) <= Fraction(1, ONCE_IN[level])
        assert Counter([*sum(puzzle.stalls, ()), *puzzle.cards]) <= Counter(STANDARD_DECK)
        for cards in puzzle.stalls:
            assert animals(*cards) != SIX
            assert all(animals(card) - animals(*cards[:at]) for at, card in enumerate(cards))
        if level < 3:
            assert puzzle.barns
        else:
            by_habit = ways(rows_of(puzzle), puzzle.cards, habit(max if puzzle.barns else min))
            assert puzzle.barns not in {barns for _, barns, _ in by_habit}


def test_the_solver_and_the_quick_tests_agree_with_brute_force_on_any_position():
    for rows, cards in islice(generator._positions(4, Random(1)), 300):
        start, sets = tuple(map(bare, rows)), [animals(*row.cards) for row in rows]
        chances = Counter()
        for _, barns, chance in ways(sets, cards):
            chances[barns] += chance
        solver = Solver(cards)
        assert {barns: solver.chance(start, barns) for barns in solver.outcomes(start)} == chances
        assert generator._most_by_supply(start, cards) >= max(chances)


def test_about_one_in_four_asks_for_no_full_barn_and_hardly_any_comes_twice():
    many = list(islice(puzzles.series(3, 2), 200))
    assert 30 <= sum(not puzzle.barns for puzzle in many) <= 70
    assert len(set(many)) == 200


def test_a_level_and_a_seed_always_give_the_same_puzzle():
    assert puzzles.make(4, 7) == puzzles.make(4, 7) == next(puzzles.series(4, 7)) != puzzles.make(4, 8)


def test_a_game_is_won_by_just_those_placings_that_reach_the_goal():
    for puzzle in islice(puzzles.series(3, 3), 12):
        for stalls, barns, _ in ways(rows_of(puzzle), puzzle.cards):
            game = puzzle.game()
            for at in range(1, 4):
                game = game if game.over else puzzle.game(stalls[:at])
            assert (game.over, game.winners) == (True, (0,) if barns == puzzle.barns else ())


def test_a_puzzle_that_is_given_up_is_not_solved():
    game = next(puzzle for puzzle in puzzles.series(3, 3) if not puzzle.barns).game().play(Finish())
    assert (game.over, game.winners) == (True, ())


@pytest.mark.parametrize(("level", "seed"), [(0, 1), (9, 1), (True, 1), ("3", 1), (2.0, 1), (3, None)])
def test_a_level_or_seed_that_cannot_be_is_refused_at_once(level, seed):
    with pytest.raises(Malformed, match=r"level|seed"):
        puzzles.series(level, seed)


def test_a_puzzle_is_no_mode_of_a_game():
    for players in (1, 2):
        with pytest.raises(Malformed, match=r"barnful\.puzzles|one player"):
            Game.new(players, "puzzle")
    assert isinstance(puzzles.make(1, 1).cards[0], Card)
