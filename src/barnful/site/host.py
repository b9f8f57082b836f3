"""The Python half of the host in a browser. The worker brings the clock and IndexedDB, and speaks JSON."""

import json
import pickle
from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import islice
from random import SystemRandom
from typing import TYPE_CHECKING, Any, cast, get_args

from barnful import files
from barnful.record import RecordError
from barnful.rules import Card, IllegalMove, Malformed, Play
from barnful.table import questions
from barnful.table.entries import Append, Continued, Entry, Opened, Reseated, entry_from_json, entry_to_json
from barnful.table.forgetting import without_name
from barnful.table.ledger import Ledger
from barnful.table.messages import NewSeat, NewTable, Request
from barnful.table.refusal import Refusal
from barnful.table.seats import PICTURES
from barnful.table.session import Outcome, Session

if TYPE_CHECKING:
    from barnful.puzzles import Puzzle

_TRIES_AT_ONCE = 5
KEY = "device"  # Whoever holds the device holds every seat, so there are no tokens.
_CHANCE = SystemRandom()
_REQUESTS = {kind.__dataclass_fields__["type"].default: kind for kind in get_args(Request)}

Json = dict[str, Any]


class Host:
    """One tab's table. `handle`, `advance` and `answered` say what to save, and `commit` what to show."""

    _session: Session
    _outcome: Outcome

    def __init__(self) -> None:
        self._searches: dict[tuple[int, int], Iterator[Puzzle | None]] = {}

    def call(self, name: str, arguments: str) -> str:
        """Call a method below by its name."""
        try:
            reply = {"result": cast(Callable[..., object], getattr(self, name))(*json.loads(arguments))}
        except Refusal as refusal:
            reply = {"refused": refusal.code, "message": str(refusal), "reason": refusal.reason}
        except RecordError as error:
            reply = {
                "refused": "malformed",
                "message": str(error),
                "reason": error.reason,
                "move": error.move,
            }
        except (Malformed, IllegalMove) as error:
            reply = {"refused": "malformed", "message": str(error), "reason": files.fault_of(error)}
        return json.dumps(reply, default=_fields)

    def open(self, wish: Json, deck: dict[str, int]) -> Json:
        table = NewTable(**{**wish, "seats": [NewSeat(**seat) for seat in wish["seats"]]})
        return saved(Session.open(table, KEY, _CHANCE, files.deck_from_json(deck)))

    def check(self, table_id: str, log: list[Any]) -> Json:
        """A whole game from a backup, replayed and written as this host would have written it."""
        try:
            entries = [entry_from_json(entry) for entry in log]
            for entry in entries:
                _check_people(entry)
            return saved(Append(table_id, 0, entries))
        except Refusal:
            raise
        except Exception:  # Damage can take any shape, and any other error would stop the worker.
            raise Malformed("a damaged log entry") from None

    def record(self, table_id: str, log: list[str]) -> Json:
        return _session(table_id, log).record_file()._asdict()

    def forget_name(self, log: list[str], seat: int) -> list[str]:
        rewritten = without_name(log, seat)
        return [rewritten.get(index, entry) for index, entry in enumerate(log)]

    def enter(self, table_id: str, log: list[str], now: float) -> None:
        self._session, self._outcome = _session(table_id, log), Outcome(audience="everybody")
        self._session.attend({KEY: 0.0}, now)

    def follow(self, log: list[str]) -> None:
        """Take up what another tab has saved."""
        append = Append(self._session.id, self._session.ledger.seq, _entries(log))
        self._outcome = Outcome([append], "everybody")

    def handle(self, request: Json, now: float) -> Json:
        if request["type"] == "hand_over" and request["to"] == "device":
            raise Refusal("forbidden", "other devices need a server", "needs_server")
        return self._proposing(self._session.handle(KEY, _REQUESTS[request["type"]](**request), now))

    def advance(self, now: float) -> Json:
        return self._proposing(self._session.advance(now))

    def answered(self, question: str, answer: int | list[Any] | None, now: float) -> Json:
        choice = Play(Card(answer[0]), answer[1]) if isinstance(answer, list) else answer
        return self._proposing(self._session.answered(pickle.loads(bytes.fromhex(question)), choice, now))

    def commit(self, now: float) -> object:
        """The snapshot to show, if any."""
        outcome, self._outcome = self._outcome, Outcome()
        self._session.commit(outcome, now)
        return None if outcome.audience == "nobody" else self._session.snapshot(KEY, now)

    def deadline(self) -> float | None:
        return self._session.next_deadline

    def answer(self, question: str) -> object:
        """Answer a question in the thinking worker. It is safe to unpickle, as the other worker made it."""
        return questions.answer(pickle.loads(bytes.fromhex(question)))

    def review(self, record: str) -> str:
        return questions.answer(questions.ReviewQuestion(bytes.fromhex(record)))

    # The puzzles' code is a download of its own, so it is imported only once the worker has it.

    def seek_puzzle(self, level: int, seed: int) -> Json | None:
        """Try a few more positions. The worker asks until there is a puzzle, and lets moves in between."""
        from barnful.puzzles.generator import search

        found = self._searches.pop((level, seed), None) or search(level, seed)
        if puzzle := next(filter(None, islice(found, _TRIES_AT_ONCE)), None):
            return puzzle.to_json()
        self._searches[level, seed] = found
        return None

    def puzzle_position(self, attempt: Json) -> object:
        from barnful.puzzles.at_table import Attempt, position

        return position(Attempt(**attempt))

    def puzzle_hint(self, attempt: Json) -> object:
        from barnful.puzzles.at_table import Attempt
        from barnful.puzzles.hints import hint

        return hint(Attempt(**attempt), attempt["placings"])

    def _proposing(self, outcome: Outcome) -> Json:
        self._outcome, question = outcome, outcome.question
        return {
            "saves": [saved(each, self._session.ledger if each.after else None) for each in outcome.appends],
            "question": question and pickle.dumps(question).hex(),
            "for_bot": isinstance(question, questions.BotQuestion),
        }


