"""A record is a set-up and the moves that stand: the one format in which games are exchanged."""

from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path
from typing import Any

from barnful import files
from barnful.rules import (
    PARAMETER_NAMES,
    STANDARD_DECK,
    Card,
    Deal,
    Finish,
    Game,
    Grab,
    Grabs,
    IllegalMove,
    Malformed,
    Move,
    Place,
    Play,
    Reveal,
    Setup,
    is_whole,
    quote,
)

FORMAT = 1
_KINDS_OF_MOVE = ("reveal", "grabs", "place", "deal", "play", "finish")


class RecordError(ValueError):
    """A refused record. `move` counts from 1, and is None when no move is to blame."""

    def __init__(self, cause: str, move: int | None = None, reason: files.FileFault = "bad_record") -> None:
        super().__init__(cause, move)
        self.cause, self.move = cause, move
        self.reason: files.FileFault = reason

    def __str__(self) -> str:
        return self.cause if self.move is None else f"move {self.move}: {self.cause}"


@dataclass(frozen=True, slots=True)
class Record:
    setup: Setup
    players: tuple[str, ...]
    moves: tuple[Move, ...] = ()

    @classmethod
    def read(cls, path: str | Path) -> Record:
        try:
            return cls.parse(files.read_bytes(path))
        except Malformed as error:
            raise RecordError(str(error)) from None

    @classmethod
    def parse(cls, content: bytes | str) -> Record:
        """Read a record and check every move against the rules."""
        if isinstance(content, str):
            content = content.encode(errors="surrogatepass")
        value = None
        try:
            value = files.parse_json(content)
            setup, players, written = _read_head(value)
        except Malformed as error:
            reason = files.fault_of(error) or ("bad_record" if _resembles_a_record(value) else "no_record")
            raise RecordError(str(error), reason=reason) from None
        game, moves = Game.start(setup), []
        for number, value in enumerate(written, 1):
            try:
                moves.append(move_from_json(value))
                game = game.play(moves[-1])
            except Malformed as error:
                raise RecordError(str(error), number, "bad_move") from None
            except IllegalMove as error:
                raise RecordError(str(error), number, "illegal_move") from None
        return cls(setup, players, tuple(moves))

    def positions(self) -> Iterator[Game]:
        """The game before the first move and after each one."""
        return accumulate(self.moves, Game.play, initial=Game.start(self.setup))

    def game(self) -> Game:
        """The game where the record ends."""
        *_, last = self.positions()
        return last

    def to_json(self) -> dict[str, Any]:
        head = {"format": FORMAT, "mode": self.setup.mode, "players": list(self.players)}
        return head | setup_to_json(self.setup) | {"moves": [move_to_json(move) for move in self.moves]}

    def dumps(self) -> str:
        return json.dumps(self.to_json(), ensure_ascii=False) + "\n"


def setup_to_json(setup: Setup) -> dict[str, Any]:
    """The mode, and whatever differs from the defaults."""
    written: dict[str, Any] = {"mode": setup.mode}
    defaults = setup.variant.goal.parameters(setup.deck, {})
    written |= {name: value for name, value in setup.parameters.items() if value != defaults[name]}
    if setup.first:
        written["first"] = int(setup.first)
    if setup.free_take:
        written["free_take"] = True
    if setup.deck != STANDARD_DECK:
        written["deck"] = {str(card): count for card, count in setup.deck.counts().items()}
    return written


def setup_from_json(fields: dict[str, Any], players: int) -> Setup:
    written = fields["mode"]
    mode: Any = written.strip().casefold() if isinstance(written, str) else written
    return Setup(
        players,
        mode,
        files.as_whole(fields.get("first", 0)),
        fields.get("free_take", False),
        files.deck_from_json(fields["deck"]) if "deck" in fields else STANDARD_DECK,
        {name: files.as_whole(fields.get(name)) for name in PARAMETER_NAMES},
    )


def move_to_json(move: Move) -> dict[str, Any]:
    match move:
        case Reveal(card):
            return {"reveal": str(card)}
        case Grabs(grabs):
            return {"grabs": [{"seat": int(seat), "stall": int(stall)} for seat, stall in grabs]}
        case Place(stall):
            return {"place": int(stall)}
        case Deal(card):
            return {"deal": str(card)}
        case Play(card, stall):
            return {"play": {"card": str(card), "stall": int(stall)}}
        case Finish():
            return {"finish": True}


def move_from_json(value: object) -> Move:
    match list(files.known_fields(value, "the move", optional=_KINDS_OF_MOVE).items()):
        case [("reveal", card)]:
            return Reveal(Card(card))
        case [("place", stall)]:
            return Place(files.as_whole(stall))
        case [("grabs", grabs)]:
            made = (files.known_fields(grab, "a grab", Grab._fields) for grab in files.items(grabs, "grabs"))
            return Grabs(
                tuple(Grab(files.as_whole(grab["seat"]), files.as_whole(grab["stall"])) for grab in made)
            )
        case [("deal", card)]:
            return Deal(Card(card))
        case [("play", play)]:
            fields = files.known_fields(play, "a play", Play._fields)
            return Play(Card(fields["card"]), files.as_whole(fields["stall"]))
        case [("finish", finish)]:
            if finish is not True:
                raise Malformed(f"finish must be true, not {quote(finish)}")
            return Finish()
    raise Malformed(f"a move has exactly one of the keys {', '.join(_KINDS_OF_MOVE)}")


def _resembles_a_record(value: object) -> bool:
    return isinstance(value, dict) and any(
        key.strip().casefold() in ("mode", "players", "moves") for key in value
    )


def _read_head(value: object) -> tuple[Setup, tuple[str, ...], list[Any]]:
    # The format is checked first, because a newer one may have keys that this one does not know.
    version = files.as_whole(files.fields(value, "the record").get("format", FORMAT))
    if is_whole(version) and version > FORMAT:
        raise files.Faulty(
            f"format {quote(version)} is newer than this Barnful reads ({FORMAT}); update Barnful",
            "newer_format",
        )
    if not is_whole(version) or version != FORMAT:
        raise Malformed(f"format must be {FORMAT}, not {quote(version)}")
    fields = files.known_fields(
        value,
        "the record",
        ("format", "mode", "players", "moves"),
        ("first", "free_take", "deck", *PARAMETER_NAMES),
    )
    names = files.items(fields["players"], "players")
    setup = setup_from_json(fields, len(names))
    return setup, tuple(map(files.player_name, names)), files.items(fields["moves"], "moves")
