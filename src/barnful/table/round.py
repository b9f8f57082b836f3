"""One card's round of grabs: who was in time, and who was first. The rules judge the result."""

from collections.abc import Mapping, Sequence, Set
from typing import NamedTuple

from barnful.bots.reactions import PlannedGrab
from barnful.rules import Game, Grab, Grabs

# All times are in seconds.
MAX_ROUND_TRIP = 0.5
DRAWING_ALLOWANCE = 0.1  # For a device to draw the card and report the touch.
GRACE = 0.5
JUST_AFTER = 0.3


def is_worth_a_look(game: Game) -> bool:
    """Whether the open card has a looking time: some row lacks no more animals than the card shows.

    The test counts animals and does not compare them, so a looking time does not tell that a row is full.
    """
    card = game.card
    return (
        game.phase == "grab" and card is not None and min(row.room for row in game.rows) <= len(card.animals)
    )


class TimedGrab(NamedTuple):
    time: float  # The reaction less the head start.
    grab: Grab


class Round:
    def __init__(
        self,
        now: float,
        look: float,
        head_starts: Sequence[float],
        people: Set[int],
        plans: Mapping[int, PlannedGrab],
        right: Sequence[int],
    ) -> None:
        """`people` holds the seats that are no bots, and `right` the stalls that the card would fill."""
        self.shown_at = now
        self.look_until = now + look
        self.looking = self.look_until > now
        self.calls: dict[int, TimedGrab] = {}  # By seat, in the order of arrival.
        self.plans = dict(plans)
        self._head_starts, self._people, self._right = head_starts, people, right
        self._all_in_at: float | None = None  # When any grab that could beat the calls so far has arrived.

    @property
    def closes_at(self) -> float | None:
        """When the round is judged. After only wrong grabs, the others keep their whole looking time."""
        if self._all_in_at is None:
            return None
        is_found = any(call.grab.stall in self._right for call in self.calls.values())
        if is_found or (self._people <= self.calls.keys() and not self.plans):
            return self._all_in_at
        return max(self._all_in_at, self.look_until)

    @property
    def allows_placing(self) -> bool:
        return not self.looking and not self.calls

    @property
    def next_deadline(self) -> float | None:
        times = [self.shown_at + plan.delay for plan in self.plans.values()]
        if self.looking:
            times.append(self.look_until)
        if self.closes_at is not None:
            times.append(self.closes_at)
        return min(times, default=None)

    def grab(self, grab: Grab, claim: float, now: float, round_trips: Sequence[float]) -> None:
        """Note a grab. The device's claim is believed unless the host's own clock shows it too good."""
        trips = [min(trip, MAX_ROUND_TRIP) for trip in round_trips]
        elapsed, head_start = now - self.shown_at, self._head_starts[grab.seat]
        reaction = max(claim, elapsed - trips[grab.seat] - DRAWING_ALLOWANCE)
        self.calls[grab.seat] = TimedGrab(reaction - head_start, grab)
        # The reaction is capped at the time since the reveal, so a huge claim cannot hold the table up.
        to_beat = min(reaction, elapsed) - head_start
        slowest = max(
            start + trips[seat] for seat, start in enumerate(self._head_starts) if seat != grab.seat
        )
        self._all_in_at = max(self._all_in_at or now, now + GRACE, self.shown_at + to_beat + GRACE + slowest)

    def follow(self, grab: Grab, leader: int, now: float, round_trips: Sequence[float]) -> None:
        """Note a bot's grab as just slower than the leader's, in place of any other that it had in mind."""
        self.plans.pop(grab.seat, None)
        self.grab(grab, self.calls[leader].time + self._head_starts[grab.seat] + JUST_AFTER, now, round_trips)

    def advance(self, now: float, round_trips: Sequence[float]) -> None:
        self.looking = now < self.look_until
        for seat, plan in list(self.plans.items()):
            if self.shown_at + plan.delay <= now:
                del self.plans[seat]
                self.grab(Grab(seat, plan.stall), plan.delay, self.shown_at + plan.delay, round_trips)

    def is_settled(self, now: float) -> bool:
        return self.closes_at is not None and now >= self.closes_at

    def result(self) -> Grabs:
        return Grabs.fastest(self.calls.values())
