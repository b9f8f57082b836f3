"""The files of an SQLite store, and whether they belong together.

SQLite applies any `-wal` that it finds to the database beside it. So a server numbers each filling of the
`-wal` in the header's `user_version`, and the database is never more than one such generation behind.
"""

import sqlite3
import time
from contextlib import closing
from itertools import count
from pathlib import Path, PurePath
from typing import NamedTuple

from barnful.server.store.database import LOCK_WAIT

WAL, SHM, LOCK = "-wal", "-shm", ".lock"
COMPANIONS = (WAL, SHM, LOCK)
HEADER_BYTES = 100
GENERATIONS = 2**31


class Header(NamedTuple):
    """See https://www.sqlite.org/fileformat.html#the_database_header."""

    is_live: bool  # In WAL mode, as every store is that a server has used, and no backup.
    generation: int

    @classmethod
    def parse(cls, start: bytes) -> "Header | None":
        if len(start) < HEADER_BYTES or not start.startswith(b"SQLite format 3\0"):
            return None
        return cls(start[18] == 2, int.from_bytes(start[60:64]))

    @classmethod
    def read(cls, path: Path) -> "Header | None":
        """Read a file's header. No connection to it may be open: closing a handle drops all POSIX locks."""
        with path.open("rb") as file:
            return cls.parse(file.read(HEADER_BYTES))

    def goes_with(self, generation_of_wal: int) -> bool:
        return self.is_live and (generation_of_wal - self.generation) % GENERATIONS <= 1


def companion(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")


def size_of(path: Path) -> int:
    try:
        return path.stat().st_size
    except FileNotFoundError:
        return 0


def unused_name(path: Path, why: str) -> Path:
    """Where to keep a store that has to make way."""
    stem = f"{path}.{why}-{time.strftime('%Y-%m-%d-%H%M%S')}"
    names = (Path(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists() and not companion(name, WAL).exists())


def uri(path: PurePath, query: str) -> str:
    """The path as a URI. SQLite allows no host there, so a network share's host goes into the path."""
    rest = path.as_uri().removeprefix("file://")
    return f"file://{'' if rest.startswith('/') else '//'}{rest}?{query}"


def connect(path: Path, query: str, timeout: float = LOCK_WAIT) -> sqlite3.Connection:
    return sqlite3.connect(
        uri(path, query), uri=True, timeout=timeout, isolation_level="IMMEDIATE", check_same_thread=False
    )


def connect_to_write(path: Path, timeout: float = LOCK_WAIT) -> sqlite3.Connection:
    connection = connect(path, "mode=rw", timeout)
    for pragma in ("synchronous = FULL", "fullfsync = ON", "foreign_keys = ON", "secure_delete = ON"):
        connection.execute(f"PRAGMA {pragma}")
    # The server empties the -wal itself, after the players have been told. This is for all other writers.
    connection.execute("PRAGMA wal_autocheckpoint = 10000")
    return connection


def generation_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def has_foreign_wal(path: Path) -> bool:
    """Whether the `-wal` was certainly written for another file than the one that is there now."""
    if not size_of(companion(path, WAL)):
        return False
    if not size_of(path):
        return True
    header = Header.read(path)
    if header is None or not header.is_live:
        return header is not None
    try:
        with closing(connect(path, "mode=ro")) as both:
            generation = generation_of(both)
    except sqlite3.DatabaseError:
        return False
    # The header is read again, because a running server may have changed it in the meantime.
    return not header.goes_with(generation) and header == Header.read(path)
