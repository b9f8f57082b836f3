"""How much do the unknown mixed cards matter? Plays decks that the rulebook allows beside ours.

python examples/mixed_cards.py [--deck YOUR_DECK.json] [--plot FILE]
"""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from random import Random
from typing import Annotated

import typer

from barnful import ANIMALS, STANDARD_DECK, Deck, Malformed, extras, lab
from barnful.cli.common import DeckOption, fail, load_deck
from barnful.cli.output import guarded_output

MEASURES = ("seat 0 wins alone, greedy against greedy", "games tied", "careful beats greedy")
Measured = tuple[lab.Estimate, ...]


def possible_deck(rng: Random) -> Mapping[str, int]:
    """Seven singles of each animal, the rulebook's two mixed cards, any five doubles and three triples."""
    doubles, triples = (["+".join(animals) for animals in combinations(ANIMALS, size)] for size in (2, 3))
    mixed = ["pony+rabbit", "goat+rabbit+duck", *rng.choices(doubles, k=5), *rng.choices(triples, k=3)]
    return Counter([*ANIMALS * 7, *mixed])


def measure(deck: Deck | Mapping[str, int], games: int, seed: int) -> Measured:
    seats = lab.simulate(["greedy", "greedy"], deck=deck, games=games, seed=seed)
    match = lab.tournament(["careful", "greedy"], deck=deck, games=games, seed=seed)
    return seats.wins[0], seats.ties, next(row.win_rate for row in match.ranking if row.bot == "careful")


def draw(named: dict[str, Measured], possible: list[Measured], file: str) -> None:
    from matplotlib.figure import Figure

    from barnful.lab.plots import save

    figure = Figure(figsize=(10, 3), layout="constrained")
    for at, axes in enumerate(figure.subplots(1, len(MEASURES))):
        axes.hist([100 * deck[at].value for deck in possible], 20, color="#e9b44c", label="possible decks")
        for (name, deck), colour in zip(named.items(), ("#33302b", "#1f6fb2"), strict=False):
            axes.axvline(100 * deck[at].value, color=colour, label=f"{name}, with 95% interval")
            axes.axvspan(100 * deck[at].low, 100 * deck[at].high, color=colour, alpha=0.2, linewidth=0)
        axes.set(xlabel=f"{MEASURES[at]} (%)", ylabel="" if at else "decks")
        axes.spines[["top", "right"]].set_visible(False)
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=3, frameon=False)
    save(figure, file, dpi=100)


def main(
    deck: DeckOption = None,
    decks: Annotated[int, typer.Option(min=1, help="How many possible decks to try.")] = 100,
    games: Annotated[int, typer.Option(min=1, help="Games for each deck and measure.")] = 2_000_000,
    seed: Annotated[int, typer.Option(min=0)] = 1,
    plot: Annotated[str | None, typer.Option(metavar="FILE")] = None,
) -> None:
    """Compare the standard deck, and yours, with decks whose unknown mixed cards are drawn at random."""
    extras.require("lab", "numba", "matplotlib")
    if plot:
        from barnful.lab.plots import check_target

        check_target(plot)
    given = {"standard deck": STANDARD_DECK} | ({"your deck": load_deck(deck)} if deck else {})
    named = {name: measure(cards, games, seed) for name, cards in given.items()}
    rng = Random(seed)
    possible = [measure(possible_deck(rng), games, rng.getrandbits(32)) for _ in range(decks)]
    for at, title in enumerate(MEASURES):
        print(title)
        for name, measured in named.items():
            print("  {}: {:.2%} ({:.2%} to {:.2%})".format(name, *measured[at]))
        values = [measured[at].value for measured in possible]
        print(f"  {decks} possible decks: from {min(values):.2%} to {max(values):.2%}")
    if plot:
        draw(named, possible, plot)


if __name__ == "__main__":
    try:
        with guarded_output():
            typer.run(main)
    except (Malformed, extras.MissingExtra) as error:
        fail(error)
