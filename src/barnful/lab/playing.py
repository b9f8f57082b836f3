"""One game between bots, as a record."""

from collections.abc import Iterable, Mapping
from random import Random

from barnful.bots import Bot, HandBot
from barnful.lab import plain
from barnful.lab.entrants import enter, told_apart
from barnful.record import Record
from barnful.rules import Deck, Game


def play(
    bots: Iterable[str | Bot | HandBot],
    mode: str = "classic",
    seed: int | None = None,
    *,
    free_take: bool = False,
    deck: Deck | Mapping[str, int] | None = None,
    barns: int | None = None,
) -> Record:
    """Play one game with the bots seated in the given order. Seat 0 starts.

    A seed gives the same order of cards whoever plays, because the pile is shuffled before the first move.
    """
    entrants = told_apart(enter(bots))
    setup = Game.new(len(entrants), mode, free_take=free_take, deck=deck, barns=barns).setup
    rng, pile = Random(plain.chosen_seed(seed)), list(setup.deck)
    rng.shuffle(pile)
    return plain.record(setup, entrants, pile, rng)
