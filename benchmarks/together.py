"""Playing together: how often partners reach a goal, and how often a group wins while its goal moves."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from random import Random
from statistics import mean

from barnful import Game, bots
from barnful.rules import STANDARD_DECK, View, short_deck
from barnful.rules.together import BARNS, most_barns
from barnful.table.moving_goal import FIRST_LEVEL, level_after

DECKS = {"whole": STANDARD_DECK, "short": short_deck(STANDARD_DECK)}
GAMES_A_GROUP, AT_FIRST = 40, 10


def thrifty(view: View, rng: Random) -> int:
    """Places where the fewest of the card's animals are wasted, and then in the fullest row."""
    rows = {option.stall: (option.card, view.row(option.stall)) for option in view.options}
    costs = {stall: (len(card.animals - row.missing), row.room) for stall, (card, row) in rows.items()}
    return rng.choice([stall for stall in costs if costs[stall] == min(costs.values())])


PLAYERS = {"random": bots.get("random"), "fills": bots.get("greedy"), "thrifty": thrifty}
EVERYBODY = PLAYERS | {name: bots.get(name) for name in ("careful", "strong")}


def filled(pair: tuple[str, str], deck: str, games: int, barns: int | None = None) -> list[int]:
    """How many barns each game fills. Without a goal it is played for as many as the deck allows."""
    counts = []
    for seed in range(games):
        rng = Random(f"luck {seed}")
        game = Game.new(2, "together", deck=DECKS[deck], barns=barns or most_barns(DECKS[deck]))
        pile = Random(seed).sample(game.unseen.cards, len(game.unseen))
        while (turn := game.turn) is not None:
            game = game.reveal(pile.pop())
            game = game.place(EVERYBODY[pair[turn]](game.view(turn), rng))
        counts.append(game.filled or 0)
    return counts


def with_a_moving_goal(counts: list[int], deck: str) -> str:
    """How many new groups fare, one after another, if their games can fill so many barns."""
    early, later, goals, level = [], [], [], FIRST_LEVEL
    for at, count in enumerate(counts):
        level = level if at % GAMES_A_GROUP else FIRST_LEVEL
        goals.append(BARNS.parameters_at(level, DECKS[deck])["barns"])
        (early if at % GAMES_A_GROUP < AT_FIRST else later).append(count >= goals[-1])
        level = level_after(level, count >= goals[-1])
    return f"wins {mean(early):.0%} of the first ten, then {mean(later):.0%}; {mean(goals):.1f} barns"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    games = parser.parse_args().games
    with ProcessPoolExecutor() as pool:
        nine = {name: pool.submit(filled, (name, name), "whole", games, 9) for name in ("careful", "strong")}
        # Only `strong` plays differently for another goal, so one game here answers for every goal.
        groups = {
            (f"{player} with {partner or 'her like'}, {deck} deck", deck): pool.submit(
                filled, (player, partner or player), deck, games
            )
            for player, partner, deck in product(PLAYERS, ("careful", None), DECKS)
        }
        for name, counts in nine.items():
            print(f"two {name} fill nine barns in {counts.result().count(9) / games:.1%} of {games} games")
        for (name, deck), counts in groups.items():
            print(f"{name}: {with_a_moving_goal(counts.result(), deck)}")


if __name__ == "__main__":
    main()
