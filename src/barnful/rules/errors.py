"""The two ways in which the rules say no."""

from numbers import Integral


class Malformed(ValueError):
    """Something that makes no sense in any game, such as an unknown animal or a sixth player."""


class IllegalMove(ValueError):
    """A move that makes sense, but not in this position."""


def is_whole(value: object) -> bool:
    """Whether the value is an integer, NumPy's too. Python's `True` does not pass for 1."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def quote(value: object) -> str:
    """A user's value for an error message: short, on one line and without control characters."""
    text = repr(value)
    return text if len(text) <= 48 else f"{text[:45]}..."
