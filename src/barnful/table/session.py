"""One table as its host sees it. A host brings time, storage, transport and a place to think.

`handle`, `join`, `leave`, `advance` and `answered` each return an Outcome, or raise a Refusal for the sender.
The host carries out one Outcome at a time:

1. It saves the `appends`, all or none. If that fails it stops here, and the ledger is as it was.
2. It calls `commit`.
3. It sends a `snapshot` to the `audience`, and drops connections that the session no longer `admits`.
4. It has the `question` answered, if there is one, and need not wait for that.

It calls `attend` when somebody comes or goes, and `advance` at `next_deadline`. Times are seconds on any
steady clock. A key is whatever the host knows a token by.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from random import Random
from typing import Literal, NamedTuple, ParamSpec, TypeVar, cast

from barnful import bots, files
from barnful.bots.stand_in import STAND_IN, BotFault
from barnful.rules import STANDARD_DECK, Card, Choice, Deck, Finish, IllegalMove, Malformed, Place, Play
from barnful.table import dealing, seating, take_backs
from barnful.table.entries import Append, Continued, Entry
from barnful.table.host_commands import changed_settings, check_host, next_game, rematch
from barnful.table.ledger import Ledger
from barnful.table.log_limits import check_log_has_room
from barnful.table.messages import (
    BedtimeCommand,
    DrawCommand,
    FinishCommand,
    GrabCommand,
    HandOverCommand,
    HintRequest,
    HurryCommand,
    IntroduceCommand,
    LearnCommand,
    NewTable,
    PlaceCommand,
    PlanCommand,
    PlayCommand,
    RematchCommand,
    Request,
    RewindCommand,
    SettingsCommand,
    Snapshot,
    TableInfo,
    UndoCommand,
)
from barnful.table.opening import new_table_id, opening
from barnful.table.questions import BotQuestion, HintQuestion
from barnful.table.refusal import Refusal
from barnful.table.snapshot import snapshot, table_info
from barnful.table.stand_ins import check_offered
from barnful.table.table import Table

P = ParamSpec("P")
T = TypeVar("T")
_WITHOUT_SEQ = GrabCommand | PlanCommand | IntroduceCommand | LearnCommand | BedtimeCommand


@dataclass(slots=True)
class Outcome:
    appends: Sequence[Append] = ()  # This table's entries, and then the opening of a rematch.
    audience: Literal["everybody", "sender", "nobody"] = "nobody"
    question: BotQuestion | HintQuestion | None = None


class RecordFile(NamedTuple):
    name: str
    text: str


def refusing(act: Callable[P, T]) -> Callable[P, T]:
    """Decorate a function so that it raises the rules' errors as Refusals."""

    @wraps(act)
    def wrapped(*arguments: P.args, **options: P.kwargs) -> T:
        try:
            return act(*arguments, **options)
        except Malformed as error:
            raise Refusal("malformed", str(error), files.fault_of(error)) from None
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None

    return wrapped


