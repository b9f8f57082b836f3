"""How long a table's log may grow, and who may use how much of it.

A game's moves, a joining and the rematch are always saved, because each can happen only so often. The limits
are for what can be repeated: introducing oneself, taking back, leaving, and the host's changes.
"""

from barnful.table.ledger import Ledger
from barnful.table.refusal import Refusal
from barnful.table.seating import seats_of

# A guest's share. It belongs to the seat, so coming back with a new token does not renew it.
MAX_EXTRA_ENTRIES = 1000
# The whole log's length. The host's limit is higher by more than the longest game, so guests cannot reach it.
MAX_ENTRIES_FOR_GUESTS = 10_000
MAX_ENTRIES_FOR_THE_HOST = 12_000


def check_log_has_room(ledger: Ledger, key: str) -> None:
    """Refuse this key a change that brings the game no nearer to its end, if it has had its share."""
    is_host = key == ledger.host
    if ledger.seq >= (MAX_ENTRIES_FOR_THE_HOST if is_host else MAX_ENTRIES_FOR_GUESTS):
        message = "this table has been changed too often; the game can only be played out"
        raise Refusal("illegal", message, "log_full")
    if not is_host and any(ledger.extra_entries[seat] >= MAX_EXTRA_ENTRIES for seat in seats_of(ledger, key)):
        message = "this seat has been changed too often; it can only play on, until the host hands it over"
        raise Refusal("illegal", message, "log_full")
