"""Whether the review's chances come true, and how long `barnful analyse` takes.

    python benchmarks/calibration.py [--jobs J] [--share 0.1] [--short]

Bots play, `barnful.coach.review` rates each position before a reveal, and the ratings are compared with the
results. The rival guess sees only the scores and the cards left. It is fitted to the very games on which it
is judged, which flatters it. Positions of one game share their result, so intervals are taken over games.
"""

import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import perf_counter

import numpy as np
from strength import SHORT_DECK, common_options, interval, play, shares

from barnful import Game, bots
from barnful.bots.strong.positions import Array
from barnful.coach import review
from barnful.rules.cards import ALL_CARDS

TABLES = (
    ("careful", Game.new(), 1600),
    ("greedy", Game.new(), 400),
    ("careful", Game.new(4), 400),
    ("careful", Game.new(3, "avoid"), 400),
    ("careful", Game.new(2, "avoid", free_take=True), 400),
)


def rated(bot: str, start: Game, seed: int) -> Array:
    """The chances, the scores and the result, each as position x seat."""
    record = play(start, [bots.get(bot)] * start.players, f"calibration {bot} {start.setup} {seed}")
    steps = review(record).steps[:-1:2]
    result = [shares(record.game())] * len(steps)
    return np.array([[step.chances for step in steps], [step.scores for step in steps], result])


def guess(scores: Array, won: Array) -> Array:
    """The softmax of the scores, with the sharpness that does best for each number of cards left."""
    sharpness = np.geomspace(0.005, 5, 40)
    odds = np.exp(np.multiply.outer([*-sharpness, *sharpness], scores - scores.mean(axis=2, keepdims=True)))
    guesses = odds / odds.sum(axis=3, keepdims=True)
    best = ((guesses - won) ** 2).sum(axis=(1, 3)).argmin(axis=0)
    return np.stack([guesses[choice, :, at] for at, choice in enumerate(best)], axis=1)


def print_reliability(games: list[tuple[Array, Array]]) -> None:
    print("\nrated about   mean rating   won          ratings")
    for tenth in range(11):
        sums = []
        for chances, won in games:
            near = np.round(10 * chances) == tenth
            sums.append((near.sum(), chances[near].sum(), won[near].sum()))
        count, believed, won = np.array(sums).T
        rate = won.sum() / count.sum()
        spread = interval(rate + (won - rate * count) / count.mean())
        print(f"{10 * tenth:10}%   {100 * believed.sum() / count.sum():11.1f}  {spread}  {count.sum():8.0f}")


def print_times() -> None:
    """Whole commands by the wall clock, the best of three."""
    print()
    decks = {"standard deck": None, "200 cards of 63 kinds": dict.fromkeys(ALL_CARDS, 3) | {"pony": 14}}
    for name, deck in decks.items():
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "record.json")
            path.write_text(play(Game.new(deck=deck), [bots.get("greedy")] * 2, name).dumps())
            analyse, replay = (min(seconds(each, path) for _ in range(3)) for each in ("analyse", "replay"))
        print(f"analyse, {name}: {analyse:.2f} s ({analyse / replay:.1f} times replay)")


def seconds(command: str, path: Path) -> float:
    began = perf_counter()
    subprocess.run([sys.executable, "-m", "barnful", command, path], check=True, capture_output=True)
    return perf_counter() - began


def main() -> None:
    parser = common_options(__doc__)
    parser.add_argument("--times-only", action="store_true")
    parser.add_argument("--short", action="store_true", help="with the deck of a short game")
    options = parser.parse_args()
    games: list[tuple[Array, Array]] = []
    with ProcessPoolExecutor(options.jobs) as pool:
        for bot, whole, count in () if options.times_only else TABLES:
            start = Game.start(replace(whole.setup, deck=SHORT_DECK)) if options.short else whole
            seeds = range(max(round(options.share * count), 2))
            chances, scores, won = np.stack(
                list(pool.map(partial(rated, bot, start), seeds, chunksize=20)), 1
            )
            ours, rival = (((each - won) ** 2).mean(axis=(1, 2)) for each in (chances, guess(scores, won)))
            gain = rival - ours
            print(
                f"{bot:8} {start.mode:8} {'free_take' * start.setup.free_take:9} {start.players} players "
                f"{len(seeds):5} games   Brier {ours.mean():.4f}, guess {rival.mean():.4f}, "
                f"better by {gain.mean():.4f} ±{1.96 * gain.std(ddof=1) / len(gain) ** 0.5:.4f}",
                flush=True,
            )
            games += zip(chances, won, strict=True)
    if games:
        print_reliability(games)
    print_times()


if __name__ == "__main__":
    main()
