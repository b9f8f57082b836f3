"""A review as plain lines for a terminal."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from barnful.coach.results import Review, Step
from barnful.rules import Game
from barnful.terminal import columns, printable, status


def describe_review(review: Review, end: Game) -> str:
    names = [printable(name) for name in review.players]
    if len(review.steps) == 1:
        parts = ["No card has been revealed yet."]
    elif end.variant.grabs:
        parts = [_grabs(review, names), _tally(review, names)]
    else:
        parts = [_course(review, names), _mistakes(review, names), _luck(review, names)]
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, end.scores, strict=True))
    ending = status(end, names) if end.over else f"The game is not over: {status(end, names)}"
    return "\n\n".join([*parts, f"Cards won: {scores}\n{ending}"])


def _course(review: Review, names: Sequence[str]) -> str:
    rows = [["Move", "Player", "Card", "Stall", "Takes", *names, ""]]
    rows.append(["0", "", "", "", "", *map(_percent, review.steps[0].chances), ""])
    for before, step in pairwise(review.steps):
        if step.seat is None or (step.kind == "reveal" and step is not review.steps[-1]):
            continue
        taken = step.scores[step.seat] - before.scores[step.seat]
        remark = f"{'!' if step.mattered else ' '} {_better(step)}" if step.better else ""
        facts = (step.move, names[step.seat], step.card, step.stall, taken)
        rows.append([*(str(fact or "") for fact in facts), *map(_percent, step.chances), remark])
    return "Each player's chance of winning, after each card:\n" + columns(
        rows, text=(1, 2, len(rows[0]) - 1)
    )


def _mistakes(review: Review, names: Sequence[str]) -> str:
    lines = [
        f"! Move {step.move}: {names[step.seat]} put {step.card} in stall {step.stall}; {_better(step)}."
        for step in review.steps
        if step.mattered and step.seat is not None
    ]
    return "\n".join(["The placings that mattered:", *lines]) if lines else "No placing gave much away."


def _luck(review: Review, names: Sequence[str]) -> str:
    rows = [["", "Start", "Luck", "Skill", "End" if review.over else "Now"]]
    first, last = review.steps[0].chances, review.steps[-1].chances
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


def _better(step: Step) -> str:
    points = max(round(100 * step.loss), 1)
    return f"stall {step.better} was {points} point{'s' * (points > 1)} better"


def _percent(chance: float) -> str:
    return f"{chance:.0%}"
