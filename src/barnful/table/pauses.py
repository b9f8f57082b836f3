"""How long a bot waits, so that a child can follow what has just happened."""

from collections.abc import Sequence
from math import inf

from barnful.table import lessons
from barnful.table.events import Event, GrabbedEvent, PlacedEvent, TakenBackEvent
from barnful.table.ledger import Ledger
from barnful.table.seats import Settings, Tempo

# In seconds, at normal tempo and full pace.
BEFORE_REVEALING = 0.9
FOR_A_FULL_STALL = 3.3
SHOWING = 1.3
AFTER_LOOKING = 0.8
AFTER_GRABS = 2.5
BEFORE_PLAYING = 2.0
# No tempo shortens these four. They are the times to see a card, to enjoy a full stall, to notice a slip and
# to hear the owl out.
LEAST_SHOWING = 1.0
LEAST_FOR_A_FULL_STALL = 3.0
TO_TAKE_BACK = 3.0
FOR_A_SENTENCE = 4.5

STRETCH: dict[Tempo, float] = {"slow": 1.5, "normal": 1.0, "quick": 0.6}


class Pauses:
    """The moments from which a bot's pauses are counted."""

    def __init__(self) -> None:
        self.still_since = 0.0
        self.card_since = 0.0
        self.hurried = False  # For the rest of this turn.
        self._full_at: float | None = None  # When a row was last taken.

    def follow(self, events: Sequence[Event], now: float) -> None:
        """Note a change at the table. The pause for a full stall outlasts people's moves in it."""
        self.still_since = now
        if any(map(_takes_a_row, events)):
            self._full_at, self.hurried = now, False
        elif any(isinstance(event, TakenBackEvent) for event in events):
            self._full_at = None

    def hurry(self) -> None:
        self._full_at, self.hurried = None, True

    def quiet_until(self, settings: Settings) -> float:
        """When the scene of the latest full stall is over. No bot moves or grabs before that."""
        if self._full_at is None:
            return -inf
        length = max(FOR_A_FULL_STALL * STRETCH[settings.tempo], LEAST_FOR_A_FULL_STALL)
        return self._full_at + length * settings.pace

    def end(self, ledger: Ledger, events: Sequence[Event], look_until: float | None) -> float:
        """When the bot on turn moves. `look_until` is given while its card may still be grabbed."""
        settings = ledger.settings
        stretch = 0.0 if self.hurried else STRETCH[settings.tempo]
        since = self.still_since if look_until is None else max(self.still_since, look_until)
        end = max(since + _pause(ledger, events) * stretch * settings.pace, self.quiet_until(settings))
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


def _takes_a_row(event: Event) -> bool:
    if isinstance(event, GrabbedEvent):
        return not event.missing
    return isinstance(event, PlacedEvent) and event.taken > 0


def _were_grabs(events: Sequence[Event]) -> bool:
    return any(isinstance(event, GrabbedEvent) for event in events)


def _pause(ledger: Ledger, events: Sequence[Event]) -> float:
    if _were_grabs(events):
        return AFTER_GRABS
    if ledger.game.card is not None:
        return AFTER_LOOKING if ledger.game.phase == "grab" else 0.0
    return BEFORE_PLAYING if ledger.game.phase == "play" else BEFORE_REVEALING
