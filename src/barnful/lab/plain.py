"""Games on the plain rules: every mode and every bot."""

import secrets
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from random import Random

from barnful.bots.reactions import plan_grab, without_filling
from barnful.files import MAX_NAME_LENGTH
from barnful.lab.entrants import Entrant, told_apart
from barnful.own_bots.judging import as_play
from barnful.own_bots.loading import explain
from barnful.record import Record
from barnful.rules import (
    Card,
    Deal,
    Game,
    Grab,
    Grabs,
    IllegalMove,
    Malformed,
    Move,
    Place,
    Reveal,
    Setup,
    is_whole,
    quote,
)
from barnful.terminal import printable

_reveal, _place = cache(Reveal), cache(Place)  # Cached, because making a move takes longer.


class BotFailure(Exception):
    """A bot raised or made an illegal move. The record ends at the position that it was given."""

    def __init__(self, bot: str, cause: str, record: Record) -> None:
        super().__init__(bot, cause, record)
        self.bot, self.cause, self.record = bot, cause, record

    def __str__(self) -> str:
        return f"the bot {self.bot} {self.cause}"


def chosen_seed(seed: int | None) -> int:
    """The seed that a user has given, or else a new one."""
    if seed is None:
        return secrets.randbelow(10**9)
    if not is_whole(seed) or seed < 0:
        raise Malformed(f"a seed is a whole number from 0, not {quote(seed)}")
    return int(seed)


def play(setup: Setup, seats: Sequence[Entrant], pile: Sequence[Card], rng: Random) -> Game:
    """One game through the given pile, to its end."""
    return _play(setup, seats, pile, rng)[0]


def record(setup: Setup, seats: Sequence[Entrant], pile: Sequence[Card], rng: Random) -> Record:
    """The same game as `play` plays, with all of its moves."""
    _, moves = _play(setup, seats, pile, rng)
    return Record(setup, _player_names(seats), tuple(moves))


def _play(
    setup: Setup, seats: Sequence[Entrant], pile: Sequence[Card], rng: Random
) -> tuple[Game, list[Move]]:
    bots, game, cards = [entrant.load() for entrant in seats], Game.start(setup), iter(pile)
    from_hands, grabs, overlooked = setup.variant.hand_size > 0, setup.variant.grabs, False
    moves: list[Move] = []
    failure = partial(_failure, setup, seats, moves)
    for number in range(len(pile) - setup.variant.row_starters):
        if game.decided:
            break
        seat = (setup.first + number) % setup.players
        if from_hands:
            while game.phase == "deal":
                moves.append(Deal(next(cards)))
                game = game.play(moves[-1])
        else:
            game = game.reveal(card := next(cards))
            moves.append(_reveal(card))
        if grabs:
            settled = Grabs.fastest(_planned_grabs(seats, game, rng))
            overlooked = not any(by == seat and game.row(at).is_filled_by(card) for by, at in settled.grabs)
            game = game.play(settled)
            moves.append(settled)
            if game.card is None:
                continue
        view = game.view(seat)
        try:
            answer = bots[seat](view, rng)
        except (Exception, SystemExit) as error:
            raise failure(seat, f"raised {explain(error)}") from error
        try:
            game = game.play(as_play(answer)) if from_hands else game.place(answer)
        except (Malformed, IllegalMove) as error:
            slip = "made an illegal move" if from_hands else "picked an illegal stall"
            raise failure(seat, f"{slip}: {error}") from None
        if overlooked:
            game = view.place(answer := without_filling(view, answer, rng))
        moves.append(as_play(answer) if from_hands else _place(answer))
    return game, moves


def _failure(setup: Setup, seats: Sequence[Entrant], moves: list[Move], seat: int, cause: str) -> BotFailure:
    return BotFailure(seats[seat].name, cause, Record(setup, _player_names(seats), tuple(moves)))


def _player_names(seats: Sequence[Entrant]) -> tuple[str, ...]:
    """The bots' names as a record can hold them. Names that are then the same get a number."""
    whole = [unicodedata.normalize("NFC", printable(entrant.name)).strip() or "bot" for entrant in seats]
    names = [name[:MAX_NAME_LENGTH].rstrip() for name in whole]
    if len(set(names)) < len(names):
        room = MAX_NAME_LENGTH - len(" #2")
        names = [name[:room].rstrip() for name in names]
    renamed = (replace(entrant, name=name) for entrant, name in zip(seats, names, strict=True))
    return tuple(entrant.name for entrant in told_apart(renamed))


def _planned_grabs(seats: Sequence[Entrant], game: Game, rng: Random) -> Iterator[tuple[float, Grab]]:
    for seat, entrant in enumerate(seats):
        if plan := plan_grab(entrant.source if isinstance(entrant.source, str) else "", game.view(seat), rng):
            yield plan.delay, Grab(seat, plan.stall)