class Session:
    def __init__(self, table_id: str, ledger: Ledger, rng: Random, own_bots: Collection[str] = ()) -> None:
        """`rng` draws the cards and names the rematch, so in earnest it is a `SystemRandom`.

        `own_bots` names the users' bots that the host can ask.
        """
        self.id = table_id
        # A host may make snapshots from the table, but changes it only through the session.
        self.table, self._rng = Table(ledger, rng, own_bots), rng
        self._plan: PlanCommand | None = None  # It is not saved: the host's page sends it on each connection.

    @staticmethod
    @refusing
    def open(
        wish: NewTable, host: str, rng: Random, deck: Deck = STANDARD_DECK, own_bots: Collection[str] = ()
    ) -> Append:
        """What to save for a new table. `host` is its host's key, and `deck` serves if the wish has none."""
        for seat in wish.seats:
            check_offered(seat.bot, own_bots)
        return Append(new_table_id(rng), 0, dealing.first_entries(opening(wish, host, deck), rng))

    @property
    def ledger(self) -> Ledger:
        return self.table.ledger

    @property
    def next_deadline(self) -> float | None:
        """When `advance` has something to do. Any other call may change it."""
        return self.table.next_deadline

    @property
    def misses_somebody(self) -> bool:
        """Whether the game is unfinished, and one of its people is not connected."""
        return not self.ledger.game.over and any(map(self.table.is_away, self.ledger.seats))

    @property
    def is_timing_grabs(self) -> bool:
        """Whether a break in a connection would spoil a race's round just now."""
        grabs = self.table.round
        return grabs is not None and grabs.next_deadline is not None

    def admits(self, key: str) -> bool:
        return self.ledger.admits(key)

    def would_open_table(self, request: Request) -> bool:
        return isinstance(request, RematchCommand) and self.ledger.game.over and self.ledger.next is None

    def attend(self, present: Mapping[str, float], now: float) -> bool:
        """Say who is connected: each key with its round trip. If true, everybody needs a snapshot."""
        return self.table.attend(present, now)

    @refusing
    def handle(self, key: str, request: Request, now: float) -> Outcome:
        table, ledger = self.table, self.table.ledger
        if not isinstance(request, _WITHOUT_SEQ) and request.seq != ledger.seq:
            raise Refusal("stale", "the table has moved on")
        match request:
            case DrawCommand():
                table.check_move(key, from_hand=False)
                return self._saving(table.revealing())
            case PlaceCommand(stall):
                table.check_move(key, from_hand=False)
                return self._saving(table.putting(Place(stall)))
            case PlayCommand(card, stall):
                table.check_move(key, from_hand=True)
                return self._saving(table.putting(Play(Card(card), stall)))
            case GrabCommand():
                table.grab(key, request, now)
                return Outcome(audience="everybody")
            case HurryCommand():
                return Outcome(audience="everybody" if table.hurry() else "sender")
            case HintRequest(seq):
                return Outcome(question=HintQuestion(seq, table.view_for_hint(key)))
            case UndoCommand():
                return self._changing(key, take_backs.undoing(ledger, key))
            case RewindCommand():
                return self._changing(key, take_backs.rewinding(ledger, key))
            case SettingsCommand():
                check_host(ledger, key)
                return self._changing(key, changed_settings(ledger.settings, request))
            case HandOverCommand():
                check_host(ledger, key)
                if request.to == "bot":
                    check_offered(request.bot or None, table.stand_ins.own_bots)
                return self._changing(key, seating.handing_over(ledger, request))
            case FinishCommand():
                check_host(ledger, key)
                return self._saving(dealing.with_deals(ledger, [Finish()], self._rng))
            case PlanCommand():
                check_host(ledger, key)
                next_game(ledger, request)  # A plan that cannot be played is refused now, and not to a guest.
                self._plan = request
                return Outcome(audience="sender")
            case IntroduceCommand():
                entry = seating.introducing(ledger, key, request)
                return self._changing(key, entry) if entry else Outcome(audience="sender")
            case LearnCommand(learning):
                is_news = learning != (key in table.learners)
                table.learners = table.learners | {key} if learning else table.learners - {key}
                return Outcome(audience="everybody" if is_news else "sender")
            case BedtimeCommand(bedtime):
                is_news = bedtime != (key in table.sleepers)
                table.sleepers = table.sleepers | {key} if bedtime else table.sleepers - {key}
                return Outcome(audience="everybody" if is_news else "sender")
            case RematchCommand():
                return self._continuing(key, request)

    @refusing
    def join(self, seat: int, key: str) -> Outcome:
        entries = seating.joining(self.ledger, seat, key)
        return self._saving(dealing.with_deals(self.ledger, entries, self._rng))

    def leave(self, key: str) -> Outcome:
        check_log_has_room(self.ledger, key)
        return self._saving(seating.leaving(self.ledger, key))

    def seats_of(self, key: str) -> list[int]:
        return seating.seats_of(self.ledger, key)

    def advance(self, now: float) -> Outcome:
        """Do what is due: a bot's move, or a step of a race's clocks."""
        table = self.table
        due = table.bot_to_place(now)
        if due and due.bot in (*bots.SLOW, *table.stand_ins.own_bots) and not self.ledger.settings.lesson:
            table.asked = BotQuestion(self.ledger.seq, due.bot, due.view)
            return Outcome(question=table.asked)
        return self._advancing(now, None)

    def answered(self, question: BotQuestion, choice: Choice | None, now: float) -> Outcome:
        """Take a bot's answer, or None if none could be had. The bot waits until this is called."""
        if question != self.table.asked:  # The table has moved on.
            return Outcome()
        self.table.asked = None
        if self.table.bot_to_place(now) is None:
            return Outcome()
        return self._advancing(now, choice or bots.get(STAND_IN)(question.view, self._rng))

    def failed(self, question: BotQuestion, fault: BotFault, now: float) -> Outcome:
        """In place of `answered`, for a user's own bot: a stand-in plays its seat from now on."""
        seat = cast(int, question.view.seat)
        if self.ledger.seats[seat].bot == question.bot:
            self.table.stand_ins.failed[seat] = fault
        return Outcome(self.answered(question, None, now).appends, "everybody")

    def commit(self, outcome: Outcome, now: float) -> None:
        """Take a saved outcome in. Call it just before the players are told: a race's clock starts here."""
        if outcome.appends:
            self.table.commit(outcome.appends[0].entries, now)

    def snapshot(self, key: str, now: float) -> Snapshot:
        return snapshot(self.table, key, now)

    def info(self, key: str | None = None) -> TableInfo:
        return table_info(self.id, self.table, key)

    def record_file(self) -> RecordFile:
        if self.ledger.game.hands and not self.ledger.game.over:
            message = "the record shows every hand, so there is no record or review until the game is over"
            raise Refusal("too_early", message, "secret_hands")
        record = self.ledger.record()
        # The name has only the start of the id, because records are shared and the id is an invitation.
        return RecordFile(f"barnful-{record.setup.mode}-{self.id[:6]}.json", record.dumps())

    def _changing(self, key: str, entry: Entry) -> Outcome:
        """Save an entry that brings the game no nearer to its end."""
        check_log_has_room(self.ledger, key)
        return self._saving(dealing.with_deals(self.ledger, [entry], self._rng))

    def _continuing(self, key: str, command: RematchCommand) -> Outcome:
        if not self.ledger.game.over:
            raise Refusal("too_early", "the game is not over")
        if self.ledger.next:
            return Outcome(audience="sender")
        next_id = new_table_id(self._rng)
        entries = dealing.first_entries(rematch(self.ledger, key, command, self._plan), self._rng)
        return self._saving([Continued(next_id)], Append(next_id, 0, entries))

    def _advancing(self, now: float, choice: Choice | None) -> Outcome:
        before = self._clocks()
        if entries := self.table.advance(now, choice):
            return self._saving(entries)
        return Outcome(audience="nobody" if self._clocks() == before else "everybody")

    def _clocks(self) -> object:
        """What players can see change without an entry."""
        grabs = self.table.round
        return grabs and (grabs, grabs.looking, len(grabs.calls))

    def _saving(self, entries: Sequence[Entry], *others: Append) -> Outcome:
        if not entries:
            return Outcome()
        return Outcome([Append(self.id, self.ledger.seq, entries), *others], "everybody")
