"""Whether what a bot has returned is a move."""

from typing import Any

from barnful.rules import Card, Choice, IllegalMove, Malformed, Play, View, is_whole


def as_play(answer: Any) -> Play:
    """The answer as a play, if it has that shape. Whether it is legal is not checked."""
    if not isinstance(answer, tuple | list) or len(answer) != len(Play._fields):
        raise Malformed(f"with cards in hand a bot returns (card, stall), not {_kind(answer)}")
    card, stall = answer
    if not isinstance(card, str) or not is_whole(stall):
        raise Malformed(
            f"with cards in hand a bot returns (card, stall), not ({_kind(card)}, {_kind(stall)})"
        )
    return Play(Card(card), int(stall))


def legal_choice(view: View, answer: Any) -> Choice:
    """The answer as a choice. Otherwise it raises Malformed or IllegalMove.

    The error names no card of the bot's hand, because the players may read it.
    """
    if view.card:
        view.place(answer)
        return int(answer)
    play = as_play(answer)
    if play.card not in view.hand:
        raise IllegalMove("it does not hold that card")
    view.row(play.stall)
    if play.stall not in view.plays[play.card]:
        raise IllegalMove(f"its card may not go to stall {play.stall}")
    return play


def _kind(value: object) -> str:
    return "None" if value is None else type(value).__name__
