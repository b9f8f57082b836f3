"""The type of what our bots return."""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any

from barnful.rules import Game, Play

if TYPE_CHECKING:
    # The mode decides which of the two it is, and a type checker does not know the mode.
    class Answer(Play, int): ...  # type: ignore[misc]
else:
    Answer = int | Play

# With `Any`, a variable that held an answer may be given a plain stall later.
OurBot = Callable[[Game, Random], Answer | Any]
