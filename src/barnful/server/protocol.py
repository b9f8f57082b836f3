"""The JSON that crosses the wire. The page's types are generated from these."""

from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from barnful.coach import Hint
from barnful.rules import Mode, quote
from barnful.table.commands import Code, Command, Refusal
from barnful.table.seats import Picture, Settings
from barnful.table.snapshot import SeatView, Snapshot

T = TypeVar("T")
_DEFAULTS = Settings()


@dataclass(frozen=True, slots=True)
class Hello:
    token: str
    type: Literal["hello"] = "hello"


@dataclass(frozen=True, slots=True)
class Pong:
    n: int
    type: Literal["pong"] = "pong"


@dataclass(frozen=True, slots=True)
class HintRequest:
    seq: int
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class Ping:
    n: int
    type: Literal["ping"] = "ping"


@dataclass(frozen=True, slots=True)
class HintReply:
    seq: int
    hint: Hint
    type: Literal["hint"] = "hint"


@dataclass(frozen=True, slots=True)
class ErrorMessage:
    code: Code
    message: str
    type: Literal["error"] = "error"


ClientMessage = Annotated[Hello | Pong | HintRequest | Command, Field(discriminator="type")]
ServerMessage = Annotated[Snapshot | Ping | HintReply | ErrorMessage, Field(discriminator="type")]


class _Body(BaseModel):
    """A misspelt key is refused, or it would silently give another game than the one asked for."""

    model_config = ConfigDict(extra="forbid")


class NewSeat(_Body):
    name: str | None = None
    picture: Picture | None = None
    bot: str | None = None
    remote: bool = False
    head_start_ms: int = 0


class NewTable(_Body):
    mode: Mode = "classic"
    seats: Annotated[list[NewSeat], Field(fail_fast=True)]
    first: int = 0
    free_take: bool = False
    deck: dict[str, int] | None = None
    look_ms: int = _DEFAULTS.look_ms
    pace: float = _DEFAULTS.pace
    hints: bool = _DEFAULTS.hints
    lesson: bool = _DEFAULTS.lesson


class Join(_Body):
    seat: int


class NetworkSwitch(_Body):
    open: bool


@dataclass(frozen=True, slots=True)
class Created:
    id: str
    token: str
    url: str


@dataclass(frozen=True, slots=True)
class Joined:
    token: str


@dataclass(frozen=True, slots=True)
class TableInfo:
    id: str
    mode: Mode
    phase: Literal["wait", "draw", "grab", "place", "over"]
    seats: list[SeatView]
    scores: tuple[int, ...]
    left: int
    next: str | None


@dataclass(frozen=True, slots=True)
class Network:
    switchable: bool
    open: bool
    addresses: list[str]


@dataclass(frozen=True, slots=True)
class Problem:
    error: str
    code: Code
    move: int | None = None


_CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_SERVER_MESSAGE: TypeAdapter[ServerMessage] = TypeAdapter(ServerMessage)
_SNAPSHOT = TypeAdapter(Snapshot)


def encode(message: ServerMessage) -> str:
    # Nearly every message is a snapshot, and going through the union takes twice as long.
    if isinstance(message, Snapshot):
        return _SNAPSHOT.dump_json(message).decode()
    return _SERVER_MESSAGE.dump_json(message).decode()


def read_message(text: str | None) -> ClientMessage:
    """`text` is None for a binary frame."""
    if text is None:
        raise Refusal("malformed", "a message is JSON in a text frame")
    return read_json(_CLIENT_MESSAGE, text)


def read_json(shape: TypeAdapter[T], content: str | bytes) -> T:
    try:
        return shape.validate_json(content, strict=True)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        if first["type"] == "union_tag_invalid":  # Pydantic's own text would repeat the input in full.
            raise Refusal("malformed", f"unknown message type {quote(first['ctx']['tag'])}") from None
        where = ".".join(map(str, first["loc"]))
        raise Refusal("malformed", f"{quote(where)}: {first['msg']}" if where else first["msg"]) from None
