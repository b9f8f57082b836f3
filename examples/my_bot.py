"""A bot of your own. In this folder:

barnful tournament my_bot:tidy random greedy careful
barnful --bot my_bot:tidy
"""

from random import Random

from barnful import Card, View


def tidy(view: View, rng: Random) -> int | tuple[Card, int]:
    """Take the longest row on offer, or where the fewest win the shortest. Leave no row one animal short."""

    def worth(card: Card, stall: int) -> tuple[int, bool, float]:
        gain = view.variant.card_worth * view.take_with(card, stall)
        return gain, len(view.row(stall).after(card).missing) > 1, rng.random()

    if view.card is not None:
        return max(view.legal_stalls, key=lambda stall: worth(view.card, stall))
    plays = [(card, stall) for card, stalls in view.plays.items() for stall in stalls]
    return max(plays, key=lambda play: worth(*play))
