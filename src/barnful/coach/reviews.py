"""A record, move by move: luck and skill, or missed and false grabs, or better plays from the hand."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any, cast

from barnful.coach.results import Advice, JudgedGrab, Review, Step, StepKind, TakenRow
from barnful.record import Record
from barnful.rules import STALLS, Card, Deal, Finish, Game, Grabs, Move, Place, Play, Reveal

# Losses are chances of winning. Below the first, the evaluation cannot tell two stalls apart.
NOTICEABLE_LOSS = 0.005
TELLING_LOSS = 0.03
NOTICEABLE_CARDS, TELLING_CARDS = 1, 3  # The same two with hands, where a loss is counted in cards.
MOST_MARKED = 5


def review(record: Record) -> Review:
    """The coach's view of a record, which may stop anywhere."""
    variant = record.setup.variant
    games = list(record.positions())
    steps = [_table(games[0], 0, "start")]
    steps += [_step(n, move, games[n - 1], games[n]) for n, move in enumerate(record.moves, 1)]
    luck: tuple[float, ...] = ()
    skill: tuple[float, ...] = ()
    share = None
    if variant.hand_size:
        steps = _advised(steps, record.moves, games)
        steps = _marked(steps, lambda step: step.advice.cards if step.advice else 0, TELLING_CARDS)
    elif not variant.grabs and not variant.goal.is_shared:
        steps = _marked(_rated(steps, games), lambda step: step.loss, TELLING_LOSS)
        luck, skill = _change_by("reveal", steps), _change_by("place", steps)
        by_luck, by_skill = sum(map(abs, luck)), sum(map(abs, skill))
        if games[-1].card_no:
            share = by_luck / (by_luck + by_skill) if by_skill else 1.0
    end = games[-1]
    return Review(
        end.mode,
        record.players,
        tuple(steps),
        luck,
        skill,
        share,
        end.over,
        end.winners,
        **end.setup.parameters,
    )


def _table(game: Game, number: int, kind: StepKind) -> Step:
    return Step(
        move=number,
        kind=kind,
        seat=None,
        card=None,
        stall=None,
        stalls=tuple(tuple(map(str, cards)) for cards in game.stalls),
        scores=game.scores,
        left=game.left,
        chances=(),
        better=None,
        loss=0.0,
        mattered=False,
        grabs=(),
        missed=(),
        taken=(),
        open=game.card and str(game.card),
        hands=tuple(tuple(map(str, hand)) for hand in game.hands),
        **game.variant.goal.progress(game),
    )


def _step(number: int, move: Move, before: Game, after: Game) -> Step:
    def step(kind: StepKind, **facts: Any) -> Step:
        return replace(_table(after, number, kind), **facts)

    match move:
        case Reveal(card):
            return step("reveal", seat=before.turn, card=str(card))
        case Place() | Play():
            card, stall, *_ = before.option_of(move)
            kind: StepKind = "place" if isinstance(move, Place) else "play"
            taken = _taken([(cast(int, before.turn), stall)], before, after, card)
            return step(kind, seat=before.turn, card=str(card), stall=stall, taken=taken)
        case Grabs(grabs):
            card = cast(Card, before.card)
            filled = [option.stall for option in before.options_for(card) if option.take]
            judged = tuple(JudgedGrab(seat, stall, stall in filled) for seat, stall in grabs)
            missed = tuple(stall for stall in filled if all(grab.stall != stall for grab in grabs))
            taken = _taken(grabs, before, after, card)
            return step("grabs", card=str(card), grabs=judged, missed=missed, taken=taken)
        case Deal(card):
            row = STALLS[sum(map(len, before.stalls))] if before.receiver is None else None
            return step("deal", seat=before.receiver, card=str(card), stall=row)
        case Finish():
            return step("finish")


def _taken(claims: Iterable[tuple[int, int]], before: Game, after: Game, card: Card) -> tuple[TakenRow, ...]:
    """The rows that these seats won with the card at these stalls."""
    return tuple(
        TakenRow(seat, stall, tuple(map(str, after.won[seat][before.scores[seat] :])))
        for seat, stall in claims
        if before.take_with(card, stall)
    )


def _rated(steps: Sequence[Step], games: Sequence[Game]) -> list[Step]:
    from barnful.bots.strong import Weighing, chances, weigh

    rated = [replace(steps[0], chances=chances(games[0]))]
    weighing: Weighing
    for step, game in zip(steps[1:], games[1:], strict=True):
        if step.kind == "finish":
            shares = [(seat in game.winners) / len(game.winners) for seat in range(game.players)]
            rated.append(replace(step, chances=tuple(shares)))
        elif step.stall is None:
            weighing = weigh(game)
            rated.append(replace(step, chances=weighing.chances))
        else:
            loss = weighing.loss(step.stall)
            better = weighing.best[0] if loss >= NOTICEABLE_LOSS else None
            rated.append(replace(step, chances=weighing.after[step.stall], loss=loss, better=better))
    return rated


def _advised(steps: Sequence[Step], moves: Sequence[Move], games: Sequence[Game]) -> list[Step]:
    from barnful.bots.strong import better_play

    advised = [steps[0]]
    for step, move, before in zip(steps[1:], moves, games[:-1], strict=True):
        advice = None
        if isinstance(move, Play):
            best, gain = better_play(before, move)
            if (cards := round(gain, 1)) >= NOTICEABLE_CARDS:
                advice = Advice(str(best.card), best.stall, cards)
        advised.append(replace(step, advice=advice))
    return advised


def _marked(steps: Sequence[Step], loss: Callable[[Step], float], telling: float) -> list[Step]:
    worst = sorted(steps, key=loss, reverse=True)[:MOST_MARKED]
    moves = {step.move for step in worst if loss(step) >= telling}
    return [replace(step, mattered=step.move in moves) for step in steps]


def _change_by(kind: StepKind, steps: Sequence[Step]) -> tuple[float, ...]:
    changes = [(before.chances, step.chances) for before, step in pairwise(steps) if step.kind == kind]
    seats = range(len(steps[0].chances))
    return tuple(sum((new[seat] - old[seat] for old, new in changes), 0.0) for seat in seats)
