"""The rules of all modes: immutable values, with no I/O, clock or randomness of their own."""

from barnful.rules.cards import ANIMALS, Card, in_order
from barnful.rules.deck import MAX_CARDS, STANDARD_DECK, Deck
from barnful.rules.errors import IllegalMove, Malformed, is_whole, quote
from barnful.rules.game import Game, Phase, View
from barnful.rules.matching import LONGEST_ROW
from barnful.rules.moves import Deal, Finish, Grab, Grabs, Move, Place, Play, Reveal
from barnful.rules.rows import STALLS, Row, dodging_stalls, fits_nowhere, fitting_stalls
from barnful.rules.setup import MAX_PLAYERS, MIN_PLAYERS, Setup
from barnful.rules.short_deck import short_deck
from barnful.rules.variant import (
    AVOID,
    CLASSIC,
    HAND,
    HAND_AVOID,
    MATCH,
    MODES,
    RACE,
    VARIANTS,
    Goal,
    Mode,
    Variant,
    names,
)

__all__ = [
    "ANIMALS",
    "AVOID",
    "CLASSIC",
    "HAND",
    "HAND_AVOID",
    "LONGEST_ROW",
    "MATCH",
    "MAX_CARDS",
    "MAX_PLAYERS",
    "MIN_PLAYERS",
    "MODES",
    "RACE",
    "STALLS",
    "STANDARD_DECK",
    "VARIANTS",
    "Card",
    "Deal",
    "Deck",
    "Finish",
    "Game",
    "Goal",
    "Grab",
    "Grabs",
    "IllegalMove",
    "Malformed",
    "Mode",
    "Move",
    "Phase",
    "Place",
    "Play",
    "Reveal",
    "Row",
    "Setup",
    "Variant",
    "View",
    "dodging_stalls",
    "fits_nowhere",
    "fitting_stalls",
    "in_order",
    "is_whole",
    "names",
    "quote",
    "short_deck",
]
