"""A review as plain lines for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from barnful.coach.results import Review, Step
from barnful.record import Record
from barnful.rules import Game
from barnful.terminal import columns, printable, status

_NO_CHANCES = (
    "With cards in hand there are no chances of winning. Plays are judged by what the player could know."
)


def describe_review(review: Review, record: Record) -> str:
    *games, end = record.positions()
    names = [printable(name) for name in review.players]
    if not end.card_no:
        parts = [f"No card has been {'played' if end.hands else 'revealed'}{'' if end.over else ' yet'}."]
    elif end.hands:
        parts = [_plays(review, names), _mistakes(review, names, "play"), _NO_CHANCES]
    elif end.variant.grabs:
        parts = [_grabs(review, names), _tally(review, names)]
    elif end.variant.goal.is_shared:
        parts = [_progress(review, [*games, end], names)]
    else:
        parts = [_course(review, names), _mistakes(review, names, "placing"), _luck(review, names)]
    if end.finished:
        decide = "" if end.variant.goal.is_shared else ", so the cards won so far decide"
        parts.append(f"Move {review.steps[-1].move} finished the game early{decide}.")
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, end.scores, strict=True))
    ending = status(end, names) if end.over else f"The game is not over: {status(end, names)}"
    return "\n\n".join([*parts, f"Cards won: {scores}\n{ending}"])


def _course(review: Review, names: Sequence[str]) -> str:
    rows = [["Move", "Player", "Card", "Stall", "Takes", *names, ""]]
    rows.append(["0", "", "", "", "", *map(_percent, review.steps[0].chances), ""])
    steps = _played(review)
    for before, step in pairwise(steps):
        if step.seat is None or (step.kind == "reveal" and step is not steps[-1]):
            continue
        taken = step.scores[step.seat] - before.scores[step.seat]
        facts = (step.move, names[step.seat], step.card, step.stall, taken)
        rows.append([*(str(fact or "") for fact in facts), *map(_percent, step.chances), _remark(step)])
    return "Each player's chance of winning, after each card:\n" + columns(
        rows, text=(1, 2, len(rows[0]) - 1)
    )


def _progress(review: Review, games: Sequence[Game], names: Sequence[str]) -> str:
    rows = [["Move", "Player", "Card", "Stall", ""]]
    for step, game in zip(review.steps, games, strict=True):
        if step.kind == "place" and step.seat is not None:
            remark = game.variant.goal.describe_take(game) if step.taken else ""
            rows.append([str(step.move), names[step.seat], str(step.card), str(step.stall), remark])
    return columns(rows, text=(1, 2, 4))


def _plays(review: Review, names: Sequence[str]) -> str:
    rows = [["Move", "Player", "Hand", "Card", "Stall", "Takes", ""]]
    for before, step in pairwise(review.steps):
        if step.kind == "play" and step.seat is not None:
            hand, taken = " ".join(before.hands[step.seat]), sum(len(row.cards) for row in step.taken)
            facts = (step.move, names[step.seat], hand, step.card, step.stall, taken)
            rows.append([*(str(fact or "") for fact in facts), _remark(step)])
    starters = [str(step.card) for step in review.steps if step.kind == "deal" and step.stall]
    opening = f"The rows begin with {', '.join(starters)}.\n" if starters else ""
    return opening + columns(rows, text=(1, 2, 3, 6))


def _mistakes(review: Review, names: Sequence[str], move: str) -> str:
    lines = [
        f"! Move {step.move}: {names[step.seat]} put {step.card} in stall {step.stall}; {_better(step)}."
        for step in review.steps
        if step.mattered and step.seat is not None
    ]
    return "\n".join([f"The {move}s that mattered:", *lines]) if lines else f"No {move} gave much away."


def _luck(review: Review, names: Sequence[str]) -> str:
    steps = _played(review)
    moment = "Before the finish" if steps != review.steps else "End" if review.over else "Now"
    rows = [["", "Start", "Luck", "Skill", moment]]
    first, last = steps[0].chances, steps[-1].chances
    for name, start, luck, skill, end in zip(names, first, review.luck, review.skill, last, strict=True):
        rows.append([name, _percent(start), f"{100 * luck:+z.0f}", f"{100 * skill:+z.0f}", _percent(end)])
    return (
        "What the cards drawn (luck) and everybody's placings (skill) did to each chance:\n"
        f"{columns(rows, text=(0,))}\nLuck made {review.luck_share:.0%} of the difference."
    )


def _grabs(review: Review, names: Sequence[str]) -> str:
    rows = [
        [str(step.move), str(step.card), "; ".join(_events(step, names))]
        for step in review.steps
        if step.grabs or step.missed
    ]
    if not rows:
        return "Nobody grabbed, and no card would have filled a stall."
    return columns([["Move", "Card", "What happened"], *rows], text=(1, 2))


def _events(step: Step, names: Sequence[str]) -> Iterator[str]:
    for grab in step.grabs:
        yield f"{names[grab.seat]} grabbed stall {grab.stall}: {'right' if grab.right else 'false'}"
    for stall in step.missed:
        yield f"stall {stall} was missed"


def _tally(review: Review, names: Sequence[str]) -> str:
    rows = [["", "Right grabs", "False grabs"]]
    for seat, name in enumerate(names):
        verdicts = [grab.right for step in review.steps for grab in step.grabs if grab.seat == seat]
        rows.append([name, str(verdicts.count(True)), str(verdicts.count(False))])
    return f"{columns(rows, text=(0,))}\nStalls missed: {sum(len(step.missed) for step in review.steps)}"


def _played(review: Review) -> tuple[Step, ...]:
    return tuple(step for step in review.steps if step.kind != "finish")


def _remark(step: Step) -> str:
    return f"{'!' if step.mattered else ' '} {_better(step)}" if step.better or step.advice else ""


def _better(step: Step) -> str:
    if step.advice:
        card, stall, cards = step.advice.card, step.advice.stall, int(step.advice.cards + 0.5)
        return f"{card} in stall {stall} was about {cards} card{'s' * (cards > 1)} better"
    points = max(round(100 * step.loss), 1)
    return f"stall {step.better} was {points} point{'s' * (points > 1)} better"


def _percent(chance: float) -> str:
    return f"{chance:.0%}"
