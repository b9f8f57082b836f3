"""An SQLite file, which one server has to itself."""

import logging
import os
import sqlite3
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import SQLAlchemyError

from barnful.server.store import sqlite_files as files
from barnful.server.store.database import NO_GAMES, Database, Purpose, StoreError, cause
from barnful.server.store.migrate import Broken, bring_up_to_date, format_of
from barnful.server.store.schema import FORMAT
from barnful.server.store.watch import Watch

log = logging.getLogger(__name__)


class SqliteFile(Database):
    shared = False

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path.expanduser()))
        self.wal = files.companion(self.path, files.WAL)
        engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            creator=partial(files.connect_to_write, self.path),
            hide_parameters=True,
            pool_use_lifo=True,
        )
        super().__init__(engine)
        self._lock: FileLock | None = None
        self._watch: Watch | None = None

    def __str__(self) -> str:
        return str(self.path)

    def exists(self) -> bool:
        return os.path.exists(self.path)  # noqa: PTH110 (Path.exists raises for a folder that is closed to us.)

    def close(self) -> None:
        super().close()
        watch, self._watch = self._watch, None
        if watch:
            watch.close()
        if self._lock:
            self._lock.release()

    def check_in_place(self) -> None:
        if self._watch:
            self._watch.check()

    def tidy(self, rows: int = 0) -> None:
        if self._watch:
            if not rows:
                self._watch.check_each()
            self._watch.tidy(rows)

    def wipe_deleted(self) -> None:
        if self._watch:
            self._watch.wipe()

    def lock(self) -> bool:
        """Keep servers out until `close`. False if one is there already."""
        # The lock is the operating system's, so it is released however the process ends.
        self._lock = FileLock(files.companion(self.path, files.LOCK), thread_local=False)
        try:
            self._lock.acquire(timeout=0.5)
        except Timeout:
            return False
        return True

    def refuse_foreign_wal(self) -> None:
        if files.has_foreign_wal(self.path):
            raise StoreError(
                f"{self.wal.name} was left by an earlier database; start the server, which sets it aside"
            )

    def inspect(self, *, thoroughly: bool = True) -> int:
        """The file's format, 0 if it is empty. Raises WrongFormat unless it is sound. Writes nothing."""
        if 0 < self.path.stat().st_size < files.HEADER_BYTES:  # SQLite takes one byte for an empty database.
            raise Broken
        try:
            return self._inspect("mode=ro", thoroughly)
        except Broken:
            if not files.size_of(self.wal):
                raise
            # This looks at the file alone, without its -wal.
            self._inspect("immutable=1", thoroughly=True)
            raise StoreError(
                f"it is sound by itself but not with {self.wal.name}, which an earlier database may have "
                "left; if you have put this one in its place, move that file away"
            ) from None

    def _inspect(self, query: str, thoroughly: bool) -> int:
        reader = create_engine(
            "sqlite://", creator=partial(files.connect, self.path, query), poolclass=NullPool
        )
        try:
            with reader.connect() as connection:
                found = format_of(connection)
                to_check = thoroughly or found != FORMAT
                if to_check and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise Broken
        except SQLAlchemyError as error:
            code = getattr(getattr(error, "orig", None), "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Broken(cause(error)) from None
            raise
        return found

    def _open(self, purpose: Purpose) -> None:
        if self.path.is_dir():
            raise StoreError("it is a folder; name a file")
        if purpose != "visit":
            self.path.parent.mkdir(parents=True, exist_ok=True)
        elif not files.size_of(self.path):
            raise StoreError(NO_GAMES)
        if purpose == "serve":
            self._take_over()
        elif purpose == "visit":
            self.refuse_foreign_wal()
        if not self.path.exists():
            self.path.touch(0o600)
        if not os.access(self.path, os.W_OK):
            raise PermissionError("the file is read-only")
        self.inspect(thoroughly=purpose != "visit")
        with self.engine.connect() as connection:
            # A visit leaves the journal mode alone, because WAL mode would mark a backup as a live store.
            if purpose != "visit":
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            if format_of(connection) != FORMAT:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                bring_up_to_date(connection)
                connection.commit()
        if purpose == "serve":
            self._watch = Watch(self.path)

    def _take_over(self) -> None:
        if not self.lock():
            raise StoreError(
                "another Barnful server is already using it; stop that one, or choose another --database"
            )
        if files.has_foreign_wal(self.path):
            kept = self.wal.rename(files.companion(files.unused_name(self.path, "earlier"), files.WAL))
            files.companion(self.path, files.SHM).unlink(missing_ok=True)
            log.warning("%s was left by an earlier database, and is set aside as %s", self.wal, kept.name)

    def _advice(self, error: Exception) -> str:
        if "locked" in cause(error):
            return "close the program that has it open"
        return "make sure that its folder is writable and has room, or choose another place with --database"
