"""How long a bot waits, so that a child can follow what has just happened. In seconds, at full pace."""

from collections.abc import Sequence

from barnful.table.events import Event, GrabbedEvent, PlacedEvent
from barnful.table.ledger import Ledger

BEFORE_REVEALING = 1.5
BEFORE_PLACING = 2.2
AFTER_LOOKING = 0.8
FOR_A_TAKE_BACK = 1.8
FOR_A_FULL_STALL = 2.4
FOR_EACH_GRAB = 4.2
FOR_A_LESSON = 2.5


def bot_pause(ledger: Ledger, events: Sequence[Event]) -> float:
    pause = {"draw": BEFORE_REVEALING, "grab": AFTER_LOOKING}.get(ledger.game.phase, BEFORE_PLACING)
    if (placer := ledger.last_placer) and placer.bot is None:
        pause += FOR_A_TAKE_BACK
    if ledger.settings.lesson and ledger.game.card:
        pause += FOR_A_LESSON
    for event in events:
        if isinstance(event, GrabbedEvent):
            pause += FOR_EACH_GRAB
        elif isinstance(event, PlacedEvent) and event.taken:
            pause += FOR_A_FULL_STALL
    return pause * ledger.settings.pace
