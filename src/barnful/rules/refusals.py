"""Why a move cannot be made, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from barnful.rules.errors import IllegalMove, Malformed, quote
from barnful.rules.moves import Grab, Option

if TYPE_CHECKING:
    from barnful.rules.game import Game, Phase

EXPECTED: dict[Phase, str] = {
    "draw": "a card must be revealed first",
    "grab": "the grabs come first, even if there are none",
    "place": "the open card must be placed first",
    "deal": "a card must be dealt first",
    "play": "a card must be played from the hand first",
    "over": "the game is over",
}


def out_of_order(game: Game, from_hand: bool) -> IllegalMove:
    """The error for a move in the wrong phase or mode. `from_hand` says whether it is a deal or a play."""
    if from_hand and not game.hands:
        return IllegalMove(f"nobody holds cards in {game.mode}: they are revealed and placed")
    if game.hands and not from_hand:
        return IllegalMove(
            f"in {game.mode} cards are dealt and played from the hand, not revealed and placed"
        )
    return IllegalMove(EXPECTED[game.phase])


def no_such_seat(game: Game, seat: object) -> Malformed:
    return Malformed(f"a seat is a number from 0 to {game.players - 1}, not {quote(seat)}")


def wrong_stall(game: Game, option: Option) -> IllegalMove:
    card, stall = option.card, option.stall
    if option.against == "would_fill":
        reason = f"{card} would fill stall {stall}, and there is another way"
    else:
        reason = f"stall {stall} {game.row(stall).misfit(card)}"
    return IllegalMove(f"{reason}; allowed: {', '.join(map(str, game.stalls_for(card)))}")


def check_grabs(game: Game, made: list[Grab]) -> None:
    for seat, stall in made:
        game.row(stall)
        if not game.setup.has_seat(seat):
            raise no_such_seat(game, seat)
    if not game.variant.grabs:
        raise IllegalMove(f"there is no grabbing in {game.mode}")
    if game.phase != "grab":
        raise out_of_order(game, from_hand=False)
    if len({grab.seat for grab in made}) < len(made):
        raise IllegalMove("a player grabs at most one stall per card")
    if len({grab.stall for grab in made}) < len(made):
        raise IllegalMove("only the fastest grab of a stall counts")
