"""The rules of all modes: immutable values, with no I/O, clock or randomness of their own."""

from barnful.rules.cards import ANIMALS, Card, in_order
from barnful.rules.deck import MAX_CARDS, STANDARD_DECK, Deck
from barnful.rules.errors import IllegalMove, Malformed, is_whole, quote
from barnful.rules.game import Game, Phase, View
from barnful.rules.goals import Facts, Goal, GoalName
from barnful.rules.matching import LONGEST_ROW
from barnful.rules.moves import Choice, Deal, Finish, Grab, Grabs, Move, Option, Place, Play, Reveal, move_of
from barnful.rules.rows import STALLS, Row, dodging_stalls
from barnful.rules.setup import Setup
from barnful.rules.short_deck import short_deck
from barnful.rules.variant import (
    AVOID,
    CLASSIC,
    HAND,
    HAND_AVOID,
    MATCH,
    MAX_PLAYERS,
    MIN_PLAYERS,
    MODES,
    PARAMETER_NAMES,
    RACE,
    TOGETHER,
    VARIANTS,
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
    "PARAMETER_NAMES",
    "RACE",
    "STALLS",
    "STANDARD_DECK",
    "TOGETHER",
    "VARIANTS",
    "Card",
    "Choice",
    "Deal",
    "Deck",
    "Facts",
    "Finish",
    "Game",
    "Goal",
    "GoalName",
    "Grab",
    "Grabs",
    "IllegalMove",
    "Malformed",
    "Mode",
    "Move",
    "Option",
    "Phase",
    "Place",
    "Play",
    "Reveal",
    "Row",
    "Setup",
    "Variant",
    "View",
    "dodging_stalls",
    "in_order",
    "is_whole",
    "move_of",
    "names",
    "quote",
    "short_deck",
]
