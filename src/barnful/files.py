"""Reading the JSON files that people type: forgiving about form, strict about meaning."""

import json
import re
import unicodedata
from collections.abc import Collection
from pathlib import Path
from typing import Any, Literal

from barnful.rules import Deck, Malformed, quote

MAX_FILE_BYTES = 256 * 1024
MAX_NAME_LENGTH = 30
_MARKS_AND_SPACES = b"\xef\xbb\xbf\xfe\xff\0 \t\r\n"  # The bytes of byte order marks and of white space.
_STRING_OR_TRAILING_COMMA = r'"(?:[^"\\]|\\.)*"?|,(?=\s*[]}])'

# What is wrong with a file or a part of one, as a code. The page words it in the reader's language.
FileFault = Literal[
    "empty_file", "too_large", "no_record", "bad_encoding", "bad_json", "newer_format",
    "bad_record", "bad_move", "illegal_move", "bad_name", "bad_deck",
]  # fmt: skip


class Faulty(Malformed):
    def __init__(self, message: str, reason: FileFault = "bad_record") -> None:
        super().__init__(message)
        self.reason: FileFault = reason


def fault_of(error: Exception) -> FileFault | None:
    return error.reason if isinstance(error, Faulty) else None


def read_bytes(path: str | Path) -> bytes:
    """The file's content, but never more than it takes to tell that it is too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Malformed(f"cannot be read: {error.strerror}") from None


def parse_json(content: bytes) -> Any:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(content) > MAX_FILE_BYTES:
        raise Faulty(f"the file is larger than {MAX_FILE_BYTES // 1024} KiB", "too_large")
    # Advice on encodings or on JSON is given only if the file begins like a JSON object, unlike a photo.
    is_attempt = content.lstrip(_MARKS_AND_SPACES).startswith(b"{")
    slip: FileFault = "bad_json" if is_attempt else "no_record"
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError:
        message = "the file is not UTF-8 or UTF-16 text; save it as UTF-8"
        raise Faulty(message, "bad_encoding" if is_attempt else "no_record") from None
    if not text.strip():
        raise Faulty("the file is empty", "empty_file")
    try:
        return json.loads(_without_trailing_commas(text), object_pairs_hook=_Object)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        is_remark = text.startswith(("//", "/*", "#", "```"), error.pos)
        fault = "remove the comment or ``` there" if is_remark else error.msg.removesuffix(" at")
        raise Faulty(f"not valid JSON at {where}: {fault}", slip) from None
    except RecursionError:
        raise Faulty("the JSON is nested too deeply", slip) from None
    except ValueError:
        raise Faulty("the file holds a number with too many digits", slip) from None


def _without_trailing_commas(text: str) -> str:
    """The text with a space for each trailing comma, so that other slips keep their line and column."""
    return re.sub(_STRING_OR_TRAILING_COMMA, lambda found: " " if found[0] == "," else found[0], text)


class _Object(dict[str, Any]):
    """A JSON object that remembers repeated keys, which a plain dict would silently drop."""

    def __init__(self, pairs: list[tuple[str, Any]]) -> None:
        super().__init__(pairs)
        self.pairs = pairs


def fields(value: object, what: str) -> dict[str, Any]:
    """An object's fields, with the keys in lower case and without spaces around them."""
    if not isinstance(value, dict):
        raise Malformed(f"{what} must be an object in curly brackets, not {quote(value)}")
    found: dict[str, Any] = {}
    for written, item in value.pairs if isinstance(value, _Object) else value.items():
        key = written.strip().casefold()
        if key in found:
            raise Malformed(f"{what} has the key {quote(key)} twice")
        found[key] = item
    return found


def known_fields(
    value: object, what: str, required: Collection[str] = (), optional: Collection[str] = ()
) -> dict[str, Any]:
    """Like `fields`, and refuses a key that is missing or unknown."""
    found, known = fields(value, what), [*required, *optional]
    for key in found:
        if key not in known:
            from difflib import get_close_matches  # Imported late, because only a slip needs it.

            close = get_close_matches(key[:40], known, n=1)
            advice = f"did you mean {quote(close[0])}?" if close else f"the keys are {', '.join(known)}"
            raise Malformed(f"unknown key {quote(key)} in {what}; {advice}")
    for key in required:
        if key not in found:
            raise Malformed(f"{what} lacks the key {quote(key)}")
    return found


def items(value: object, what: str) -> list[Any]:
    if not isinstance(value, list):
        raise Malformed(f"{what} must be a list in square brackets, not {quote(value)}")
    return value


def player_name(value: object) -> str:
    if not isinstance(value, str) or not value.strip():
        raise Faulty(f"a name is text that is not empty, not {quote(value)}", "bad_name")
    name = unicodedata.normalize("NFC", value.strip())
    if len(name) > MAX_NAME_LENGTH:
        raise Faulty(f"the name {quote(name)} is longer than {MAX_NAME_LENGTH} characters", "bad_name")
    if any(unicodedata.category(character) in ("Cc", "Cs", "Zl", "Zp") for character in name):
        raise Faulty(f"the name {quote(name)} holds a control character", "bad_name")
    return name


def deck_from_json(value: object) -> Deck:
    try:
        return Deck.from_counts({card: as_whole(count) for card, count in fields(value, "the deck").items()})
    except Malformed as error:
        raise Faulty(str(error), "bad_deck") from None


def as_whole(value: object) -> Any:
    """7 for 7.0 or "7", as spreadsheets and people write it. The rules refuse anything else."""
    if isinstance(value, str) and (whole := re.fullmatch(r"\s*([0-9]{1,9})(?:\.0{1,2})?\s*", value)):
        return int(whole[1])
    return int(value) if isinstance(value, float) and value.is_integer() else value


def read_deck(path: str | Path) -> Deck:
    return deck_from_json(parse_json(read_bytes(path)))
