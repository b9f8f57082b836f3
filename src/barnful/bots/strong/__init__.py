"""The strongest bot: a learnt evaluation, one card of lookahead, and an exact endgame."""

from barnful.bots.strong.hand_player import best_plays, better_play, weigh_plays
from barnful.bots.strong.player import Weighing, best_stalls, chances, strong, weigh

__all__ = [
    "Weighing",
    "best_plays",
    "best_stalls",
    "better_play",
    "chances",
    "strong",
    "weigh",
    "weigh_plays",
]
