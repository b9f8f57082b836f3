"""Games a second: the kernel beside limit.c, the plain rules and OpenSpiel, and then the other modes.

    python benchmarks/simulation.py          # everything
    python benchmarks/simulation.py modes    # only the other modes against `classic`, or against plain

Needs a C compiler and the `lab` and `openspiel` extras. The contenders take turns for several rounds and
each keeps its best, so that a busy moment on the machine does not decide a ratio.
"""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from time import perf_counter, process_time

import pyspiel

import barnful.envs.openspiel  # noqa: F401
from barnful import Game, bots, extras, lab
from barnful.rules import STANDARD_DECK, Deck
from barnful.rules.cards import ALL_CARDS
from barnful.rules.short_deck import short_deck

ROUNDS = 5
GAMES = 20_000_000
DECKS = {
    "short": short_deck(STANDARD_DECK),
    "standard": STANDARD_DECK,
    "200 of 63 kinds": Deck.from_counts(dict.fromkeys(ALL_CARDS, 3) | {"pony": 14}),
}


def limit(program: Path, copies: int) -> float:
    """By the wall clock, like the kernel. The program's own figure is processor time."""
    began = perf_counter()
    running = [subprocess.Popen([program, str(GAMES)], stdout=subprocess.PIPE) for _ in range(copies)]
    games = sum(json.loads(process.communicate()[0])["games"] for process in running)
    return games / (perf_counter() - began)


def simulate(bot: str, games: int, jobs: int = 1, plain: bool = False) -> float:
    result = lab.simulate([bot, bot], games=games, jobs=jobs, plain=plain, seed=1)
    return result.games / result.seconds


def through_python(rng: Random, mode: str = "classic", with_views: bool = False) -> None:
    game, bot = Game.new(mode=mode), bots.get("random")
    while not game.over:
        game = game.reveal(game.unseen.draw(rng))
        game = game.place(bot(game.view(game.turn) if with_views else game, rng))


def through_python_with_hands(rng: Random, mode: str, with_views: bool) -> None:
    game, bot = Game.new(mode=mode), bots.get("random")
    while not game.over:
        if game.phase == "deal":
            game = game.deal(game.unseen.draw(rng))
        else:
            game = game.play_card(*bot(game.view(game.turn) if with_views else game, rng))


def through_openspiel(game: pyspiel.Game, rng: Random) -> None:
    state = game.new_initial_state()
    while not state.is_terminal():
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            state.apply_action(rng.choices(outcomes, chances)[0])
        else:
            state.apply_action(rng.choice(state.legal_actions()))


def one_by_one(play: Callable[[Random], None], games: int) -> float:
    rng, began = Random(1), perf_counter()
    for _ in range(games):
        play(rng)
    return games / (perf_counter() - began)


def by_turns(bot: str, deck: Deck, *runs: tuple[str, int, bool]) -> list[float]:
    """Games per second of processor time, for each run of a mode, so many games, and plain or not."""

    def speed(mode: str, games: int, plain: bool) -> float:
        began = process_time()
        lab.simulate([bot, bot], mode=mode, deck=deck, games=games, plain=plain, seed=1)
        return games / (process_time() - began)

    rounds = [[speed(*run) for run in runs] for _ in range(2)]
    return [max(speeds) for speeds in zip(*rounds, strict=True)]


def compare_modes() -> None:
    def show(name: str, speed: float, other: float) -> None:
        print(f"{name:52}{speed:12,.0f}{other:12,.1f}{speed / other:8.3g}", flush=True)

    print(f"{'games a second, two players':52}{'':12}{'against':>12}{'ratio':>8}")
    for mode, with_views in product(("hand", "hand_avoid", "match"), (False, True)):
        ways = [
            partial(through_python_with_hands, mode=mode, with_views=with_views),
            partial(through_python, with_views=with_views),
        ]
        rounds = [[one_by_one(way, 200) for way in ways] for _ in range(ROUNDS)]
        name = f"Python API: {mode} against classic" + ", with views" * with_views
        show(name, *map(max, zip(*rounds, strict=True)))
    for name, deck in DECKS.items():
        speeds = by_turns("careful", deck, ("together", 2**18, False), ("classic", 2**18, False))
        show(f"{name}: together against classic, careful", *speeds)
        for mode in "hand", "hand_avoid", "match":
            for bot in "careful", "strong":
                speeds = by_turns(bot, deck, (mode, 1024, False), (mode, 1000 // len(deck), True))
                show(f"{name}: {mode} against plain, {bot}", *speeds)


def compare_with_the_limit() -> None:
    with tempfile.TemporaryDirectory() as folder:
        program, source = Path(folder, "limit"), Path(__file__).with_name("limit.c")
        subprocess.run(
            [os.environ.get("CC", "cc"), "-O3", "-march=native", source, "-o", program], check=True
        )
        contenders = {
            "limit.c": partial(limit, program, 1),
            "kernel, random": partial(simulate, "random", GAMES),
            "limit.c, two copies": partial(limit, program, 2),
            "kernel, random, two cores": partial(simulate, "random", 2 * GAMES, jobs=2),
            "kernel, greedy": partial(simulate, "greedy", GAMES // 2),
            "kernel, careful": partial(simulate, "careful", GAMES // 10),
            "Python API, random": partial(one_by_one, through_python, 1000),
            "plain rules, random": partial(simulate, "random", 1000, plain=True),
            "plain rules, greedy": partial(simulate, "greedy", 500, plain=True),
            "plain rules, careful": partial(simulate, "careful", 50, plain=True),
            "OpenSpiel, random": partial(
                one_by_one, partial(through_openspiel, pyspiel.load_game("barnful")), 500
            ),
        }
        rounds = [{name: measure() for name, measure in contenders.items()} for _ in range(ROUNDS)]
    best = {name: max(speeds[name] for speeds in rounds) for name in contenders}
    print(f"{'two-player classic':28}{'games a second':>15}{'of the limit':>14}")
    for name, speed in best.items():
        print(f"{name:28}{speed:15,.0f}{speed / best['limit.c']:14.3g}")
    kernel_gain = best["kernel, random, two cores"] / best["kernel, random"]
    limit_gain = best["limit.c, two copies"] / best["limit.c"]
    print(f"\nA second core gains {kernel_gain:.2f} for the kernel and {limit_gain:.2f} for the limit.")


if __name__ == "__main__":
    extras.require("lab", "numba")
    if sys.argv[1:] != ["modes"]:
        compare_with_the_limit()
        print()
    compare_modes()
