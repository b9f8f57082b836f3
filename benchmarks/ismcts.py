"""How often `strong` beats OpenSpiel's information-set MCTS with cards in hand. Needs the `openspiel` extra.

    python benchmarks/ismcts.py [--shuffles 12] [--simulations 100]

Two players and the standard deck. Each shuffle is played from both seats, and a tie is shared. The search is
`open_spiel.python.algorithms.ismcts` with UCT at 2, 20 sampled worlds a move and one random play-out for each
simulation, and it picks the most visited move. The 95% interval takes each game as one observation.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # Or idle threads would count as CPU time.

import argparse
from random import Random
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from barnful import Game, bots
from barnful.envs.encoding import after_chance, rewards
from barnful.envs.openspiel import BarnfulState
from barnful.lab.intervals import estimate
from barnful.rules import VARIANTS

MODES = [name for name, variant in VARIANTS.items() if variant.hand_size]
UCT, WORLDS = 2.0, 20


class PlayOuts(RandomRolloutEvaluator):
    """The stock evaluator's uniformly random play-outs, but on the rules themselves, which is quicker."""

    def __init__(self, rng: Random) -> None:
        super().__init__()
        self._rng = rng

    def evaluate(self, state: BarnfulState) -> list[float]:
        game = state.position
        while not (game := after_chance(game, self._rng)).over:
            plays = [(card, stall) for card, stalls in game.plays.items() for stall in stalls]
            game = game.play_card(*self._rng.choice(plays))
        return rewards(game)


def play(mode: str, shuffle: int, strongs_seat: int, simulations: int, seconds: list[float]) -> Game:
    """One game. The CPU time of `strong` and of the search is added to `seconds`."""
    game, rng = pyspiel.load_game("barnful_hands", {"mode": mode}), Random(f"ismcts {mode} {shuffle}")
    state, encoding, pile = game.new_initial_state(), game.encoding, list(game.encoding.start.unseen)
    rng.shuffle(pile)
    search = ISMCTSBot(game, PlayOuts(rng), UCT, simulations, WORLDS, np.random.RandomState(shuffle))
    search.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random))  # Seeded.
    strong = bots.get("strong")
    while not state.is_terminal():
        began, seat = process_time(), state.current_player()
        if state.is_chance_node():
            state.apply_action(encoding.kinds.index(pile.pop()))
        elif seat == strongs_seat:
            state.apply_action(encoding.action(*strong(state.position.view(seat), rng)))
            seconds[0] += process_time() - began
        else:
            state.apply_action(search.step(state))
            seconds[1] += process_time() - began
    return state.position


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--shuffles", type=int, default=12, help="for each mode")
    parser.add_argument("--simulations", type=int, default=100, help="for each move of the search")
    options = parser.parse_args()
    for mode in MODES:
        seconds, halves, moves = [0.0, 0.0], [], 0.0
        for shuffle in range(options.shuffles):
            for seat in (0, 1):
                end = play(mode, shuffle, seat, options.simulations, seconds)
                halves.append(2 * (seat in end.winners) // len(end.winners))
                moves += end.card_no / 2
        games, won, squares = len(halves), sum(halves), sum(each**2 for each in halves)
        rate = "{:.0%} ({:.0%} to {:.0%})".format(*estimate(games, won, squares, most=2))
        times = "strong {:.0f} ms, search {:.0f} ms".format(*(1000 * each / moves for each in seconds))
        print(f"{mode:11} won {won / 2:g} of {games}   {rate}   CPU time a move: {times}", flush=True)


if __name__ == "__main__":
    main()
