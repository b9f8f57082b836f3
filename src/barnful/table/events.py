"""What a change looked like. Events exist only so that a page can animate and speak."""

from dataclasses import dataclass
from typing import Literal

from barnful.rules import Deal, Grabs, Place, Play, Reveal, in_order
from barnful.table.entries import Entry, Reseated, TakenBack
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
    taken: int  # How many cards the placer took.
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


@dataclass(frozen=True, slots=True)
class DealtEvent:
    """A card went to this seat's hand. Events are the same for everybody, so it is not named."""

    seat: int
    type: Literal["dealt"] = "dealt"


@dataclass(frozen=True, slots=True)
class HandedOverEvent:
    """Somebody else has this seat's hand from now on."""

    seat: int
    to: Literal["device", "bot", "host"]
    type: Literal["handed_over"] = "handed_over"


Event = RevealedEvent | PlacedEvent | GrabbedEvent | TakenBackEvent | DealtEvent | HandedOverEvent


def events_of(entry: Entry, before: Ledger, after: Ledger) -> list[Event]:
    was, now = before.game, after.game
    if was.hands:
        return _with_hands(entry, before, after)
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


def _with_hands(entry: Entry, before: Ledger, after: Ledger) -> list[Event]:
    was, now = before.game, after.game
    match entry:
        case Deal() if was.receiver is not None:
            return [DealtEvent(was.receiver)]
        case Play(card, stall) if was.turn is not None:
            return [PlacedEvent(was.turn, card, stall, was.take_with(card, stall))]
        case TakenBack() if now.turn is not None and isinstance(
            undone := before.moves[len(after.moves)], Play
        ):
            return [TakenBackEvent(now.turn, *undone)]
        case Reseated():
            return [HandedOverEvent(each.seat, each.to) for each in after.handovers if each.seq == after.seq]
    return []
