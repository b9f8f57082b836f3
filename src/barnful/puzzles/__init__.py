"""Puzzles of eight levels: four rows, the cards to come in their order, and a goal."""

from barnful.puzzles.generator import make, series
from barnful.puzzles.puzzle import LEVELS, Puzzle

__all__ = ["LEVELS", "Puzzle", "make", "series"]
