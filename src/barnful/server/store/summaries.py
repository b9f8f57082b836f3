"""What a list of the unfinished games says of each table."""

import json
from typing import NamedTuple

from barnful.table.ledger import Ledger


class Unfinished(NamedTuple):
    mode: str
    cards_left: int
    players: list[str]


class Summary(NamedTuple):
    """A row of `schema.summaries`."""

    table_id: str
    seq: int
    unfinished: str | None

    @classmethod
    def of(cls, table_id: str, ledger: Ledger) -> "Summary":
        game = ledger.game
        if game.over or ledger.settings.lesson:
            return cls(table_id, ledger.seq, None)
        told = Unfinished(game.mode, len(game.unseen), [seat.label for seat in ledger.seats])
        return cls(table_id, ledger.seq, json.dumps(told))


def read_unfinished(text: str) -> Unfinished:
    return Unfinished(*json.loads(text))


class Listed(NamedTuple):
    table_id: str
    host: str
    played_at: int
    is_summarised: bool  # If not, only a replay can tell whether it is unfinished.
    unfinished: str | None
