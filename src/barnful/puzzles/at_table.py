"""A puzzle as a page sees it. No host keeps one: each question brings the task and its placings."""

from dataclasses import dataclass, replace
from random import Random

from barnful.puzzles.puzzle import Task
from barnful.rules import Place
from barnful.table.entries import Opened
from barnful.table.ledger import Ledger
from barnful.table.messages import Snapshot
from barnful.table.seats import PICTURES, Seat, Settings
from barnful.table.snapshot import snapshot
from barnful.table.table import Table

_KEY = "player"


@dataclass(frozen=True, slots=True)
class Attempt(Task):
    placings: tuple[int, ...]  # The stalls of the cards that have been placed.


def position(attempt: Attempt) -> Snapshot:
    """The table with the next card open. Its one event is the last placing, if there is any."""
    opened = Opened(attempt.setup(), (Seat(PICTURES[0], holder=_KEY),), _KEY, Settings())
    table, placed = Table(Ledger.replay([opened]), Random()), None
    table.attend({_KEY: 0.0}, 0.0)
    for move in attempt.moves(attempt.placings):
        table.commit([move], 0.0)
        placed = table.events if isinstance(move, Place) else placed
    shown = snapshot(table, _KEY, 0.0)
    return replace(shown, events=placed or (), undo=bool(attempt.placings) and not shown.winners)
