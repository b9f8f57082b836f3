"""A record, move by move: luck and skill in `classic` and `avoid`, missed and false grabs in `race`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import pairwise

from barnful.coach.hints import RATED
from barnful.coach.results import JudgedGrab, Review, Step, StepKind, TakenRow
from barnful.record import Record
from barnful.rules import RACE, STALLS, Game, Grabs, Move, Place, Reveal

REVIEWED = (*RATED, RACE)

# Losses are chances of winning. Below the first, the evaluation cannot tell two stalls apart.
NOTICEABLE_LOSS = 0.005
TELLING_LOSS = 0.03
MOST_MARKED = 5


def review(record: Record) -> Review:
    """The coach's view of a record, which may stop anywhere."""
    record.setup.variant.check_among(REVIEWED, "the coach")
    games = [game.view(game.turn) for game in record.positions()]
    steps = [_table(games[0], 0, "start")]
    steps += [_step(n, move, games[n - 1], games[n]) for n, move in enumerate(record.moves, 1)]
    luck: tuple[float, ...] = ()
    skill: tuple[float, ...] = ()
    share = None
    if record.setup.variant in RATED:
        steps = _marked(_rated(steps, games))
        luck, skill = _change_by("reveal", steps), _change_by("place", steps)
        by_luck, by_skill = sum(map(abs, luck)), sum(map(abs, skill))
        if record.moves:
            share = by_luck / (by_luck + by_skill) if by_skill else 1.0
    end = games[-1]
    return Review(end.mode, record.players, tuple(steps), luck, skill, share, end.over, end.winners)


def _table(game: Game, number: int, kind: StepKind) -> Step:
    return Step(
        move=number,
        kind=kind,
        seat=None,
        card=None,
        stall=None,
        stalls=tuple(tuple(map(str, cards)) for cards in game.stalls),
        scores=game.scores,
        left=len(game.unseen),
        chances=(),
        better=None,
        loss=0.0,
        mattered=False,
        grabs=(),
        missed=(),
        taken=(),
        open=game.card and str(game.card),
    )


def _step(number: int, move: Move, before: Game, after: Game) -> Step:
    match move:
        case Reveal(card):
            return replace(_table(after, number, "reveal"), seat=before.turn, card=str(card))
        case Place(stall):
            return replace(
                _table(after, number, "place"),
                seat=before.turn,
                card=str(before.card),
                stall=stall,
                taken=_taken([(before.turn, stall)], before, after),
            )
        case Grabs(grabs):
            filled = [
                stall for stall in STALLS if before.card and before.row(stall).is_filled_by(before.card)
            ]
            return replace(
                _table(after, number, "grabs"),
                card=str(before.card),
                grabs=tuple(JudgedGrab(seat, stall, stall in filled) for seat, stall in grabs),
                missed=tuple(stall for stall in filled if all(grab.stall != stall for grab in grabs)),
                taken=_taken(grabs, before, after),
            )
    raise NotImplementedError(move)


def _taken(claims: Iterable[tuple[int | None, int]], before: Game, after: Game) -> tuple[TakenRow, ...]:
    """The rows that these seats won at these stalls."""
    return tuple(
        TakenRow(seat, stall, tuple(map(str, after.won[seat][before.scores[seat] :])))
        for seat, stall in claims
        if seat is not None and before.card and before.row(stall).is_filled_by(before.card)
    )


def _rated(steps: Sequence[Step], games: Sequence[Game]) -> list[Step]:
    from barnful.bots.strong import Choice, chances, weigh

    rated = [replace(steps[0], chances=chances(games[0]))]
    choice: Choice
    for step, game in zip(steps[1:], games[1:], strict=True):
        if step.stall is None:
            choice = weigh(game)
            rated.append(replace(step, chances=choice.chances))
        else:
            loss = choice.loss(step.stall)
            better = choice.best[0] if loss >= NOTICEABLE_LOSS else None
            rated.append(replace(step, chances=choice.after[step.stall], loss=loss, better=better))
    return rated


def _marked(steps: Sequence[Step]) -> list[Step]:
    worst = sorted(steps, key=lambda step: -step.loss)[:MOST_MARKED]
    moves = {step.move for step in worst if step.loss >= TELLING_LOSS}
    return [replace(step, mattered=step.move in moves) for step in steps]


def _change_by(kind: StepKind, steps: Sequence[Step]) -> tuple[float, ...]:
    changes = [(before.chances, step.chances) for before, step in pairwise(steps) if step.kind == kind]
    seats = range(len(steps[0].chances))
    return tuple(sum((new[seat] - old[seat] for old, new in changes), 0.0) for seat in seats)
