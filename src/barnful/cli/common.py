"""Options and endings that several commands share."""

import sys
from typing import Annotated, NoReturn

import typer

from barnful.files import read_deck
from barnful.rules import STANDARD_DECK, Deck, Malformed, short_deck
from barnful.terminal import printable

DeckOption = Annotated[
    str | None, typer.Option("--deck", metavar="FILE", help="A deck file; `barnful deck` prints one to edit.")
]
FreeTakeOption = Annotated[bool, typer.Option("--free-take", help="In avoid, allow taking a row on purpose.")]
BarnsOption = Annotated[
    int | None, typer.Option(help="In together, how many barns to fill. Default: 7 with the whole deck.")
]
ShortOption = Annotated[bool, typer.Option("--short", help="Play with about half the deck.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
SeedOption = Annotated[int | None, typer.Option(min=0, help="Makes the run repeatable.")]


def complain(message: object) -> None:
    print(f"barnful: {printable(message)}", file=sys.stderr)


def fail(message: object) -> NoReturn:
    complain(message)
    sys.exit(1)


def load_deck(path: str | None, short: bool = False) -> Deck:
    try:
        deck = STANDARD_DECK if path is None else read_deck(path)
    except Malformed as error:
        fail(f"{path}: {error}")
    return short_deck(deck) if short else deck
