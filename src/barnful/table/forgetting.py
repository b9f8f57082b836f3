"""Takes a seat's name out of a saved log. This is the only change that is ever made to a saved entry.

It works on the entries' JSON, so it needs no replay, and leaves all else as an earlier release wrote it.
"""

import json
from collections.abc import Sequence
from typing import Any

from barnful.table.ledger import Ledger
from barnful.table.refusal import Refusal


def check_may_forget(ledger: Ledger, key: str, seat: int) -> None:
    """Allow it to the host, to the seat's holder, and to one who has left the seat while it stands free."""
    if key not in (ledger.seat(seat).holder, ledger.host) and (seat, key) not in ledger.leavers:
        raise Refusal("forbidden", "only the host, or the seat's own player, can take its name away")


def without_name(log: Sequence[str], seat: int) -> dict[int, str]:
    """Return the new text of each entry that names this seat, by the entry's index in the log."""
    rewritten = {}
    for index, text in enumerate(log):
        entry = json.loads(text)
        saved = _seat_in(entry, seat)
        if saved.get("name") is not None:
            saved["name"] = None
            rewritten[index] = json.dumps(entry, separators=(",", ":"))
    return rewritten


def _seat_in(entry: Any, seat: int) -> dict[str, Any]:
    match entry:
        case {"kind": "opened", "seats": list(seats)} if 0 <= seat < len(seats):
            return seats[seat] if isinstance(seats[seat], dict) else {}
        case {"kind": "reseated", "number": number, "seat": dict(saved)} if number == seat:
            return saved
    return {}
