"""What a change looked like. Events exist only so that a page can animate and speak."""

from dataclasses import dataclass
from typing import Literal

from barnful.rules import Grabs, Place, Reveal, in_order
from barnful.table.entries import Entry, TakenBack
from barnful.table.ledger import Ledger


@dataclass(frozen=True, slots=True)
class RevealedEvent:
    seat: int
    card: str
    type: Literal["revealed"] = "revealed"


@dataclass(frozen=True, slots=True)
class PlacedEvent:
    seat: int
    card: str
    stall: int
    taken: int  # How many cards the placer took: 0 unless the row was full.
    type: Literal["placed"] = "placed"


@dataclass(frozen=True, slots=True)
class GrabbedEvent:
    seat: int
    card: str
    stall: int
    missing: tuple[str, ...]  # Empty if the grab was right.
    gain: int  # Cards won; -1 for a penalty, and 0 if there was nothing to pay it with.
    keeps_card: bool
    type: Literal["grabbed"] = "grabbed"


@dataclass(frozen=True, slots=True)
class TakenBackEvent:
    """The placing whose card is open again, however many moves went with it."""

    seat: int
    card: str
    stall: int
    type: Literal["taken_back"] = "taken_back"


Event = RevealedEvent | PlacedEvent | GrabbedEvent | TakenBackEvent


def events_of(entry: Entry, before: Ledger, after: Ledger) -> list[Event]:
    was, now = before.game, after.game
    about = now if was.card is None or isinstance(entry, TakenBack) else was
    card, seat = about.card, about.turn
    if card is None or seat is None:
        return []
    match entry:
        case Reveal():
            return [RevealedEvent(seat, card)]
        case Place(stall):
            return [PlacedEvent(seat, card, stall, was.row(stall).take_with(card))]
        case Grabs(grabs):
            return [
                GrabbedEvent(
                    caller,
                    card,
                    stall,
                    missing=in_order(was.row(stall).missing - card.animals),
                    gain=now.scores[caller] - was.scores[caller],
                    keeps_card=now.card is None,
                )
                for caller, stall in grabs
            ]
        case TakenBack() if isinstance(undone := before.moves[len(after.moves)], Place):
            return [TakenBackEvent(seat, card, undone.stall)]
    return []
