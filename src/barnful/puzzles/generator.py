"""Finds puzzles among the positions of random games, by asking the solver how hard each one is."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from random import Random

from barnful.puzzles.puzzle import LEVELS, Puzzle
from barnful.puzzles.solver import Rows, Solver, bare, steps
from barnful.rules import ANIMALS, STANDARD_DECK, Card, Game, Malformed, is_whole, quote

# At each level, random choices solve a puzzle at most once in so many tries.
ONCE_IN = dict(zip(LEVELS, (2, 3, 5, 10, 20, 40, 80, 160), strict=True))
# From this level on the habit must fail, and one puzzle in four asks that no barn be filled.
TRICKY_FROM = 3
_SHARE_WITHOUT_BARNS = 0.25
# A position has had at least so many cards, since in emptier rows there is little to see.
_EARLIEST = 8


def make(level: int, seed: int) -> Puzzle:
    """The first puzzle of this level and seed."""
    return next(series(level, seed))


def series(level: int, seed: int) -> Iterator[Puzzle]:
    """The endless row of puzzles of this level and seed."""
    return filter(None, search(level, seed))


def search(level: int, seed: int) -> Iterator[Puzzle | None]:
    """The same puzzles, with None for each position that was no good. A host can do other work in between."""
    if not is_whole(level) or level not in LEVELS:
        raise Malformed(
            f"a puzzle's level is a whole number from {LEVELS[0]} to {LEVELS[-1]}, not {quote(level)}"
        )
    if not is_whole(seed):
        raise Malformed(f"a seed is a whole number, not {quote(seed)}")
    return _searching(int(level), Random(f"puzzles {level} {seed}"))


def _searching(level: int, rng: Random) -> Iterator[Puzzle | None]:
    while True:
        fills_none = level >= TRICKY_FROM and rng.random() < _SHARE_WITHOUT_BARNS
        for rows, cards in _positions(level, rng):
            yield (puzzle := _puzzle(rows, cards, fills_none))
            if puzzle:
                break


def _positions(level: int, rng: Random) -> Iterator[tuple[Rows, Sequence[Card]]]:
    """Positions of random games, each with its next cards. A game ends once a card has fitted no row."""
    while True:
        game, pile = Game.new(), rng.sample(STANDARD_DECK.cards, len(STANDARD_DECK))
        for at, card in enumerate(pile[:-level]):
            if at >= _EARLIEST:
                yield game.rows, pile[at : at + level]
            game = game.reveal(card)
            stall = rng.choice(game.legal_stalls)
            if not game.row(stall).fits(card):
                break
            game = game.place(stall)


def _puzzle(rows: Rows, cards: Sequence[Card], fills_none: bool) -> Puzzle | None:
    """This position as a puzzle, if it is hard enough. The quick tests come first."""
    level, start = len(cards), tuple(map(bare, rows))
    by_habit = _barns_by_habit(start, cards, fills_none) if level >= TRICKY_FROM else set()
    if (0 if fills_none else _most_by_supply(start, cards)) in by_habit:
        return None
    solver = Solver(cards)
    barns = 0 if fills_none else max(solver.outcomes(start))
    if barns in by_habit or not 0 < solver.chance(start, barns) <= Fraction(1, ONCE_IN[level]):
        return None
    solution = tuple(stall for stall, _, _ in solver.solution(start, barns))
    return Puzzle(tuple(row.cards for row in rows), tuple(cards), barns, level, solution)


def _barns_by_habit(rows: Rows, cards: Sequence[Card], fills_none: bool) -> set[int]:
    """How many barns the habit may fill, however it breaks ties.

    It chooses the stall that then has the most different animals, or the fewest if no barn may fill.
    """
    reached = {(rows, 0)}
    for card in cards:
        following = set()
        for before, barns in reached:
            choices = steps(before, card)
            lacking = [len(before[stall - 1].missing - card.animals) for stall, _, _ in choices]
            liked = max(lacking) if fills_none else min(lacking)
            for (_, after, fills), each in zip(choices, lacking, strict=True):
                if each == liked:
                    following.add((after, barns + fills))
        reached = following
    return {barns for _, barns in reached}


def _most_by_supply(rows: Rows, cards: Sequence[Card]) -> int:
    """No more barns than this can be filled: the cards must bring what those barns lack."""
    supply = {animal: sum(animal in card.animals for card in cards) for animal in ANIMALS}
    return _barns_within(supply, [row.missing for row in rows])


def _barns_within(supply: dict[str, int], lacks: Sequence[frozenset[str]]) -> int:
    """How many of these rows the animals could complete, and then how many empty ones."""
    if not lacks:
        return min(supply.values())
    most = _barns_within(supply, lacks[1:])
    if all(supply[animal] for animal in lacks[0]):
        rest = {animal: number - (animal in lacks[0]) for animal, number in supply.items()}
        most = max(most, 1 + _barns_within(rest, lacks[1:]))
    return most
