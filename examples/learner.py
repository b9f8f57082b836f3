"""From training to the browser, with NumPy alone. A linear policy learns `hand` by REINFORCE in self-play.

python examples/learner.py    # writes learner.json in the current folder
barnful tournament examples/learner.py:policy random greedy --mode hand
barnful --bot examples/learner.py:policy
"""

import argparse
import json
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from barnful import Card, Game, View

WEIGHTS = Path("learner.json")
FEATURES = ("cards taken", "row left 1 short", "2 short", "3 short", "animals given up", "own next take")
STEP, DISCOUNT = 0.02, 0.5


def options(view: View) -> list[tuple[Card, int]]:
    plays = view.plays or {view.card: view.legal_stalls}
    return [(card, stall) for card, stalls in plays.items() for stall in stalls]


def features(view: View, card: Card, stall: int) -> list[float]:
    row, kept = view.row(stall).after(card), list(view.hand or [card])
    kept.remove(card)
    left_short = [len(row.cards) * (len(row.missing) == count) for count in (1, 2, 3)]
    own_next = max(map(row.take_with, kept), default=0)
    return [view.take_with(card, stall), *left_short, len(card.animals), own_next]


def train(games: int, seed: int) -> np.ndarray:
    weights, rng = np.zeros(len(FEATURES)), Random(seed)
    for _ in range(games):
        game, turns = Game.new(players=2, mode="hand"), []
        while not game.over:
            if game.phase == "deal":
                game = game.deal(game.unseen.draw(rng))
                continue
            view = game.view(game.turn)
            plays = options(view)
            table = np.array([features(view, *play) for play in plays])
            odds = np.exp((logits := table @ weights) - logits.max())
            [chosen] = rng.choices(range(len(plays)), odds.tolist())
            turns.append((table[chosen] - odds @ table / odds.sum(), view.take_with(*plays[chosen])))
            game = game.play_card(*plays[chosen])
        lead = 0.0  # What the seat on turn gains on the other from here on.
        for gradient, taken in reversed(turns):
            lead = taken - DISCOUNT * lead
            weights += STEP * lead * gradient / len(FEATURES)
    return weights


@cache
def learnt() -> np.ndarray:
    saved = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return np.array([saved[name] for name in FEATURES])


def policy(view: View, rng: Random) -> int | tuple[Card, int]:
    """It knows only `hand`. Where the fewest cards win, it turns its liking round."""
    weights = view.variant.card_worth * learnt()
    card, stall = max(options(view), key=lambda play: (features(view, *play) @ weights, rng.random()))
    return (card, stall) if view.hand else stall


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=f"Train the policy and write {WEIGHTS}.")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    trained = dict(zip(FEATURES, train(**vars(parser.parse_args())).round(3).tolist(), strict=True))
    WEIGHTS.write_text(json.dumps(trained, indent=2) + "\n", encoding="utf-8")
    print(f"Wrote {WEIGHTS}: {trained}")
