"""How often `strong` wins with cards in hand, and how long it thinks.

    python benchmarks/hands.py [PART...] [--jobs J] [--share 0.1]

The parts are careful, greedy, seats, decks, advice and speed. Every shuffle is played from every seat on the
rules themselves, and each bot gets its seat's view. The shuffles come from `random.Random`, which training
never uses. "Won" shares a tie among the winners, and "outright" counts it as a loss.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Or idle threads would count as CPU time.

from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from time import process_time
from typing import NamedTuple

import numpy as np
from strength import DECKS, SHORT_DECK, interval, options_with_parts, shares

from barnful import Game, bots, coach, lab
from barnful.bots.strong import better_play
from barnful.rules import STANDARD_DECK, VARIANTS, Deck, Play, View

MODES = [name for name, variant in VARIANTS.items() if variant.hand_size]
ALL_DECKS = {"standard": STANDARD_DECK, "short": SHORT_DECK} | {
    name: Deck.from_counts(counts) for name, counts in DECKS.items() if sum(counts.values()) > 20
}


class Match(NamedTuple):
    opponent: str
    mode: str
    games: int
    players: int = 2
    deck: str = "standard"

    def __str__(self) -> str:
        return f"{self.opponent:8} {self.mode:11} {self.players} players  {self.deck:13}"


MATCHES = {
    "careful": [Match("careful", mode, 2000) for mode in MODES],
    "greedy": [Match("greedy", mode, 300) for mode in MODES],
    "seats": [Match("careful", mode, 480, players) for mode in MODES for players in (3, 4, 5)],
    "decks": [
        Match("careful", mode, 5000 // len(deck) * (2 if name == "short" else 1), deck=name)
        for name, deck in ALL_DECKS.items()
        for mode in MODES
        if name != "standard"
    ],
}


def play(game: Game, players: Sequence[bots.HandBot], seed: str) -> Game:
    """One game. The seed alone decides the shuffle."""
    rng, pile = Random(seed), list(game.unseen)
    rng.shuffle(pile)
    while not game.over:
        if game.phase == "deal":
            game = game.deal(pile.pop())
        else:
            game = game.play_card(*players[game.turn](game.view(game.turn), rng))
    return game


def result(match: Match, shuffle: int) -> list[float]:
    """The share of the win, and the outright wins, as means over all seats."""
    start, seats = Game.new(match.players, match.mode, deck=ALL_DECKS[match.deck]), range(match.players)
    won = []
    for seat in seats:
        players = [bots.get("strong" if each == seat else match.opponent) for each in seats]
        won.append(shares(play(start, players, f"{match} {shuffle}"))[seat])
    return [sum(won) / len(won), won.count(1) / len(won)]


def measure(match: Match, share: float, pool: Executor) -> None:
    shuffles = range(max(round(share * match.games / match.players), 2))
    won, outright = np.array(list(pool.map(partial(result, match), shuffles, chunksize=20))).T
    figures = f"won {interval(won)}   outright {interval(outright)}   even {100 / match.players:.1f}"
    print(f"{match} {len(shuffles) * match.players:6} games   {figures}", flush=True)


def losses_of_care(mode: str, seed: int) -> tuple[float, float]:
    """What a seat gives away in a game of `careful` against itself: in all, and as the review shows it."""
    record = lab.play(["careful", "careful"], mode, seed)
    turns = zip(record.positions(), record.moves, strict=False)
    every = sum(better_play(game, move)[1] for game, move in turns if isinstance(move, Play))
    shown = sum(step.advice.cards for step in coach.review(record).steps if step.advice)
    return every / 2, shown / 2


def lead_of_strong(mode: str, seed: int) -> float:
    """Its lead over `careful`, as the mean of both seats. In its place `careful` would lead by nothing."""
    first = lab.play(["strong", "careful"], mode, seed).game()
    second = lab.play(["careful", "strong"], mode, seed).game()
    lead = first.scores[0] - first.scores[1] + second.scores[1] - second.scores[0]
    return first.variant.card_worth * lead / 2


def advice(share: float, pool: Executor) -> None:
    """If the review's losses are of the right size, they add up to what following its advice would gain."""
    reviewed, played = range(max(round(200 * share), 2)), range(max(round(600 * share), 2))
    for mode in MODES:
        every, shown = np.array(list(pool.map(partial(losses_of_care, mode), reviewed, chunksize=20))).T
        gained = np.array(list(pool.map(partial(lead_of_strong, mode), played, chunksize=20)))
        # `interval` writes a share as a percentage, and these are cards.
        figures = [interval(cards / 100) for cards in (every, shown, gained)]
        print(
            f"{mode:11} cards a game: lost {figures[0]}, shown {figures[1]}, gained {figures[2]}", flush=True
        )


def speed(share: float) -> None:
    """CPU time a move. Half of the games have two players, whose exact ending takes longest."""
    times: list[float] = []

    def timed(view: View, rng: Random) -> tuple[str, int]:
        bot, began = bots.get("strong"), process_time()
        chosen = bot(view, rng)
        times.append(1000 * (process_time() - began))
        return chosen

    for name, deck in ALL_DECKS.items():
        for mode in MODES:
            for seed in range(max(round(share * (3000 if name == "standard" else 500) / len(deck)), 1)):
                players = (2, 3, 2, 4, 2, 5)[seed % 6]
                play(Game.new(players, mode, deck=deck), [timed] * players, f"speed {seed}")
        middle, p99, worst = np.percentile(times, [50, 99, 100])
        print(
            f"{name:13} {len(times):6} moves   median {middle:.1f} ms, p99 {p99:.1f} ms, worst {worst:.1f} ms"
        )
        times.clear()


def main() -> None:
    options = options_with_parts(__doc__, [*MATCHES, "advice", "speed"])
    with ProcessPoolExecutor(options.jobs) as pool:
        for part in options.parts:
            for match in MATCHES.get(part, ()):
                measure(match, options.share, pool)
        if "advice" in options.parts:
            advice(options.share, pool)
    if "speed" in options.parts:
        speed(options.share)


if __name__ == "__main__":
    main()
