"""The type of what our bots return."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any

from barnful.rules import Game, Play

if TYPE_CHECKING:
    # To a type checker an answer is both a stall and a play, because it cannot know the mode.
    class Answer(Play, int): ...  # type: ignore[misc]
else:
    Answer = int | Play

# `Any` is in the union so that a caller may assign a plain stall to a variable that held an answer.
OurBot = Callable[[Game, Random], Answer | Any]
