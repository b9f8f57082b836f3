"""What a change looked like. Events exist only so that a page can animate and speak."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, cast

from barnful.rules import Card, Deal, Grab, Grabs, Place, Play, Reveal, in_order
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
    fills: bool  # Whether the card filled the row. In `match`, one that fits no row takes without filling.
    type: Literal["placed"] = "placed"


@dataclass(frozen=True, slots=True)
class GrabbedEvent:
    seat: int
    card: str
    stall: int
    missing: tuple[str, ...]  # Empty if the grab was right.
    gain: int  # Cards won; -1 for a penalty, and 0 if there was nothing to pay it with.
    keeps_card: bool
    outrun: tuple[int, ...]  # The seats that grabbed the same stall, but later.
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


def events_of(entry: Entry, before: Ledger, after: Ledger, calls: Collection[Grab] = ()) -> list[Event]:
    """What an entry looked like. `calls` are all grabs of the open round, also those that came too late."""
    was, now = before.game, after.game
    card, seat = cast(Card, was.card), cast(int, was.turn)
    match entry:
        case Reveal():
            return [RevealedEvent(seat, entry.card)]
        case Place() | Play():
            card = entry.card if isinstance(entry, Play) else card
            row = was.row(entry.stall)
            return [PlacedEvent(seat, card, entry.stall, row.take_with(card), row.is_filled_by(card))]
        case Grabs(grabs):
            return [
                GrabbedEvent(
                    caller,
                    card,
                    stall,
                    missing=in_order(was.row(stall).missing - card.animals),
                    gain=now.scores[caller] - was.scores[caller],
                    keeps_card=now.card is None,
                    outrun=tuple(
                        sorted(call.seat for call in calls if call.stall == stall and call.seat != caller)
                    ),
                )
                for caller, stall in grabs
            ]
        case Deal() if was.receiver is not None:
            return [DealtEvent(was.receiver)]
        case TakenBack():
            option = now.option_of(cast(Place | Play, before.moves[len(after.moves)]))
            return [TakenBackEvent(cast(int, now.turn), option.card, option.stall)]
        case Reseated():
            return [HandedOverEvent(each.seat, each.to) for each in after.handovers if each.seq == after.seq]
    return []
