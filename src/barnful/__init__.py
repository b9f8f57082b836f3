"""Barnful: an unofficial edition of the children's card game 6 nimmt! Junior."""

from barnful import bots
from barnful.record import Record, RecordError
from barnful.rules import (
    ANIMALS,
    STANDARD_DECK,
    Card,
    Deck,
    Game,
    Grab,
    IllegalMove,
    Malformed,
    Option,
    Play,
    View,
)

__all__ = [
    "ANIMALS",
    "STANDARD_DECK",
    "Card",
    "Deck",
    "Game",
    "Grab",
    "IllegalMove",
    "Malformed",
    "Option",
    "Play",
    "Record",
    "RecordError",
    "View",
    "bots",
]
