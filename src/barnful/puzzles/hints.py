"""One step towards a puzzle's goal, with the cards that show why."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal

from barnful.puzzles.puzzle import Task
from barnful.puzzles.solver import Rows, Solver, Step, bare, steps
from barnful.rules import Card, IllegalMove
from barnful.rules.puzzle import SOLVE


@dataclass(frozen=True, slots=True)
class PuzzleHint:
    """The reasons:

    - `back`: the goal is out of reach, so the last card has to be taken back.
    - `fills`: the open card helps to fill `barn`, which is its `stall`.
    - `spares`: the open card is not needed, and other cards fill `barn`.
    - `trap`: with the open card in `tempting`, `barn` fills even if all others are placed as well as can be.
    - `any`: every allowed stall will do.
    """

    reason: Literal["back", "fills", "spares", "trap", "any"]
    stall: int | None = None  # Where the open card should go.
    barn: int | None = None
    joining: tuple[int, ...] = ()  # The waiting cards that go to `barn` until it is full. The next one is 1.
    tempting: int | None = None


def hint(task: Task, placings: Sequence[int]) -> PuzzleHint:
    game = task.game(placings)
    if game.winners:
        raise IllegalMove("the puzzle is solved")
    rows, needed = tuple(map(bare, game.rows)), task.barns - SOLVE.rows_filled(game)
    solver = Solver([Card(card) for card in task.cards[len(placings) :]])
    if game.over or not (good := solver.good_steps(rows, needed)):
        return PuzzleHint("back")
    if needed:
        lines = [[first, *solver.solution(first[1], needed - first[2], 1)] for first in good]
        return min(map(_towards_a_barn, lines), key=lambda each: (each.reason != "fills", len(each.joining)))
    traps = [
        [step, *_holding_out(solver.cards[1:], step)]
        for step in steps(rows, solver.cards[0])
        if step not in good
    ]
    if not traps:
        return PuzzleHint("any", good[0][0])
    line = min(traps, key=len)
    return PuzzleHint("trap", good[0][0], line[-1][0], _joining(line, line[-1][0]), line[0][0])


def _towards_a_barn(line: Sequence[Step]) -> PuzzleHint:
    stall, filled = line[0][0], [each for each, _, fills in line if fills]
    barn = stall if stall in filled else filled[0]
    return PuzzleHint("fills" if barn == stall else "spares", stall, barn, _joining(line, barn))


def _joining(line: Sequence[Step], barn: int) -> tuple[int, ...]:
    last = next(at for at, (stall, _, fills) in enumerate(line) if stall == barn and fills)
    return tuple(at for at in range(1, last + 1) if line[at][0] == barn)


def _holding_out(cards: Sequence[Card], after: Step) -> tuple[Step, ...]:
    """The steps that put a full barn off for longest, up to the one that fills it."""

    @cache
    def longest(rows: Rows, at: int) -> tuple[Step, ...]:
        lines = ((step,) if step[2] else (step, *longest(step[1], at + 1)) for step in steps(rows, cards[at]))
        return max(lines, key=len)

    return () if after[2] else longest(after[1], 0)
