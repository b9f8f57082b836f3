"""How often `strong` wins, and how long it thinks.

    python benchmarks/strength.py [PART...] [--jobs J] [--share 0.1]

The parts are greedy, careful, free-take, mcts (needs the `openspiel` extra), seats, decks, short and speed.
Together they take about half an hour. Every shuffle is played from every seat, and a tie is shared. The
shuffles come from `random.Random`, which training never uses.

Beside the plain count of wins stands the same figure with the luck taken out, as GNU Backgammon does it:
each reveal's luck is the value of the card that came less the mean over all that could have come. That
averages to zero however wrong the values are, so it narrows the interval and cannot move the figure.
"""

import argparse
import os
from collections.abc import Sequence
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from time import perf_counter
from typing import NamedTuple

import numpy as np

from barnful import ANIMALS, Game, Record, bots
from barnful.bots.strong.network import family_of, shipped
from barnful.bots.strong.positions import Array, Positions, next_seat
from barnful.bots.strong.search import preference, search
from barnful.rules import STANDARD_DECK, Move, Place, Reveal, short_deck
from barnful.rules.cards import ALL_CARDS

SHUFFLES_PER_TASK = 10
SHORT_DECK = short_deck(STANDARD_DECK)


class Match(NamedTuple):
    opponent: str
    start: Game
    games: int
    deck: str = "standard"

    def __str__(self) -> str:
        mode = "avoid, free_take" if self.start.setup.free_take else self.start.mode
        return f"{self.opponent:8} {mode:17} {self.start.players} players  {self.deck:19}"


