"""Perfect recall in a game with hands: all that a seat has seen, and the games that would look the same."""

from collections.abc import Sequence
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
    return [step if step.stall or step.seat in (seat, None) else Step(step.seat, None) for step in steps]


def as_array(seen: Sequence[Step], kinds: Sequence[Card], cards: int) -> NDArray[np.float32]:
    """A line for each deal and then for each play: the kind of card if it was seen, else a mark; the stall.

    Who got or played a card follows from its place.
    """
    lines, counts = np.zeros((2, cards, len(kinds) + len(STALLS)), np.float32), [0, 0]
    for _, card, stall in seen:
        half = int(stall is not None)
        line = lines[half, counts[half]]
        line[kinds.index(card) if card else len(kinds)] = 1
        if stall:
            line[len(kinds) + stall - 1] = 1
        counts[half] += 1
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
