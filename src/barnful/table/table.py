"""A table decides what may happen and when.

Its methods only propose entries. The Session has them saved and then calls `commit`, so a failed save leaves
the game as it was. What is never saved changes at once: clocks, grabs that are not yet judged, who is
connected or learning, and which bot is thinking. Times are seconds on any steady clock.
"""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from random import Random
from typing import NamedTuple, cast

from barnful import bots, coach
from barnful.bots.reactions import without_filling
from barnful.bots.stand_in import STAND_IN
from barnful.rules import (
    Choice,
    Game,
    Grab,
    Grabs,
    IllegalMove,
    Malformed,
    Place,
    Play,
    Reveal,
    View,
    move_of,
)
from barnful.table import dealing, grabbing, hand_lessons, lessons
from barnful.table.entries import Entry, Reseated
from barnful.table.events import Event, GrabbedEvent, events_of
from barnful.table.ledger import Ledger
from barnful.table.messages import GrabCommand
from barnful.table.pauses import Pauses
from barnful.table.questions import BotQuestion
from barnful.table.refusal import Refusal
from barnful.table.round import Round
from barnful.table.seats import Seat
from barnful.table.stand_ins import StandIns

COUNTDOWN = 3.0
MAX_REACTION_MS = 2**31
# All tables share one object for each such move, which saves memory and makes their lists quicker to copy.
_reveal, _place = cache(Reveal), cache(Place)


class BotTurn(NamedTuple):
    bot: str
    view: View
    skill: float | None = None


