"""The entries of a table's log, and the JSON in which they are saved for ever."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from barnful import files
from barnful.record import move_from_json, move_to_json, setup_from_json, setup_to_json
from barnful.rules import Deck, Malformed, Move, Setup, quote
from barnful.table.seats import Seat, Settings


@dataclass(frozen=True, slots=True)
class Opened:
    """Every log's first entry. `host` is the hash of the host's token."""

    setup: Setup
    seats: tuple[Seat, ...]
    host: str
    settings: Settings
    whole_deck: Deck | None = None  # In a short game, the deck that it was cut from.
    level: float | None = None  # How hard the goal was wished to be, which is finer than its parameters.


@dataclass(frozen=True, slots=True)
class TakenBack:
    """The last so many moves no longer stand. The first of them is a placing or a play."""

    moves: int = 1


@dataclass(frozen=True, slots=True)
class Reseated:
    number: int
    seat: Seat


@dataclass(frozen=True, slots=True)
class Continued:
    """The rematch is at the table with this id."""

    next: str


Entry = Opened | Move | TakenBack | Reseated | Settings | Continued
# These fields are not written while they have their default, so that an older release can read the entry.
_LEFT_OUT = (
    ("tempo", "normal"),
    ("left", False),
    ("kept_head_start_ms", 0),
    ("skill", None),
    ("games", 0),
    ("person", None),
)


class Append(NamedTuple):
    """Entries for the end of one table's log."""

    table_id: str
    after: int  # The `seq` that the writer believes to be the last; 0 for a new table.
    entries: Sequence[Entry]


def entry_to_json(entry: Entry) -> dict[str, Any]:
    if isinstance(entry, Move):
        return {"kind": "move", "move": move_to_json(entry)}
    match entry:
        case Opened(setup, seats, host, settings, whole_deck, level):
            people = {"seats": [_fields(seat) for seat in seats], "host": host}
            return {
                "kind": "opened",
                **setup_to_json(setup),
                **people,
                **({"whole_deck": whole_deck.counts()} if whole_deck else {}),
                **({} if level is None else {"level": level}),
                "settings": _fields(settings),
            }
        case TakenBack(1):
            return {"kind": "taken_back"}
        case TakenBack(moves):  # This has its own kind, because an older release would ignore `moves`.
            return {"kind": "went_back", "moves": moves}
        case Reseated(number, seat):
            return {"kind": "reseated", "number": number, "seat": _fields(seat)}
        case Settings():
            return {"kind": "settings", "settings": _fields(entry)}
        case Continued(next_id):
            return {"kind": "continued", "next": next_id}


def _fields(value: Seat | Settings) -> dict[str, Any]:
    return {name: field for name, field in asdict(value).items() if (name, field) not in _LEFT_OUT}


def entry_from_json(saved: Any) -> Entry:
    """Raises Malformed for anything that `entry_to_json` does not write."""
    try:
        match saved["kind"]:
            case "move":
                return move_from_json(saved["move"])
            case "opened":
                seats = tuple(Seat(**seat) for seat in saved["seats"])
                setup = setup_from_json(saved, len(seats))
                whole_deck = files.deck_from_json(saved["whole_deck"]) if "whole_deck" in saved else None
                settings = Settings(**saved["settings"])
                return Opened(setup, seats, saved["host"], settings, whole_deck, saved.get("level"))
            case "taken_back":
                return TakenBack()
            case "went_back":
                return TakenBack(saved["moves"])
            case "reseated":
                return Reseated(saved["number"], Seat(**saved["seat"]))
            case "settings":
                return Settings(**saved["settings"])
            case "continued":
                return Continued(saved["next"])
    except (KeyError, TypeError) as error:
        raise Malformed(f"a damaged log entry ({type(error).__name__})") from None
    raise Malformed(f"a log entry of the unknown kind {quote(saved['kind'])}")
