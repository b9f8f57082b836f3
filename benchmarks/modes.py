"""Every mode through every interface, on the short, the standard and a 200-card deck.

    python benchmarks/modes.py [--quick] [--modes classic,hand]

Prints a Markdown table of microseconds a card, by the wall clock, for two players:

- Python, and the three frameworks: whole games with random choices.
- lab: `careful` against itself on one core, on the engine that the lab chooses.
- hint: one hint, averaged over a game. review: the review of a whole game.
- socket: one table on a real server, where each move is on disk and seen by both before the next is sent.

Needs the `lab`, `rl` and `openspiel` extras, and takes about four minutes.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from statistics import mean
from time import perf_counter
from typing import NamedTuple

import gymnasium
import numpy as np
import pyspiel

sys.path.insert(0, str(Path(__file__).parents[1]))

import barnful.envs.gymnasium
import barnful.envs.openspiel  # noqa: F401
from barnful import Game, Record, bots, coach, lab
from barnful.envs import pettingzoo
from barnful.rules import MAX_CARDS, MODES, STANDARD_DECK, VARIANTS, Deck, move_of
from barnful.rules.short_deck import short_deck
from tests.harness import UNLIMITED, Server, play

SECONDS, QUICK_SECONDS = 1.0, 0.02  # The least time for each figure.
QUICK_REVIEW_MOVES = 24
LAB_GAMES_GROW_BY = 3
# The standard deck, repeated. Its cards are mixed first, so that the cut-off part is of all kinds.
LARGE_DECK = Deck(()).with_cards((Random(1).sample(STANDARD_DECK.cards, len(STANDARD_DECK)) * 4)[:MAX_CARDS])
DECKS = (short_deck(STANDARD_DECK), STANDARD_DECK, LARGE_DECK)


class Case(NamedTuple):
    mode: str
    deck: Deck
    seconds: float

    def record(self, seed: int, bot: str = "random") -> Record:
        return lab.play([bot, bot], self.mode, seed, deck=self.deck)


class Sample(NamedTuple):
    seconds: float
    cards: float


Interface = Callable[[Case], Iterator[Sample]]


def cards_in(record: Record) -> int:
    return list(record.positions())[-1].card_no


def timed(play_a_game: Callable[[Random], Game]) -> Iterator[Sample]:
    rng = Random(1)
    while True:
        began = perf_counter()
        game = play_a_game(rng)
        yield Sample(perf_counter() - began, game.card_no)


def through_python(case: Case) -> Iterator[Sample]:
    bot = bots.get("random")

    def play_a_game(rng: Random) -> Game:
        game = Game.new(mode=case.mode, deck=case.deck)
        while (phase := game.phase) != "over":
            if phase in ("draw", "deal"):
                game = game.play(game.top_card_move(game.unseen.draw(rng)))
            elif phase == "grab":
                game = game.grab()
            else:
                game = game.play(move_of(bot(game, rng)))
        return game

    return timed(play_a_game)


def through_the_lab(case: Case) -> Iterator[Sample]:
    """Runs grow until one is long enough, since the engines differ by a factor of thousands."""
    cards = mean(cards_in(case.record(seed, "careful")) for seed in range(5))  # A goal may end a game early.
    games = 1
    while True:
        result = lab.simulate(["careful"] * 2, games=games, mode=case.mode, deck=case.deck, seed=1)
        if result.seconds >= case.seconds:
            yield Sample(result.seconds, result.games * cards)
        else:
            games *= LAB_GAMES_GROW_BY


def through_pettingzoo(case: Case) -> Iterator[Sample]:
    env = pettingzoo.env(mode=case.mode, deck=case.deck)

    def play_a_game(rng: Random) -> Game:
        env.reset(seed=rng.getrandbits(31))
        for _ in env.agent_iter():
            observation, _, over, _, _ = env.last()
            env.step(None if over else any_action(observation["action_mask"], rng))
        return env.unwrapped.game

    return timed(play_a_game)


def through_gymnasium(case: Case) -> Iterator[Sample]:
    env = gymnasium.make("Barnful-v0", mode=case.mode, deck=case.deck, opponents="random")

    def play_a_game(rng: Random) -> Game:
        (_, info), over = env.reset(seed=rng.getrandbits(31)), False
        while not over:
            _, _, over, _, info = env.step(any_action(info["action_mask"], rng))
        return env.unwrapped.game

    return timed(play_a_game)


def any_action(mask: np.ndarray, rng: Random) -> int:
    return rng.choice(mask.nonzero()[0].tolist())


def through_openspiel(case: Case) -> Iterator[Sample]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deck.json")
        path.write_text(json.dumps(case.deck.counts()))
        game = pyspiel.load_game("barnful", {"mode": case.mode, "deck": str(path)})

    def play_a_game(rng: Random) -> Game:
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, chances)[0])
            else:
                state.apply_action(rng.choice(state.legal_actions()))
        return state.position

    return timed(play_a_game)


def hints(case: Case) -> Iterator[Sample]:
    for seed in count():
        games = [game for game in case.record(seed).positions() if coach.has_hint(game)]
        Random(seed).shuffle(games)  # If the time runs out, all stages of the game have had their chance.
        for game in games:
            began = perf_counter()
            coach.hint(game.view(game.turn))
            yield Sample(perf_counter() - began, 1)


def reviews(case: Case, most_moves: int | None) -> Iterator[Sample]:
    for seed in count():
        record = case.record(seed)
        record = replace(record, moves=record.moves[:most_moves])
        began = perf_counter()
        coach.review(record)
        yield Sample(perf_counter() - began, cards_in(record))


def through_a_socket(case: Case, server: Server) -> Iterator[Sample]:
    while True:
        host, guest = server.pair(case.mode, deck=case.deck.counts(), look_ms=0)
        with host, guest:
            began = perf_counter()
            cards = play(host, guest)["card_no"]
            seconds = perf_counter() - began
        yield Sample(seconds, cards)


def microseconds_a_card(interface: Interface, case: Case) -> float:
    seconds = cards = 0.0
    samples = interface(case)
    while seconds < case.seconds:
        sample = next(samples)
        seconds, cards = seconds + sample.seconds, cards + sample.cards
    return 1e6 * seconds / cards


def two_digits(number: float) -> str:
    rounded = float(f"{number:.2g}")
    return f"{rounded:,.0f}" if rounded >= 10 else f"{rounded:#.2g}"


def report(interfaces: dict[str, Interface], modes: list[str], seconds: float) -> None:
    print(f"| µs a card | cards | {' | '.join(interfaces)} |\n|---|{'--:|' * (len(interfaces) + 1)}")
    for mode in modes:
        lacking = ("PettingZoo", "Gymnasium", "OpenSpiel", "hint") if VARIANTS[mode].grabs else ()
        offered = {name: interface for name, interface in interfaces.items() if name not in lacking}
        for deck in DECKS:
            for interface in offered.values():  # The first use loads code and networks.
                next(interface(Case(mode, deck, 0)))
            case = Case(mode, deck, seconds)
            cells = [
                two_digits(microseconds_a_card(offered[name], case)) if name in offered else ""
                for name in interfaces
            ]
            print(f"| `{mode}` | {len(deck)} | {' | '.join(cells)} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="a trial, which reviews only a game's start")
    parser.add_argument("--modes", default=",".join(MODES), help="by default, all")
    options = parser.parse_args()
    modes = options.modes.split(",")
    if unknown := [mode for mode in modes if mode not in MODES]:
        parser.error(f"unknown mode {unknown[0]!r}; the modes are {', '.join(MODES)}")
    with tempfile.TemporaryDirectory() as folder, Server(folder, env=UNLIMITED) as server:
        interfaces: dict[str, Interface] = {
            "Python": through_python,
            "lab": through_the_lab,
            "PettingZoo": through_pettingzoo,
            "Gymnasium": through_gymnasium,
            "OpenSpiel": through_openspiel,
            "hint": hints,
            "review": partial(reviews, most_moves=QUICK_REVIEW_MOVES if options.quick else None),
            "socket": partial(through_a_socket, server=server),
        }
        report(interfaces, modes, QUICK_SECONDS if options.quick else SECONDS)


if __name__ == "__main__":
    main()