def saved(append: Append, before: Ledger | None = None) -> Json:
    """New entries, with what the start page shows of their table: it never waits for Python."""
    table_id, after, entries = append
    ledger = reduce(Ledger.after, entries, before) if before else Ledger.replay(entries)
    if ledger.host != KEY or any(seat.bot is None and seat.holder != KEY for seat in ledger.seats):
        raise Refusal("malformed", "other devices need a server", "needs_server")
    return {
        "id": table_id,
        "after": after,
        "entries": [json.dumps(entry_to_json(entry)) for entry in entries],
        "info": Session(table_id, ledger, _CHANCE).info(KEY),
        "unfinished": not ledger.game.over and not ledger.settings.lesson,
    }


def _check_people(entry: Entry) -> None:
    """Check names, pictures and ids, which the rules do not judge. Only a log from a file needs this."""
    seats = entry.seats if isinstance(entry, Opened) else [entry.seat] if isinstance(entry, Reseated) else []
    for seat in seats:
        if seat.picture not in PICTURES or (seat.name is not None and not files.player_name(seat.name)):
            raise Malformed("a damaged seat")
    if isinstance(entry, Continued) and not entry.next.isalnum():
        raise Malformed("a damaged table id")


def _entries(log: Sequence[str]) -> list[Entry]:
    return [entry_from_json(json.loads(entry)) for entry in log]


def _session(table_id: str, log: Sequence[str]) -> Session:
    try:
        return Session(table_id, Ledger.replay(_entries(log)), _CHANCE)
    except ValueError:
        raise Refusal("gone", "this table's saved log is damaged", "damaged_game") from None


def _fields(message: Any) -> Json:
    return {name: getattr(message, name) for name in message.__dataclass_fields__}
