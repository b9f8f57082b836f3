"""Opening a database: everything in which SQLite and PostgreSQL differ."""

from __future__ import annotations

import os
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from barnful import extras
from barnful.server.store.migrate import WrongFormat, bring_up_to_date, format_of
from barnful.server.store.schema import FORMAT

LOCK_WAIT = 2  # Seconds.
_HEADER_BYTES = 100
_AFTER_DAMAGE = "restore it from a backup, or move it away to start afresh"


class StoreError(Exception):
    """The database cannot be used, for now or at all. The text is one line and holds no player's data."""


def cause(error: BaseException) -> str:
    """The driver's first line. Later ones can quote the data."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


class Database(ABC):
    engine: Engine
    shared: bool  # Whether other server processes may be writing to it.

    @staticmethod
    def at(location: str | None) -> Database:
        """A path, a URL, or None for the file in the user's data folder. Nothing is opened yet."""
        if not location:
            return SqliteFile(user_data_path("barnful", appauthor=False) / "barnful.sqlite")
        if "://" not in location:
            return SqliteFile(Path(location))
        try:
            url = make_url(location)
        except (ArgumentError, ValueError):
            raise StoreError("the database's URL is not like postgresql://user:password@host/name") from None
        if url.get_backend_name() == "sqlite" and url.database:
            return SqliteFile(Path(url.database))
        if url.get_backend_name() in ("postgresql", "postgres"):
            return Postgres(url)
        raise StoreError("the database is a file's path or a postgresql:// URL")

    def open(self, *, to_serve: bool = False) -> None:
        """Check it, and create or upgrade it. A damaged or newer one is refused before any write."""
        try:
            self._open(to_serve)
        except (WrongFormat, SQLAlchemyError, sqlite3.Error, OSError, StoreError) as error:
            self.close()
            advice = "" if isinstance(error, WrongFormat | StoreError) else f"; {self._advice(error)}"
            raise StoreError(f"cannot use the database {self}: {cause(error)}{advice}") from None

    def exists(self) -> bool:
        return True

    def close(self) -> None:
        self.engine.dispose()

    def check_in_place(self) -> None:  # noqa: B027
        """Raise StoreError if a write would succeed and yet be lost."""

    @abstractmethod
    def _open(self, to_serve: bool) -> None: ...

    @abstractmethod
    def _advice(self, error: Exception) -> str: ...


class SqliteFile(Database):
    shared = False

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path.expanduser()))
        self.engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            creator=self._connect,
            hide_parameters=True,
            pool_use_lifo=True,
        )
        self._lock: FileLock | None = None
        self._opened: os.stat_result | None = None

    def __str__(self) -> str:
        return str(self.path)

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 (Path.exists raises for a folder that is closed to us.)

    def close(self) -> None:
        super().close()
        if self._lock:
            self._lock.release()

    def check_in_place(self) -> None:
        # SQLite would go on writing to a file that has been deleted.
        try:
            now = self.path.stat()
        except OSError:
            raise StoreError("the database file is gone") from None
        if self._opened and not os.path.samestat(now, self._opened):
            raise StoreError("the database file was replaced; restart Barnful")

    def copy_to(self, target: Path) -> None:
        """A consistent copy in one file, whatever a server writes meanwhile."""
        with closing(self._connect_to_read()) as source, closing(sqlite3.connect(target)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")

    def inspect(self) -> int:
        """The file's format, 0 if it is empty. Raises WrongFormat unless it is sound. Writes nothing."""
        if 0 < self.path.stat().st_size < _HEADER_BYTES:  # SQLite takes a single byte for an empty database.
            raise WrongFormat(f"it is damaged; {_AFTER_DAMAGE}")
        reader = create_engine("sqlite://", creator=self._connect_to_read, poolclass=NullPool)
        with _reporting_damage(), reader.connect() as connection:
            found = format_of(connection)
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise WrongFormat(f"it is damaged; {_AFTER_DAMAGE}")
        return found

    def _open(self, to_serve: bool) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if self.path.is_dir():
            raise StoreError("it is a folder; name a file")
        if to_serve:
            self._lock_out_other_servers()
        if not self.path.exists():
            self.path.touch(0o600)
        if not os.access(self.path, os.W_OK):
            raise PermissionError("the file is read-only")
        self.inspect()
        with self.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            if format_of(connection) != FORMAT:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                bring_up_to_date(connection)
                connection.commit()
        self._opened = self.path.stat()

    def _lock_out_other_servers(self) -> None:
        # The operating system's lock, so it ends with the process however that ends.
        self._lock = FileLock(f"{self.path}.lock", thread_local=False)
        try:
            self._lock.acquire(timeout=0.5)
        except Timeout:
            raise StoreError(
                "another Barnful server is already using it; stop that one, or choose another --database"
            ) from None

    def _advice(self, error: Exception) -> str:
        if "locked" in cause(error):
            return "close the program that has it open"
        return "make sure that its folder is writable and has room, or choose another place with --database"

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?mode=rw",
            uri=True,
            timeout=LOCK_WAIT,
            isolation_level="IMMEDIATE",
            check_same_thread=False,
        )
        for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    def _connect_to_read(self) -> sqlite3.Connection:
        return sqlite3.connect(f"{self.path.as_uri()}?mode=ro", uri=True, timeout=LOCK_WAIT)


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except SQLAlchemyError as error:
        code = getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF
        if code not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise
        raise WrongFormat(f"it is damaged ({cause(error)}); {_AFTER_DAMAGE}") from None


class Postgres(Database):
    shared = True

    def __init__(self, url: URL) -> None:
        extras.require("postgres", "psycopg")
        self._name = url.set(query={}).render_as_string(hide_password=True)
        patience = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "5"}
        self.engine = create_engine(
            url.set(drivername="postgresql+psycopg", query={**patience, **url.query}), hide_parameters=True
        )
        event.listen(self.engine, "connect", self._configure)

    def __str__(self) -> str:
        return self._name

    @staticmethod
    def _configure(connection: Any, _record: object) -> None:
        # A process that freezes in mid-commit must let go of its rows before others give up waiting for them.
        connection.execute(f"SET idle_in_transaction_session_timeout = '{LOCK_WAIT}s'")
        connection.execute(f"SET lock_timeout = '{LOCK_WAIT + 1}s'")
        if connection.execute("SHOW synchronous_commit").fetchone()[0] == "off":
            connection.execute("SET synchronous_commit = on")
        connection.commit()

    def _open(self, to_serve: bool) -> None:
        with self.engine.begin() as connection:
            _take_turns(connection)
            bring_up_to_date(connection)

    def _advice(self, error: Exception) -> str:
        return "check that PostgreSQL is running and that the URL is right"


def _take_turns(connection: Connection) -> None:
    """Processes that start together wait for the first one's upgrade, however long it takes."""
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
    connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('barnful'))")
