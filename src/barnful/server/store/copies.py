"""The queries for the copies of households. A record's text means nothing here; only the page reads it."""

import json
import secrets
import time
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Row, delete, func, insert, select, update

from barnful.server.store.logs import IDS_PER_QUERY, Declined, Store
from barnful.server.store.schema import copied_records, copies, spare_keys, tables

_DAY = 86_400
_PAGE_BYTES = 4096  # About what a move adds to SQLite's -wal.


class NoCopy(Declined):
    pass


class TooMany(Declined):
    pass


class TooLarge(Declined):
    pass


class Record(NamedTuple):
    """One record of a household. With an empty `text` it is to be deleted."""

    name: str
    text: str
    digest: str
    table_keys: Mapping[str, str]  # By table, the hash of the token that the page has taken out of the text.


class Change(NamedTuple):
    records: Sequence[Record]
    people: str | None  # JSON. It comes with the last of several changes; a new copy is listed only then.
    may_begin: bool


class Quota(NamedTuple):
    """How much the copies may take."""

    copies: int
    bytes_each: int


class Seating(NamedTuple):
    """What a token is at a table: its host's, or else that of the guest with the key `guest`."""

    host: str
    guest: str | None


class Listed(NamedTuple):
    id: str
    people: str
    saved_at: int


class Copies:
    """A `keeper` is the hash of the secret with which one browser updates its copy."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def digests(self, keeper: str) -> dict[str, str] | None:
        """Return each record's digest by its name, or None if this keeper has no copy."""

        def read(connection: Connection) -> dict[str, str] | None:
            copy_id = connection.scalar(select(copies.c.id).where(copies.c.keeper == keeper))
            query = select(copied_records.c.name, copied_records.c.digest).filter_by(copy_id=copy_id)
            return dict(connection.execute(query).all()) if copy_id else None

        return self._store.transact(read)

    def change(self, keeper: str, change: Change, quota: Quota) -> None:
        """Save all of a change or none of it. Raises NoCopy, TooMany or TooLarge."""
        rows = [_row(record) for record in change.records if record.text]
        names = [record.name for record in change.records]

        def write(connection: Connection) -> bool:
            copy_id, people = _touch(connection, keeper) or _begin(connection, keeper, change, quota)
            of_copy = copied_records.c.copy_id == copy_id
            for some in _in_batches(names):
                connection.execute(delete(copied_records).where(of_copy, copied_records.c.name.in_(some)))
            if rows:
                size = connection.scalar(select(func.sum(copied_records.c.size)).where(of_copy)) or 0
                if size + sum(row["size"] for row in rows) > quota.bytes_each:
                    raise TooLarge
                connection.execute(insert(copied_records), [{**row, "copy_id": copy_id} for row in rows])
            if change.people in (None, people):
                return False
            connection.execute(update(copies).filter_by(id=copy_id).values(people=change.people))
            return people is not None

        if self._store.transact(write):  # Somebody may have been removed.
            self._store.database.wipe_deleted()
        else:
            self._store.database.tidy(1 + sum(row["size"] for row in rows) // _PAGE_BYTES)

    def listed(self) -> list[Listed]:
        """Return the copies that have arrived whole, the latest first."""
        query = select(copies.c.id, copies.c.people, copies.c.saved_at).where(copies.c.people.is_not(None))
        query = query.order_by(copies.c.saved_at.desc(), copies.c.id)
        return self._store.transact(lambda connection: [Listed(*row) for row in connection.execute(query)])

    def records(self, copy_id: str) -> list[Record]:
        columns = copied_records.c["name", "content", "digest", "table_keys"]
        query = select(*columns).where(copied_records.c.copy_id == copy_id)
        rows = self._store.transact(lambda connection: connection.execute(query).all())
        return [Record(name, text, digest, json.loads(keys)) for name, text, digest, keys in rows]

    def seatings(self, table_keys: Mapping[str, str]) -> dict[str, Seating]:
        """Say for each of these tables that still exists what its key, which may be a spare, stands for."""

        def read(connection: Connection) -> dict[str, Seating]:
            spares = _rows_with(connection, spare_keys.c.spare, list(table_keys.values()))
            originals = {row.spare: row.guest or row.host for row in spares}
            found = {}
            for table in _rows_with(connection, tables.c.id, list(table_keys)):
                key = originals.get(table_keys[table.id], table_keys[table.id])
                found[table.id] = Seating(table.host, None if key == table.host else key)
            return found

        return self._store.transact(read)

    def add_spare_keys(self, spares: Sequence[tuple[str, Seating]]) -> None:
        rows = [{"spare": spare, **seating._asdict()} for spare, seating in spares]
        self._store.transact(lambda connection: connection.execute(insert(spare_keys), rows))

    def hand_over(self, copy_id: str, keeper: str) -> None:
        """Give a copy a new keeper. Raises NoCopy."""
        handing = update(copies).filter_by(id=copy_id).values(keeper=keeper)
        if not self._store.transact(lambda connection: connection.execute(handing).rowcount):
            raise NoCopy

    def delete(self, *, copy_id: str | None = None, keeper: str | None = None) -> None:
        doomed = delete(copies).where((copies.c.id == copy_id) | (copies.c.keeper == keeper))
        if self._store.transact(lambda connection: connection.execute(doomed).rowcount):
            self._store.database.wipe_deleted()


def _touch(connection: Connection, keeper: str) -> tuple[str, str | None] | None:
    """Return the id and the people of a keeper's copy. Writing its time first makes other writers wait."""
    connection.execute(update(copies).filter_by(keeper=keeper).values(saved_at=int(time.time())))
    found = connection.execute(select(copies.c.id, copies.c.people).filter_by(keeper=keeper)).first()
    return (found.id, found.people) if found else None


def _begin(connection: Connection, keeper: str, change: Change, quota: Quota) -> tuple[str, None]:
    if not change.may_begin:
        raise NoCopy
    # A copy that never arrived whole is listed nowhere, so nobody could delete it to make room.
    connection.execute(
        delete(copies).where(copies.c.people.is_(None), copies.c.saved_at < time.time() - _DAY)
    )
    if connection.execute(select(func.count()).select_from(copies)).scalar_one() >= quota.copies:
        raise TooMany
    copy_id = secrets.token_hex(12)
    connection.execute(insert(copies).values(id=copy_id, keeper=keeper, saved_at=int(time.time())))
    return copy_id, None


def _row(record: Record) -> dict[str, Any]:
    keys = json.dumps(record.table_keys, separators=(",", ":"))
    size = sum(len(text.encode()) for text in (record.name, record.digest, keys, record.text))
    return {
        "name": record.name,
        "digest": record.digest,
        "size": size,
        "table_keys": keys,
        "content": record.text,
    }


def _rows_with(connection: Connection, column: Column[str], values: Sequence[str]) -> Iterator[Row[Any]]:
    for some in _in_batches(values):
        yield from connection.execute(select(column.table).where(column.in_(some)))


def _in_batches(values: Sequence[str]) -> Iterator[Sequence[str]]:
    return (values[start : start + IDS_PER_QUERY] for start in range(0, len(values), IDS_PER_QUERY))
