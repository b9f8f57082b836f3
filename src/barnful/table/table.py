"""A table decides what may happen and when.

`handle` and `advance` only propose entries. The Session has them saved and then calls `commit`,
so a failed save leaves the table as it was. Times are seconds on any steady clock.
"""

from collections.abc import Collection, Mapping, Sequence
from random import Random
from typing import NamedTuple, cast

from barnful import bots, coach
from barnful.bots.reactions import without_filling
from barnful.bots.stand_in import STAND_IN
from barnful.rules import Card, Game, Grab, Grabs, IllegalMove, Malformed, Place, Play, Reveal, View
from barnful.table import dealing, grabbing, hand_lessons, lessons, take_backs
from barnful.table.entries import Continued, Entry, Reseated
from barnful.table.events import Event, GrabbedEvent, events_of
from barnful.table.hosting import hosting
from barnful.table.ledger import Ledger
from barnful.table.messages import (
    Command,
    DrawCommand,
    FinishCommand,
    GrabCommand,
    HandOverCommand,
    HurryCommand,
    PlaceCommand,
    PlayCommand,
    RematchCommand,
    RewindCommand,
    SettingsCommand,
    UndoCommand,
)
from barnful.table.opening import new_table_id
from barnful.table.pauses import Pauses
from barnful.table.questions import Choice
from barnful.table.refusal import Refusal
from barnful.table.round import Round
from barnful.table.seats import Seat
from barnful.table.stand_ins import StandIns

