"""Positions for tests, reached by legal moves."""

from barnful import Game
from barnful.rules import Card, Grabs, Place, Reveal

NEEDS_A_MOUSE = ["goat+rabbit+duck", "pony+chicken"]


def moves_for(*rows, mode="classic"):
    """The moves that lay these cards into stalls 1, 2, 3 and 4."""
    grabs = [Grabs()] if mode == "race" else []
    return [
        move
        for stall, cards in enumerate(rows, 1)
        for card in cards
        for move in (Reveal(Card(card)), *grabs, Place(stall))
    ]


def position(*rows, **setup):
    game = Game.new(**setup)
    for move in moves_for(*rows, mode=game.mode):
        game = game.play(move)
    return game
