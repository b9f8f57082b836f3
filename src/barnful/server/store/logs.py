"""The queries for tables, the same for both databases. They block, so the server calls them in threads."""

import json
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import TypeVar

from sqlalchemy import ColumnElement, Connection, Executable, delete, func, insert, select, update
from sqlalchemy.exc import DBAPIError, IntegrityError, SQLAlchemyError

from barnful.rules import IllegalMove, Malformed, Move
from barnful.server.store.database import Database, StoreError, cause
from barnful.server.store.schema import entries, notes, spare_keys, summaries, tables
from barnful.server.store.shortcut import MOST_ROWS
from barnful.server.store.summaries import Listed, Summary
from barnful.table.entries import Append, Entry, Opened, entry_from_json, entry_to_json
from barnful.table.forgetting import without_name
from barnful.table.ledger import Ledger

T = TypeVar("T")

_INSERT_TABLES, _INSERT_ENTRIES, _INSERT_SUMMARIES = insert(tables), insert(entries), insert(summaries)
_COLUMNS = entries.c.keys()
_ROW_IS_HELD = ("55P03", "40P01")  # PostgreSQL: waited too long for a lock; deadlock.
IDS_PER_QUERY = 500


def _entry_text(entry: Entry) -> str:
    return json.dumps(entry_to_json(entry), separators=(",", ":"))


# The same few moves come again and again. Other entries hold names, which must not linger.
_move_text = lru_cache(maxsize=1024)(_entry_text)


class Declined(StoreError):
    """The database works, but this one write cannot be made."""


class Conflict(Declined):
    """Another process has written this place in the log, or deleted the table."""


class Held(StoreError):
    """Another process holds a lock, perhaps on just one of the rows."""


