"""How long a bot waits, so that a child can follow what has just happened."""

from collections.abc import Sequence

from barnful.table import lessons
from barnful.table.events import Event, GrabbedEvent, PlacedEvent
from barnful.table.ledger import Ledger
from barnful.table.seats import Tempo

# In seconds, at normal tempo and full pace.
BEFORE_REVEALING = 0.9
FOR_A_FULL_STALL = 0.7
SHOWING = 1.3
AFTER_LOOKING = 0.8
AFTER_GRABS = 3.0
BEFORE_PLAYING = 2.0
FOR_A_TAKE = 2.0
# No tempo shortens these three. They are the times to see a card, to notice a slip and to hear the owl out.
LEAST_SHOWING = 1.0
TO_TAKE_BACK = 3.5
FOR_A_SENTENCE = 4.5

STRETCH: dict[Tempo, float] = {"slow": 1.5, "normal": 1.0, "quick": 0.6}


class Pauses:
    """The moments from which a bot's pauses are counted."""

    def __init__(self) -> None:
        self.still_since = 0.0
        self.card_since = 0.0
        self.hurried = False  # For the rest of this turn.

    def end(self, ledger: Ledger, events: Sequence[Event], look_until: float | None) -> float:
        """When the bot on turn moves. `look_until` is given while its card may still be grabbed."""
        settings = ledger.settings
        stretch = 0.0 if self.hurried else STRETCH[settings.tempo]
        since = self.still_since if look_until is None else max(self.still_since, look_until)
        end = since + _pause(ledger, events) * stretch * settings.pace
        if ledger.game.phase == "play":
            return max(end, self.card_since + self._least_before_playing(ledger) * settings.pace)
        if ledger.game.card is None:
            return end
        showing = max(SHOWING * stretch, LEAST_SHOWING)
        if settings.lesson and not self.hurried:
            showing = FOR_A_SENTENCE * max(stretch, 1.0)
            # The owl speaks again after a round of grabs, and a learner who is to grab needs longer to look.
            if _were_grabs(events) or lessons.stall_to_grab(ledger.game):
                end += showing * settings.pace
        return max(end, self.card_since + showing * settings.pace)

    def _least_before_playing(self, ledger: Ledger) -> float:
        """The shortest wait before a bot plays. Its play ends a person's chance to take her own back."""
        if self.hurried:
            return LEAST_SHOWING
        if ledger.settings.lesson:
            return FOR_A_SENTENCE * max(STRETCH[ledger.settings.tempo], 1.0) + LEAST_SHOWING
        return TO_TAKE_BACK if ledger.last_placing else LEAST_SHOWING


def _were_grabs(events: Sequence[Event]) -> bool:
    return any(isinstance(event, GrabbedEvent) for event in events)


def _pause(ledger: Ledger, events: Sequence[Event]) -> float:
    if _were_grabs(events):
        return AFTER_GRABS
    if ledger.game.card is not None:
        return AFTER_LOOKING if ledger.game.phase == "grab" else 0.0
    filled = any(isinstance(event, PlacedEvent) and event.taken for event in events)
    if ledger.game.phase == "play":
        return BEFORE_PLAYING + FOR_A_TAKE * filled
    return BEFORE_REVEALING + FOR_A_FULL_STALL * filled
