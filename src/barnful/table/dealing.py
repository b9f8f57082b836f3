"""Which card comes next, and the deals that a table makes by itself.

Deals are saved together with the entry that makes them due, so nobody ever sees a half-dealt table.
"""

from collections.abc import Sequence
from functools import reduce
from random import Random

from barnful.rules import Card, Deal
from barnful.table import lessons
from barnful.table.entries import Entry, Opened
from barnful.table.ledger import Ledger


def top_card(ledger: Ledger, rng: Random) -> Card:
    if ledger.coming:
        return ledger.coming[0]
    return lessons.next_card(ledger.game) if ledger.settings.lesson else ledger.game.unseen.draw(rng)


def is_due(ledger: Ledger) -> bool:
    """Whether to deal now.

    Dealing waits until every seat is taken, or one person could join each seat in turn and see all hands.
    """
    return ledger.game.phase == "deal" and not ledger.is_waiting


def with_deals(ledger: Ledger, entries: Sequence[Entry], rng: Random) -> list[Entry]:
    """The entries, and then the deals that are due after them. An illegal move among them raises."""
    whole, ledger = list(entries), reduce(Ledger.after, entries, ledger)
    while is_due(ledger):
        whole.append(Deal(top_card(ledger, rng)))
        ledger = ledger.after(whole[-1])
    return whole


def first_entries(opened: Opened, rng: Random) -> list[Entry]:
    return [opened, *with_deals(Ledger.replay([opened]), (), rng)]