class Damaged(Exception):
    """One table's log makes no sense. The others are not affected."""


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def append(self, appends: Sequence[Append]) -> None:
        """Save all or nothing, in one durable commit."""
        now = int(time.time())
        rows = [
            (table_id, seq, _move_text(entry) if isinstance(entry, Move) else _entry_text(entry), now)
            for table_id, after, log in appends
            for seq, entry in enumerate(log, after + 1)
        ]
        opened = [(table_id, log[0].host, log) for table_id, _, log in appends if isinstance(log[0], Opened)]

        def write(connection: Connection) -> None:
            if opened:
                connection.execute(_INSERT_TABLES, [{"id": each, "host": host} for each, host, _ in opened])
            connection.execute(_INSERT_ENTRIES, [dict(zip(_COLUMNS, row, strict=True)) for row in rows])
            for table_id, _, log in opened:
                # A damaged log is passed over here. Whoever loads that table gets the error.
                with suppress(Malformed, IllegalMove):
                    connection.execute(_INSERT_SUMMARIES, Summary.of(table_id, Ledger.replay(log))._asdict())

        if opened or len(rows) > MOST_ROWS:
            self.transact(write)
        else:
            self._guarded(partial(self.database.shortcut.insert, rows))
        self.database.check_in_place()  # A file may have gone in mid-commit.

    def load(self, table_id: str) -> Ledger | None:
        query = select(entries.c.seq, entries.c.entry).where(entries.c.table_id == table_id)
        rows = self.transact(lambda connection: connection.execute(query.order_by(entries.c.seq)).all())
        if not rows:
            return None
        if [seq for seq, _ in rows] != list(range(1, len(rows) + 1)):
            raise Damaged("an entry is missing")
        try:
            return Ledger.replay([entry_from_json(json.loads(text)) for _, text in rows])
        except Exception as error:  # Damage can take any shape. The error's text could quote a name.
            raise Damaged(f"its log does not replay ({type(error).__name__})") from None

    def forget_name(self, table_id: str, seat: int, ledger: Ledger) -> None:
        """Take a seat's name out of the log that adds up to `ledger`, and leave no trace of it.

        The settings are then appended once more, since other processes notice only a log that has grown.
        """
        of_table = entries.c.table_id == table_id

        def write(connection: Connection) -> None:
            log = connection.scalars(select(entries.c.entry).where(of_table).order_by(entries.c.seq)).all()
            if len(log) != ledger.seq:
                raise Conflict("another process was first")
            rewritten = without_name(log, seat)
            if not rewritten:
                return
            last = (table_id, ledger.seq + 1, _entry_text(ledger.settings), int(time.time()))
            connection.execute(_INSERT_ENTRIES, dict(zip(_COLUMNS, last, strict=True)))
            for index, text in rewritten.items():
                connection.execute(
                    update(entries).where(of_table, entries.c.seq == index + 1), {"entry": text}
                )
            connection.execute(delete(summaries).where(summaries.c.table_id == table_id))

        self.transact(write)
        self.database.wipe_deleted()

    def last_seqs(self, table_ids: Sequence[str]) -> dict[str, int]:

        def read(connection: Connection) -> dict[str, int]:
            return {
                table_id: seq
                for start in range(0, len(table_ids), IDS_PER_QUERY)
                for table_id, seq in connection.execute(
                    select(tables.c.id, _last_seq()).where(
                        tables.c.id.in_(table_ids[start : start + IDS_PER_QUERY])
                    )
                )
            }

        return self.transact(read)

    def maybe_unfinished(self) -> list[Listed]:
        """Every table that is not known to be finished or a lesson, the longest untouched first."""
        is_summarised = func.coalesce(summaries.c.seq, 0) == _last_seq()
        query = (
            select(tables.c.id, tables.c.host, _last_saved(), is_summarised, summaries.c.unfinished)
            .select_from(tables.outerjoin(summaries))
            .where(summaries.c.unfinished.is_not(None) | ~is_summarised)
        )
        rows = self.transact(lambda connection: connection.execute(query).all())
        listed = [Listed(*row) for row in rows if row[2] is not None]
        return sorted(listed, key=lambda table: (table.played_at, table.table_id))

    def summarise(self, new: Sequence[Summary]) -> None:
        """Tables that were deleted or changed meanwhile are left out, so no forgotten name comes back."""

        def write(connection: Connection) -> None:
            ids = [summary.table_id for summary in new]
            connection.execute(delete(summaries).where(summaries.c.table_id.in_(ids)))
            ends = dict(
                connection.execute(select(tables.c.id, _last_seq()).where(tables.c.id.in_(ids))).all()
            )
            if rows := [summary._asdict() for summary in new if ends.get(summary.table_id) == summary.seq]:
                connection.execute(_INSERT_SUMMARIES, rows)

        with suppress(Conflict):  # Another process has done it.
            self.transact(write)

    def untouched_since(self, cutoff: float) -> Sequence[str]:
        query = select(tables.c.id).where(_last_saved() < cutoff)
        return self.transact(lambda connection: connection.scalars(query).all())

    def delete(self, table_ids: Collection[str], untouched_since: float | None = None) -> None:
        doomed = delete(tables).where(tables.c.id.in_(table_ids))
        if untouched_since is not None:
            doomed = doomed.where(_last_saved() < untouched_since)

        def write(connection: Connection) -> None:
            connection.execute(doomed)
            connection.execute(delete(spare_keys).where(spare_keys.c.host.not_in(select(tables.c.host))))

        self.transact(write)
        self.database.wipe_deleted()

    def add_spare_keys(self, hosts: dict[str, str]) -> None:
        """`hosts` maps each spare key to the host's key that it stands for."""
        rows = [{"spare": spare, "host": host} for spare, host in sorted(hosts.items())]
        if rows:
            self.transact(lambda connection: connection.execute(insert(spare_keys), rows))

    def key_behind(self, spare: str) -> str | None:
        query = select(func.coalesce(spare_keys.c.guest, spare_keys.c.host)).where(
            spare_keys.c.spare == spare
        )
        return self._text(query)

    def note(self, name: str) -> str | None:
        query = select(notes.c.value).where(notes.c.name == name)
        return self._text(query)

    def set_note(self, name: str, value: str) -> None:
        def write(connection: Connection) -> None:
            if not connection.execute(update(notes).where(notes.c.name == name).values(value=value)).rowcount:
                connection.execute(insert(notes).values(name=name, value=value))

        try:
            self.transact(write)
        except Conflict:  # Another process was first to insert it.
            self.transact(write)

    def _text(self, query: Executable) -> str | None:
        text: str | None = self.transact(lambda connection: connection.scalar(query))
        return text

    def transact(self, work: Callable[[Connection], T]) -> T:
        """Do the work in one transaction. Raises StoreError if the database fails."""

        def in_a_transaction() -> T:
            with self.database.engine.begin() as connection:
                return work(connection)

        return self._guarded(in_a_transaction)

    def _guarded(self, work: Callable[[], T], *, again: bool = True) -> T:
        self.database.check_in_place()
        try:
            return work()
        except IntegrityError:
            raise Conflict("another process was first") from None
        except DBAPIError as error:
            if error.connection_invalidated and again:  # The database may be back already.
                return self._guarded(work, again=False)
            held = getattr(error.orig, "sqlstate", None) in _ROW_IS_HELD
            raise (Held if held else StoreError)(cause(error)) from None
        except SQLAlchemyError as error:
            raise StoreError(cause(error)) from None


def _last_seq() -> ColumnElement[int]:
    return select(func.max(entries.c.seq)).where(entries.c.table_id == tables.c.id).scalar_subquery()


def _last_saved() -> ColumnElement[int]:
    newest = (
        select(entries.c.saved_at).where(entries.c.table_id == tables.c.id).order_by(entries.c.seq.desc())
    )
    return newest.limit(1).correlate(tables).scalar_subquery()
