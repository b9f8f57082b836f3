"""The network's edge: Pydantic checks the table's messages here, and the few that only a server has."""

import json
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, FailFast, Field, TypeAdapter, ValidationError, with_config
from typing_extensions import TypedDict  # Before Python 3.12, Pydantic needs this one.

from barnful.rules import quote
from barnful.table.messages import ErrorMessage, HintReply, NewSeat, NewTable, Request, Snapshot
from barnful.table.refusal import Code, Reason, Refusal
from barnful.table.seats import Picture

T = TypeVar("T")
_LONGEST_FAULT = 150
# A misspelt key is refused, or it would silently give another game than the one asked for.
_NO_OTHER_KEYS = ConfigDict(extra="forbid")


@dataclass(frozen=True, slots=True)
class Hello:
    token: str
    type: Literal["hello"] = "hello"


@dataclass(frozen=True, slots=True)
class Pong:
    n: int
    type: Literal["pong"] = "pong"


@dataclass(frozen=True, slots=True)
class Ping:
    n: int
    type: Literal["ping"] = "ping"


Gesture = Literal["wave", "clap", "heart"]
# These two are dictionaries, because `with` cannot be the name of a field in Python.
React = TypedDict("React", {"type": Literal["react"], "seat": int, "with": Gesture})
Reaction = TypedDict("Reaction", {"type": Literal["reaction"], "seat": int, "with": Gesture})

ClientMessage = Annotated[Hello | Pong | React | Request, Field(discriminator="type")]
ServerMessage = Annotated[Snapshot | Ping | HintReply | Reaction | ErrorMessage, Field(discriminator="type")]


@with_config(_NO_OTHER_KEYS)
@dataclass(frozen=True, slots=True, kw_only=True)
class _CheckedNewTable(NewTable):
    seats: Annotated[list[NewSeat], FailFast()]  # Listing the faults of 100,000 seats would stall the loop.


class _Body(BaseModel):
    model_config = _NO_OTHER_KEYS


class Join(_Body):
    seat: int
    token: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,128}$")] | None = None  # The device's own secret.


class ForgetName(_Body):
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
    seat: int


@dataclass(frozen=True, slots=True)
class Network:
    switchable: bool
    open: bool
    addresses: list[str]


_STORABLE = r"^[^\x00]*$"  # PostgreSQL's text cannot hold that character.
_Label = Annotated[str, Field(max_length=500, pattern=_STORABLE)]


@with_config(_NO_OTHER_KEYS)
@dataclass(frozen=True, slots=True)
class CopiedPerson:
    picture: Picture
    name: _Label


@with_config(_NO_OTHER_KEYS)
@dataclass(frozen=True, slots=True)
class CopiedRecord:
    """One record of a household, whose `text` is without its `tokens`. An empty text deletes it."""

    key: _Label
    text: Annotated[str, Field(pattern=_STORABLE)]
    digest: _Label
    tokens: dict[_Label, str]


class CopyChange(_Body):
    records: Annotated[list[CopiedRecord], FailFast()]
    people: Annotated[list[CopiedPerson], Field(max_length=1000, fail_fast=True)] | None = None
    begin: bool = False


class CopyPermission(_Body):
    allowed: bool


@dataclass(frozen=True, slots=True)
class OwnCopy:
    at_home: bool
    digests: dict[str, str] | None


@dataclass(frozen=True, slots=True)
class Copy:
    id: str
    people: list[CopiedPerson]
    saved_at: int
    allowed_for: int  # The seconds for which any device may still bring it back.


@dataclass(frozen=True, slots=True)
class CopyList:
    at_home: bool
    at_the_computer: bool
    copies: list[Copy]


@dataclass(frozen=True, slots=True)
class BroughtBack:
    secret: str
    records: list[CopiedRecord]


@dataclass(frozen=True, slots=True)
class Problem:
    error: str
    code: Code
    move: int | None = None
    reason: Reason | None = None


_CLIENT_MESSAGE: TypeAdapter[ClientMessage] = TypeAdapter(ClientMessage)
_SERVER_MESSAGE: TypeAdapter[ServerMessage] = TypeAdapter(ServerMessage)
_NEW_TABLE = TypeAdapter(_CheckedNewTable)


def encode(message: ServerMessage) -> str:
    return _SERVER_MESSAGE.dump_json(message).decode()


def read_message(text: str | None) -> ClientMessage:
    """`text` is None for a binary frame."""
    if text is None:
        raise Refusal("malformed", "a message is JSON in a text frame")
    return read_json(_CLIENT_MESSAGE, text)


def read_new_table(content: str | bytes) -> NewTable:
    return read_json(_NEW_TABLE, content)


def read_json(shape: TypeAdapter[T], content: str | bytes) -> T:
    try:
        value = shape.validate_json(content, strict=True)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        if first["type"] == "union_tag_invalid":  # Pydantic's own text would repeat the input in full.
            raise Refusal("malformed", f"unknown message type {quote(first['ctx']['tag'])}") from None
        where = ".".join(map(str, first["loc"]))
        # For a dataclass, Pydantic would speak of keyword arguments.
        fault = (
            "Extra inputs are not permitted"
            if first["type"] == "unexpected_keyword_argument"
            else first["msg"]
        )
        # A long list of allowed values, such as that of the pictures, is cut short.
        if first["type"] == "literal_error" and len(fault) > _LONGEST_FAULT:
            fault = f"{fault[:_LONGEST_FAULT].rpartition(',')[0]}, ..."
        raise Refusal("malformed", f"{quote(where)}: {fault}" if where else fault) from None
    text = content if isinstance(content, str) else content.decode()
    strings = text.split('"')[1::2]
    # Only a text with an escape or a repeated string can repeat a key, so a move is not parsed twice.
    if "\\" in text or len(set(strings)) < len(strings):
        _KEY_CHECK.decode(text)
    return value


def _refuse_repeated_keys(pairs: list[tuple[str, object]]) -> None:
    """Refuse an object that has a key twice. Pydantic would silently take the last value."""
    seen = set()
    for key, _ in pairs:
        if key in seen:
            raise Refusal("malformed", f"the key {quote(key)} is there twice")
        seen.add(key)


_KEY_CHECK = json.JSONDecoder(object_pairs_hook=_refuse_repeated_keys, parse_int=len)