COUNTDOWN = 3.0
MAX_REACTION_MS = 2**31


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
        self.bot_is_thinking = False  # Elsewhere. Its move is not due until the answer is back.
        self.round: Round | None = None
        self.countdown_until: float | None = None
        self._rng = rng
        self._present: Mapping[str, float] = {}
        self._pauses = Pauses()

    def attend(self, present: Mapping[str, float], now: float) -> bool:
        """Say who is connected: each key with its round trip. Returns whether somebody came or went."""
        someone_came = not present.keys() <= self._present.keys()
        changed = someone_came or len(present) != len(self._present)
        self._present = present
        if someone_came:
            self._pauses.still_since = self._pauses.card_since = now
            self.countdown_until = None
        if self.round and not present:
            self.round.plans.clear()
            if self.ledger.settings.lesson and not self.round.calls:
                self.round = None  # It begins anew, or the partner would not grab as the owl has said.
        self._settle_countdown(now)
        return changed

    def is_away(self, seat: Seat) -> bool:
        return seat.holder is not None and seat.holder not in self._present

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

    def handle(self, key: str, command: Command, now: float) -> list[Entry]:
        """The entries that the command leads to: none for a hurry, or a grab, which is not yet a move."""
        try:
            if isinstance(command, GrabCommand):
                self._grab(key, command, now)
                return []
            self._check_seq(command.seq)
            match command:
                case DrawCommand():
                    self._check_move(key, from_hand=False)
                    return self._revealing()
                case PlaceCommand(stall):
                    self._check_move(key, from_hand=False)
                    return self._placing(stall)
                case PlayCommand(card, stall):
                    self._check_move(key, from_hand=True)
                    return self._playing(card, stall)
                case UndoCommand():
                    return [take_backs.undoing(self.ledger, key)]
                case RewindCommand():
                    return [take_backs.rewinding(self.ledger, key)]
                case HurryCommand():
                    self._pauses.hurried |= self.may_hurry
                    return []
                case RematchCommand():
                    return self._continuing()
                case FinishCommand() | HandOverCommand() | SettingsCommand():
                    return dealing.with_deals(self.ledger, [hosting(self.ledger, key, command)], self._rng)
        except Malformed as error:
            raise Refusal("malformed", str(error)) from None
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None

    def view_for_hint(self, key: str, seq: int) -> View:
        self._check_seq(seq)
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
        if dealing.is_due(self.ledger):  # Only in a log that this table has not written itself.
            return 0.0
        times = (self.countdown_until, self.round.next_deadline if self.round else None, self._bot_moves_at)
        return min((time for time in times if time is not None), default=None)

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
        return self._revealing() if due is not None and now >= due else []

    def commit(self, entries: Sequence[Entry], now: float) -> None:
        if not entries:
            return
        events: list[Event] = []
        self.follows = self.ledger.seq
        for entry in entries:
            before, self.ledger = self.ledger, self.ledger.after(entry)
            events += events_of(entry, before, self.ledger)
            if isinstance(entry, Reseated):
                self.stand_ins.failed.pop(entry.number, None)
            if before.mover is not self.ledger.mover:
                self._pauses.hurried = False
                self._pauses.card_since = now
            elif isinstance(entry, Reveal):
                self._pauses.card_since = now
        self.events, self._pauses.still_since = tuple(events), now
        if self.ledger.game.phase != "grab" or self.ledger.is_waiting:
            self.round = None
        elif isinstance(entries[-1], Reveal):
            self._open_round(now)
        elif self.round and isinstance(entries[-1], Reseated):
            self.round.plans.pop(entries[-1].number, None)
        self._settle_countdown(now)

    def _settle_countdown(self, now: float) -> None:
        """A card whose round was lost, to a restart or an empty seat, is shown again after a countdown."""
        lost = self.ledger.game.phase == "grab" and self.round is None
        if not lost or not self._present or self.ledger.is_waiting:
            self.countdown_until = None
        elif self.countdown_until is None:
            self.countdown_until = now + COUNTDOWN

    def _open_round(self, now: float) -> None:
        self.round = grabbing.open_round(self.ledger, now, self._rng)
        self.countdown_until, self._pauses.card_since = None, now

    def _round_trips(self) -> list[float]:
        return [self._present.get(seat.holder or "", 0.0) for seat in self.ledger.seats]

    @property
    def _bot_moves_at(self) -> float | None:
        ledger, mover = self.ledger, self.ledger.mover
        if mover is None or mover.bot is None or not self._present or ledger.is_waiting:
            return None
        if self.bot_is_thinking or self.waiting_for:
            return None
        if ledger.game.phase == "grab":
            if not self.round or not self.round.allows_placing or ledger.game.turn in self.round.plans:
                return None
            return self._pauses.end(ledger, self.events, self.round.look_until)
        return self._pauses.end(ledger, self.events, None)

    def _bot_moving(self, bot: str, view: View, skill: float | None, choice: Choice | None) -> list[Entry]:
        if self.ledger.settings.lesson:
            if view.hands:
                return self._playing(*hand_lessons.play_to_make(view))
            return self._placing(lessons.stall_to_use(view))
        if choice is None:
            choice = (bots.get(bot) if skill is None else bots.at_skill(skill))(view, self._rng)
        if isinstance(choice, tuple):
            return self._playing(*choice)
        overlooked = view.variant.grabs and not any(
            isinstance(event, GrabbedEvent) and event.seat == view.seat and not event.missing
            for event in self.events
        )
        return self._placing(without_filling(view, choice, self._rng) if overlooked else choice)

    def _check_seq(self, seq: int) -> None:
        if seq != self.ledger.seq:
            raise Refusal("stale", "the table has moved on")

    def _check_move(self, key: str, from_hand: bool) -> None:
        game = self.ledger.game
        if from_hand and not game.hands:
            raise IllegalMove(f"nobody holds cards in {game.mode}: send draw, and then place")
        if game.hands and not from_hand:
            raise IllegalMove(
                f"in {game.mode} the table deals by itself: send play, with a card from the hand"
            )
        self._check_turn(key)

    def _check_turn(self, key: str) -> None:
        mover = self.ledger.mover
        if mover is None:
            raise Refusal("illegal", "the game is over")
        if mover.holder != key:
            raise Refusal("not_your_turn", "it is another seat's turn")
        if self.ledger.is_waiting:
            raise Refusal("too_early", "a seat is still free")

    def _revealing(self) -> list[Entry]:
        if self.ledger.game.phase != "draw":
            raise IllegalMove("a card is open already")
        return [Reveal(dealing.top_card(self.ledger, self._rng))]

    def _playing(self, card: str, stall: int) -> list[Entry]:
        game, play = self.ledger.game, Play(Card(card), stall)
        if game.phase == "play" and play.card not in (hand := game.view(game.turn).hand):
            raise IllegalMove(f"that card is not in the hand: this seat holds {', '.join(hand)}")
        return dealing.with_deals(self.ledger, [play], self._rng)

    def _placing(self, stall: int) -> list[Entry]:
        game = self.ledger.game
        game.row(stall)
        if game.phase != "grab":
            game.place(stall)
            return [Place(stall)]
        if (placeable := self.placeable) is None:
            raise Refusal("too_early", "everybody is still looking or grabbing")
        placeable.place(stall)
        return [Grabs(), Place(stall)]

    def _grab(self, key: str, command: GrabCommand, now: float) -> None:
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

    def _continuing(self) -> list[Entry]:
        if not self.ledger.game.over:
            raise Refusal("too_early", "the game is not over")
        return [] if self.ledger.next else [Continued(new_table_id(self._rng))]