RULES = ({"mode": "classic"}, {"mode": "avoid"}, {"mode": "avoid", "free_take": True})
DECKS = {
    "12 singles": dict.fromkeys(ANIMALS, 2),
    "30 doubles": dict.fromkeys(ALL_CARDS[6:21], 2),
    "all 63 kinds": dict.fromkeys(ALL_CARDS, 1),
    "3 mice in 78": dict.fromkeys(ANIMALS, 15) | {"mouse": 3},
    "198 singles": dict.fromkeys(ANIMALS, 33),
}
MATCHES = {
    "greedy": [Match("greedy", Game.new(), 10_000)],
    "careful": [Match("careful", Game.new(), 10_000)],
    "free-take": [Match("greedy", Game.new(mode="avoid", free_take=True), 10_000)],
    "mcts": [Match("mcts", Game.new(), 500)],
    "seats": [
        Match("careful", Game.new(players, **rules), 4800)
        for rules in RULES
        for players in range(2, 6)
        if (players, rules["mode"]) != (2, "classic")
    ],
    "decks": [
        Match("careful", Game.new(players, deck=deck, **rules), 12_000 // sum(deck.values()), name)
        for name, deck in DECKS.items()
        for players, rules in ((2, RULES[0]), (3, RULES[1]))
    ],
    "short": [
        Match("careful", Game.new(players, deck=SHORT_DECK, **rules), 600, "short")
        for players, rules in ((2, RULES[0]), (4, RULES[0]), (3, RULES[1]))
    ],
}


def play(start: Game, players: Sequence[bots.Bot], seed: str) -> Record:
    """One game. The seed alone decides the shuffle."""
    rng, pile = Random(seed), list(start.unseen)
    rng.shuffle(pile)
    game = start
    moves: list[Move] = []
    while not game.over:
        moves.append(Place(players[game.turn](game, rng)) if game.card else Reveal(pile.pop()))
        game = game.play(moves[-1])
        for player in players:
            if isinstance(player, Mcts):
                player.follow(moves[-1])
    return Record(start.setup, tuple("ABCDE"[: start.players]), tuple(moves))


def shares(end: Game) -> list[float]:
    return [(seat in end.winners) / len(end.winners) for seat in range(end.players)]


def interval(samples: Array) -> str:
    """The mean of independent samples with its 95% interval, in percent."""
    return f"{100 * samples.mean():5.1f} ±{196 * samples.std(ddof=1) / len(samples) ** 0.5:.1f}"


class Mcts:
    """OpenSpiel's search: 100 simulations of one random rollout each, with the UCT constant at 2."""

    def __init__(self, seed: str) -> None:
        import pyspiel
        from open_spiel.python.algorithms.mcts import MCTSBot, RandomRolloutEvaluator

        import barnful.envs.openspiel  # noqa: F401

        game, chance = pyspiel.load_game("barnful"), np.random.RandomState(Random(seed).getrandbits(32))
        self.search = MCTSBot(game, 2, 100, RandomRolloutEvaluator(1, chance), random_state=chance)
        self.state = game.new_initial_state()

    def follow(self, move: Move) -> None:
        name = f"reveal {move.card}" if isinstance(move, Reveal) else f"stall {move.stall}"
        self.state.apply_action(self.state.string_to_action(name))

    def __call__(self, game: Game, rng: Random) -> int:
        assert self.state.position == game
        return game.legal_stalls[0] if len(game.legal_stalls) == 1 else self.search.step(self.state) + 1


def luck(histories: Sequence[Sequence[Game]]) -> Array:
    """Seat x game: what all the reveals together gave to each seat."""
    start, each = histories[0][0], np.arange(len(histories))
    total = np.zeros((start.players, len(histories)))
    for at in range(0, len(histories[0]) - 1, 2):
        games = [history[at] for history in histories]
        kinds = sorted({card for game in games for card in game.unseen})
        came = [kinds.index(history[at + 1].card) for history in histories]
        positions = Positions.of(games)
        placings, left = positions.placings(), positions.left - 1
        network = shipped(family_of(start.setup), start.players)
        later = search(placings.after, network.evaluate, left * (left <= 3))
        surprise = -(positions.pile / positions.left)
        surprise[came, each] += 1
        weights = surprise[placings.kind, placings.origin] * preference(placings, later)
        for seat, values in enumerate(np.roll(later, 1 + next_seat(games[0]), axis=0)):
            total[seat] += np.bincount(placings.origin, weights * values)
    return total


def results(match: Match, shuffles: range) -> Array:
    """Per shuffle, the mean share of the win over all seats: as counted, and without the luck."""
    seats = range(match.start.players)
    games = [(seat, f"{match} {shuffle}") for shuffle in shuffles for seat in seats]
    histories = []
    for seat, seed in games:
        other = Mcts(f"{seed} {seat}") if match.opponent == "mcts" else bots.get(match.opponent)
        players = [bots.get("strong") if each == seat else other for each in seats]
        histories.append(list(play(match.start, players, seed).positions()))
    won = np.array([shares(history[-1])[seat] for history, (seat, _) in zip(histories, games, strict=True)])
    earned = won - luck(histories)[[seat for seat, _ in games], range(len(games))]
    return np.array([won, earned]).reshape(2, len(shuffles), -1).mean(axis=2)


def measure(match: Match, share: float, pool: Executor) -> None:
    players = match.start.players
    shuffles = range(max(round(share * match.games / players), 2))
    tasks = [shuffles[at : at + SHUFFLES_PER_TASK] for at in shuffles[::SHUFFLES_PER_TASK]]
    won, earned = np.hstack(list(pool.map(partial(results, match), tasks)))
    figures = f"won {interval(won)}   without luck {interval(earned)}   even {100 / players:.1f}"
    print(f"{match} {len(shuffles) * players:6} games   {figures}", flush=True)


def speed(share: float) -> None:
    """By the wall clock, beside `careful` on the same positions."""
    times: dict[str, list[float]] = {"strong": [], "careful": []}

    def timed(game: Game, rng: Random) -> int:
        for name in "careful", "strong":
            bot, began = bots.get(name), perf_counter()
            stall = bot(game, rng)
            times[name].append(1000 * (perf_counter() - began))
        return stall

    for name, deck in {"standard": None, **DECKS}.items():
        starts = [Game.new(players, deck=deck, **rules) for players in range(2, 6) for rules in RULES]
        for seed in range(max(round(share * (10 if deck else 40) * 25 / len(starts[0].unseen)), 1)):
            for start in starts:
                play(start, [timed] * start.players, f"speed {seed}")
        middle, p99, worst = np.percentile(times["strong"], [50, 99, 100])
        ratio = middle / np.median(times["careful"])
        figures = (
            f"median {middle:.1f} ms ({ratio:.0f} times careful), p99 {p99:.1f} ms, worst {worst:.1f} ms"
        )
        print(f"{name:13} {len(times['strong']):6} moves   {figures}", flush=True)
        for each in times.values():
            each.clear()


def common_options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    parser.add_argument("--share", type=float, default=1.0, help="scales the number of games")
    return parser


def options_with_parts(description: str | None, parts: list[str]) -> argparse.Namespace:
    """The command line of a benchmark that runs all its parts, or those that are named."""
    parser = common_options(description)
    parser.add_argument("parts", nargs="*", metavar="PART", default=parts)
    options = parser.parse_args()
    if not set(options.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    return options


def main() -> None:
    options = options_with_parts(__doc__, [*MATCHES, "speed"])
    with ProcessPoolExecutor(options.jobs) as pool:
        for part in options.parts:
            for match in MATCHES.get(part, ()):
                measure(match, options.share, pool)
    if "speed" in options.parts:
        speed(options.share)


if __name__ == "__main__":
    main()