class Table:
    def __init__(self, ledger: Ledger, rng: Random, own_bots: Collection[str] = ()) -> None:
        self.ledger = ledger
        self.stand_ins = StandIns(own_bots)
        self.events: tuple[Event, ...] = ()
        self.follows = ledger.seq  # The `seq` before the change that `events` describe.
        self.asked: BotQuestion | None = None  # While a bot thinks about this elsewhere, its move is not due.
        self.round: Round | None = None
        self.countdown_until: float | None = None
        self.learners: set[str] = set()  # The keys that are at a lesson.
        self.sleepers: set[str] = set()  # The keys whose day is over.
        self.present: Mapping[str, float] = {}  # Each connected key's round trip. `attend` sets it.
        self._rng = rng
        self._pauses = Pauses()

    def attend(self, present: Mapping[str, float], now: float) -> bool:
        """Say who is connected: each key with its round trip. Returns whether somebody came or went."""
        someone_came = not present.keys() <= self.present.keys()
        changed = someone_came or len(present) != len(self.present)
        self.present = present
        if someone_came:
            self._pauses.still_since = self._pauses.card_since = now
            self.countdown_until = None
        if self.round and not present:
            self.round.plans.clear()
            if self.ledger.settings.lesson and not self.round.calls:
                # The round begins anew later, because the partner has lost the grab that the owl announced.
                self.round = None
        self._settle_countdown(now)
        return changed

    def is_away(self, seat: Seat) -> bool:
        return seat.holder is not None and seat.holder not in self.present

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats whose absence holds the game up: the one on turn, or any before a bot shows a card."""
        ledger = self.ledger
        away = [number for number, seat in enumerate(ledger.seats) if self.is_away(seat)]
        if not away or (turn := ledger.game.turn) is None or ledger.is_waiting:
            return ()
        needs_all = ledger.seats[turn].bot is not None and ledger.game.phase in ("draw", "play")
        return tuple(number for number in away if needs_all or number == turn)

    @property
    def placeable(self) -> Game | None:
        """The game in which a card may be placed or played now, if one may."""
        game = self.ledger.game
        if self.ledger.is_waiting:
            return None
        if self.round and self.round.allows_placing:
            return game.grab()
        return game if game.phase in ("place", "play") else None

    @property
    def may_hurry(self) -> bool:
        """Whether a bot is on turn, and is only pausing."""
        return not self._pauses.hurried and self._bot_moves_at is not None

    def is_quiet(self, now: float) -> bool:
        """Whether the bots are keeping still for a row that has just been taken."""
        return now < self._pauses.quiet_until(self.ledger.settings)

    def hurry(self) -> bool:
        """End the pauses of the bot on turn. Returns whether there were any."""
        if hurries := self.may_hurry:
            self._pauses.hurry()
        return hurries

    def check_move(self, key: str, from_hand: bool) -> None:
        """Refuse a move that the mode does not have, or that is not this key's to make."""
        game = self.ledger.game
        if from_hand != bool(game.hands):
            raise IllegalMove(
                f"nobody holds cards in {game.mode}: send draw, and then place"
                if from_hand
                else f"in {game.mode} the table deals by itself: send play, with a card from the hand"
            )
        self._check_turn(key)

    def revealing(self) -> list[Entry]:
        if self.ledger.game.phase != "draw":
            raise IllegalMove("a card is open already")
        return [_reveal(dealing.top_card(self.ledger, self._rng))]

    def putting(self, move: Place | Play) -> list[Entry]:
        """The entries that put a card in a stall, with the deal after it or the round of grabs before it."""
        game = self.ledger.game
        if isinstance(move, Play):
            if game.phase == "play" and move.card not in (hand := game.view(game.turn).hand):
                raise IllegalMove(f"that card is not in the hand: this seat holds {', '.join(hand)}")
            return dealing.with_deals(self.ledger, [move], self._rng)
        if game.phase != "grab":
            game.place(move.stall)
            return [_place(move.stall)]
        game.row(move.stall)
        if (placeable := self.placeable) is None:
            raise Refusal("too_early", "everybody is still looking or grabbing")
        placeable.place(move.stall)
        return [Grabs(), move]

    def view_for_hint(self, key: str) -> View:
        self._check_turn(key)
        game = self.ledger.game
        if not self.ledger.settings.hints:
            raise Refusal("forbidden", "the host has turned hints off")
        if not coach.has_hint(game):
            raise Refusal("illegal", "hints are for a card to place or play, and not where there are grabs")
        return game.view(game.turn)

    @property
    def next_deadline(self) -> float | None:
        """When `advance` has something to do."""
        if dealing.is_due(self.ledger):  # A deal is left over only in a log that came from elsewhere.
            return 0.0
        times = (self.countdown_until, self.round.next_deadline if self.round else None, self._bot_moves_at)
        return min(due) if (due := [time for time in times if time is not None]) else None

    def bot_to_place(self, now: float) -> BotTurn | None:
        """The bot that is due to place, if any. A caller may think for it elsewhere."""
        mover, game, due = self.ledger.mover, self.placeable, self._bot_moves_at
        if due is None or now < due or game is None or mover is None or mover.bot is None:
            return None
        bot = STAND_IN if self.stand_ins.why(cast(int, game.turn), mover) else mover.bot
        return BotTurn(bot, game.view(game.turn), mover.skill)

    def advance(self, now: float, answer: Choice | None = None) -> list[Entry]:
        """Do what is due. `answer` is the choice that the caller has found for `bot_to_place`."""
        if dealing.is_due(self.ledger):
            return dealing.with_deals(self.ledger, (), self._rng)
        was_due = self.bot_to_place(now) is not None
        if self.countdown_until is not None and now >= self.countdown_until:
            self._open_round(now)
        if self.round:
            self.round.advance(now, self._round_trips())
            if self.round.is_settled(now):
                return [self.round.result()]
        if turn := self.bot_to_place(now):
            # A turn that has only just come up waits for the next call, so that the caller can think for it.
            return self._bot_moving(*turn, answer) if was_due else []
        due = self._bot_moves_at
        return self.revealing() if due is not None and now >= due else []

    def commit(self, entries: Sequence[Entry], now: float) -> None:
        if not entries:
            return
        events: list[Event] = []
        self.follows, self.asked, mover = self.ledger.seq, None, self.ledger.mover
        calls = [call.grab for call in self.round.calls.values()] if self.round else ()
        for entry in entries:
            before, self.ledger = self.ledger, self.ledger.after(entry)
            events += events_of(entry, before, self.ledger, calls)
            if isinstance(entry, Reseated):
                self.stand_ins.failed.pop(entry.number, None)
            previous, mover = mover, self.ledger.mover
            if mover is not previous:
                self._pauses.hurried = False
                self._pauses.card_since = now
            elif isinstance(entry, Reveal):
                self._pauses.card_since = now
        self.events = tuple(events)
        self._pauses.follow(events, now)
        if self.ledger.game.phase != "grab" or self.ledger.is_waiting:
            self.round = self.countdown_until = None
            return
        if isinstance(entries[-1], Reveal):
            self._open_round(now)
        elif self.round and isinstance(entries[-1], Reseated):
            self.round.plans.pop(entries[-1].number, None)
        self._settle_countdown(now)

    def _settle_countdown(self, now: float) -> None:
        """A card whose round was lost, to a restart or an empty seat, is shown again after a countdown."""
        lost = self.ledger.game.phase == "grab" and self.round is None
        if not lost or not self.present or self.ledger.is_waiting:
            self.countdown_until = None
        elif self.countdown_until is None:
            self.countdown_until = now + COUNTDOWN

    def _open_round(self, now: float) -> None:
        quiet = self._pauses.quiet_until(self.ledger.settings) - now
        self.round = grabbing.open_round(self.ledger, now, quiet, self._rng)
        self.countdown_until, self._pauses.card_since = None, now

    def _round_trips(self) -> list[float]:
        return [self.present.get(seat.holder or "", 0.0) for seat in self.ledger.seats]

    @property
    def _bot_moves_at(self) -> float | None:
        ledger, mover = self.ledger, self.ledger.mover
        if mover is None or mover.bot is None or not self.present or ledger.is_waiting:
            return None
        if self.asked or self.waiting_for:
            return None
        if ledger.game.phase == "grab":
            if not self.round or not self.round.allows_placing or ledger.game.turn in self.round.plans:
                return None
            return self._pauses.end(ledger, self.events, self.round.look_until)
        return self._pauses.end(ledger, self.events, None)

    def _bot_moving(self, bot: str, view: View, skill: float | None, choice: Choice | None) -> list[Entry]:
        if self.ledger.settings.lesson:
            option = (lessons if view.card else hand_lessons).option_to_use(view)
            return self.putting(move_of(view.choice_of(option)))
        if choice is None:
            choice = (bots.get(bot) if skill is None else bots.at_skill(skill))(view, self._rng)
        if view.variant.grabs and not any(
            isinstance(event, GrabbedEvent) and event.seat == view.seat and not event.missing
            for event in self.events
        ):
            choice = without_filling(view, cast(int, choice), self._rng)
        return self.putting(move_of(choice))

    def _check_turn(self, key: str) -> None:
        mover = self.ledger.mover
        if mover is None:
            raise Refusal("illegal", "the game is over")
        if mover.holder != key:
            raise Refusal("not_your_turn", "it is another seat's turn")
        if self.ledger.is_waiting:
            raise Refusal("too_early", "a seat is still free")

    def grab(self, key: str, command: GrabCommand, now: float) -> None:
        """Note a grab in the open round. It becomes part of a move when the round closes."""
        game = self.ledger.game
        game.row(command.stall)
        if not 0 <= command.reaction_ms <= MAX_REACTION_MS:
            raise Malformed(f"reaction_ms is from 0 to {MAX_REACTION_MS}")
        if self.ledger.seat(command.seat).holder != key:
            raise Refusal("not_your_turn", "that seat is not yours")
        if not game.variant.grabs:
            raise IllegalMove(f"there is no grabbing in {game.mode}")
        if command.card_no != game.card_no:
            raise Refusal("stale", "that is not the latest card")
        if game.card_no and game.phase != "grab":
            raise Refusal("too_late", "this card's grabs have been judged")
        if self.round is None:
            raise Refusal("too_early", "no card is showing")
        if command.seat in self.round.calls:
            raise Refusal("too_late", "a seat's first grab stands")
        grab = Grab(command.seat, command.stall)
        self.round.grab(grab, command.reaction_ms / 1000, now, self._round_trips())
        if answer := grabbing.following(self.ledger, grab):
            self.round.follow(answer, grab.seat, now, self._round_trips())
