"""Perfect recall in a game with hands: all that a seat has seen, and the games that would look the same."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from barnful.rules import STALLS, Card, Deck


class Step(NamedTuple):
    """A deal to a seat or, with None, to a row. With a stall, that seat's play."""

    seat: int | None
    card: Card | None  # None for a card that was dealt out of sight.
    stall: int | None = None

    def __str__(self) -> str:
        if self.stall:
            return f"{self.seat} plays {self.card} in {self.stall}"
        return f"{'row' if self.seat is None else self.seat} gets {self.card or '?'}"


def seen_by(seat: int | None, steps: Sequence[Step]) -> list[Step]:
    return [step if step.stall or step.seat in (seat, None) else _hidden(step.seat) for step in steps]


@cache
def _hidden(seat: int) -> Step:
    return Step(seat, None)


def as_array(seen: Sequence[Step], kinds: Sequence[Card], cards: int) -> NDArray[np.float32]:
    """A line for each deal and then for each play: the kind of card if it was seen, else a mark; the stall.

    Who got or played a card follows from its place.
    """
    width = len(kinds) + len(STALLS)
    columns: dict[Card | None, int] = {kind: at for at, kind in enumerate([*kinds, None])}
    ones: list[int] = []  # Places in the flat array. Setting them all at once is several times quicker.
    deal_line, play_line = 0, cards * width
    for _, card, stall in seen:
        if stall:
            ones += (play_line + columns[card], play_line + len(kinds) + stall - 1)
            play_line += width
        else:
            ones.append(deal_line + columns[card])
            deal_line += width
    lines = np.zeros((2, cards, width), np.float32)
    lines.put(ones, 1)
    return lines


def filled_in(seen: Sequence[Step], unseen: Deck, rng: Random) -> list[Step]:
    """A whole history that fits what was seen, as likely as it would be if cards were chosen blindly.

    Where a card may go does not depend on the rest of the hand, so every such history is legal.
    """
    steps = list(seen)
    unknown: dict[int | None, list[int]] = {}  # For each seat, the deals that no play has explained.
    for at, (seat, card, stall) in enumerate(seen):
        if card is None:
            unknown.setdefault(seat, []).append(at)
        elif stall and (held := unknown.get(seat)):
            steps[held.pop(rng.randrange(len(held)))] = Step(seat, card)
    places = [at for held in unknown.values() for at in held]
    for at, drawn in zip(places, rng.sample(unseen.cards, len(places)), strict=True):
        steps[at] = Step(steps[at].seat, drawn)
    return steps
