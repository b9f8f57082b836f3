"""Copies of a live SQLite store."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError

from barnful.server.store.database import Database, SqliteFile, StoreError, cause
from barnful.server.store.migrate import WrongFormat


def back_up(location: str | None, target: Path) -> None:
    """An earlier backup at `target` is replaced only by a whole and sound new one, and nothing else is."""
    source = Database.at(location)
    if not isinstance(source, SqliteFile):
        raise StoreError("this copies SQLite files; back PostgreSQL up with pg_dump")
    if not source.exists():
        raise StoreError(f"there is no database at {source}; name it with --database")
    try:
        _check_replaceable(target, source)
        with tempfile.TemporaryDirectory(prefix=".barnful-", dir=target.parent) as folder:
            draft = Path(folder, "draft")
            draft.touch(0o600)
            source.copy_to(draft)
            if not SqliteFile(draft).inspect():
                raise WrongFormat("it is empty or damaged")
            with draft.open("rb+") as file:
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, sqlite3.Error, SQLAlchemyError, WrongFormat) as error:
        raise StoreError(f"cannot copy {source} to {target}: {cause(error)}") from None


def _check_replaceable(target: Path, source: SqliteFile) -> None:
    if target.resolve() in [Path(f"{source.path}{suffix}") for suffix in ("", "-wal", "-shm", ".lock")]:
        raise StoreError(f"{target} belongs to the database itself; name another file")
    if not target.exists():
        return
    in_use = Path(f"{target}-wal").exists()
    try:
        with closing(SqliteFile(target)) as earlier:
            if not in_use and target.is_file():
                earlier.inspect()
                return
    except WrongFormat:
        pass
    raise StoreError(f"{target} exists and is not an earlier backup; name another file")
