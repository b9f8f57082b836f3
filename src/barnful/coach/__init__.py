"""Hints during a game, and a review after it. NumPy is loaded by the first of either, not on import."""

from barnful.coach.hints import Hint, HintReason, has_hint, hint
from barnful.coach.results import Advice, JudgedGrab, Review, Step, StepKind, TakenRow
from barnful.coach.reviews import review

__all__ = [
    "Advice",
    "Hint",
    "HintReason",
    "JudgedGrab",
    "Review",
    "Step",
    "StepKind",
    "TakenRow",
    "has_hint",
    "hint",
    "review",
]
