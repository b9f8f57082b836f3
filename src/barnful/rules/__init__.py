"""The rules of all three modes: immutable values, with no I/O, clock or randomness of their own."""

from barnful.rules.cards import ANIMALS, Card, in_order
from barnful.rules.deck import MAX_CARDS, STANDARD_DECK, Deck
from barnful.rules.errors import IllegalMove, Malformed, is_whole, quote
from barnful.rules.game import Game, Phase
from barnful.rules.moves import Grab, Grabs, Move, Place, Reveal
from barnful.rules.rows import STALLS, Row, dodging_stalls, fitting_stalls
from barnful.rules.setup import MAX_PLAYERS, MIN_PLAYERS, MODES, Mode, Setup

__all__ = [
    "ANIMALS",
    "MAX_CARDS",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "MODES",
    "STALLS",
    "STANDARD_DECK",
    "Card",
    "Deck",
    "Game",
    "Grab",
    "Grabs",
    "IllegalMove",
    "Malformed",
    "Mode",
    "Move",
    "Phase",
    "Place",
    "Reveal",
    "Row",
    "Setup",
    "dodging_stalls",
    "fitting_stalls",
    "in_order",
    "is_whole",
    "quote",
]
