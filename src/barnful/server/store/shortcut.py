"""Saving a few moves with one call to the driver.

SQLAlchemy's way to a commit takes more processor time than the move in it. One statement on a connection
that commits by itself is just as atomic and durable.
"""

import threading
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import chain
from typing import Any

from sqlalchemy import Engine
from sqlalchemy.exc import DBAPIError

from barnful.server.store.schema import entries

MOST_ROWS = 249  # Before 3.32, SQLite takes 999 values in a statement.
EntryRow = tuple[str, int, str, int]  # In the order of the columns.


class Shortcut:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._connection: Any = None
        self._one_at_a_time = threading.Lock()

    def insert(self, rows: Sequence[EntryRow]) -> None:
        """Raises SQLAlchemy's errors, as the long way would."""
        dialect = self._engine.dialect
        with self._one_at_a_time:
            try:
                self._connection = self._connection or self._connect()
                self._connection.execute(_statement(dialect.paramstyle, len(rows)), [*chain(*rows)])
            except dialect.loaded_dbapi.Error as error:
                lost = dialect.is_disconnect(error, self._connection, None)
                if lost:
                    self.close()
                    # This connection is lost, so those in the pool are too.
                    self._engine.dispose()
                raise DBAPIError.instance(
                    None, None, error, dialect.loaded_dbapi.Error, connection_invalidated=lost
                ) from None

    def close(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            with suppress(self._engine.dialect.loaded_dbapi.Error):
                connection.close()

    def _connect(self) -> Any:
        pooled = self._engine.raw_connection()
        connection: Any = pooled.dbapi_connection
        pooled.detach()
        # The pool's wrapper is kept, because it closes the connection when it is collected.
        self._pooled = pooled
        self._engine.dialect.set_isolation_level(connection, "AUTOCOMMIT")
        return connection


@cache
def _statement(paramstyle: str, rows: int) -> str:
    row = ", ".join(["?" if paramstyle == "qmark" else "%s"] * len(entries.c))
    return f"INSERT INTO {entries.name} ({', '.join(entries.c.keys())}) VALUES " + ", ".join(
        [f"({row})"] * rows
    )
