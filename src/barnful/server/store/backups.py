"""Copies of a live SQLite store, and putting one back."""

import os
import shutil
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError

from barnful import writing
from barnful.server.store import sqlite_files as files
from barnful.server.store.database import Database, StoreError, cause
from barnful.server.store.migrate import Broken, WrongFormat
from barnful.server.store.sqlite import SqliteFile


def back_up(location: str | None, target: Path) -> None:
    """Copy the store to `target`. Only an earlier backup is replaced there, and only by a sound one."""
    source = _sqlite_at(location, "this copies SQLite files; back PostgreSQL up with pg_dump")
    if not source.exists():
        raise StoreError(f"there is no database at {source}; name it with --database")
    real = SqliteFile(target).path
    if real == source.path or real.name.endswith(files.COMPANIONS):
        raise StoreError(f"{target} is a name of the database's own files; name another")
    refusal = "exists and is not an earlier backup; name another file (barnful restore puts a backup back)"
    with (
        _explaining(f"cannot copy {source} to {target}"),
        writing.Target(target, _is_backup, refusal).draft() as draft,
    ):
        _copy(source, draft)


def restore(location: str | None, file: Path) -> tuple[Path, Path | None]:
    """Returns where the store is, and where the one that it replaces is kept."""
    store = _sqlite_at(location, "this restores SQLite files; restore PostgreSQL with pg_restore or psql")
    backup = SqliteFile(file)
    with _explaining(f"cannot restore {file}"), closing(store):
        if not backup.path.is_file():
            raise StoreError("there is no such file")
        if store.exists() and store.path.samefile(backup.path):
            raise StoreError("it is the database itself")
        store.path.parent.mkdir(parents=True, exist_ok=True)
        owner = (store.path if store.exists() else store.path.parent).stat()
        if not store.lock():
            raise StoreError(f"a server is using {store}; stop it first")
        _give_to(owner, files.companion(store.path, files.LOCK))
        # Any file at the store's path is replaced, since a damaged store may not look like one. A copy of it
        # is kept.
        with writing.Target(store.path, lambda _: True).draft() as draft:
            _copy(backup, draft)
            _give_to(owner, draft)
            kept = _keep(store, owner)
        # The old store's -wal and -shm go. If the power fails before that, the next start sees that they do
        # not belong to the backup.
        for suffix in (files.WAL, files.SHM):
            files.companion(store.path, suffix).unlink(missing_ok=True)
        with closing(files.connect_to_write(store.path)) as connection:
            # WAL mode marks the file as a live store, which no backup may replace.
            connection.execute("PRAGMA journal_mode = WAL")
    return store.path, kept


def _sqlite_at(location: str | None, otherwise: str) -> SqliteFile:
    database = Database.at(location)
    if not isinstance(database, SqliteFile):
        raise StoreError(otherwise)
    return database


@contextmanager
def _explaining(failure: str) -> Iterator[None]:
    try:
        yield
    except writing.NotWritten as error:
        raise StoreError(str(error)) from None
    except Broken:
        # This error's own text advises restoring a backup, which would be no help here.
        raise StoreError(f"{failure}: it is damaged, or no database") from None
    except (OSError, sqlite3.Error, SQLAlchemyError, WrongFormat, StoreError) as error:
        raise StoreError(f"{failure}: {cause(error)}") from None


def _copy(source: SqliteFile, draft: Path) -> None:
    """A consistent and sound copy in one file, whatever a server writes meanwhile."""
    source.refuse_foreign_wal()
    draft.touch(0o600)
    with closing(files.connect(source.path, "mode=ro")) as original, closing(sqlite3.connect(draft)) as copy:
        original.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
    if not SqliteFile(draft).inspect():
        raise WrongFormat("it is empty or damaged")


def _is_backup(path: Path) -> bool:
    header = files.Header.read(path)
    if not header or header.is_live or any(files.companion(path, end).exists() for end in files.COMPANIONS):
        return False
    try:
        SqliteFile(path).inspect(thoroughly=False)
    except WrongFormat:
        return False
    return True


def _keep(store: SqliteFile, owner: os.stat_result) -> Path | None:
    """Copy the files as they are, since a damaged store may yet be of use."""
    kept = files.unused_name(store.path, "replaced")
    copies = {
        original: files.companion(kept, suffix)
        for suffix in ("", files.WAL)
        if files.size_of(original := files.companion(store.path, suffix))
    }
    for original, copy in copies.items():
        with writing.Target(copy).draft() as draft:
            draft.touch(0o600)
            shutil.copyfile(original, draft)
            _give_to(owner, draft)
    return next(iter(copies.values()), None)


def _give_to(owner: os.stat_result, path: Path) -> None:
    """Give a file that root has made to the store's owner, so that the server can still open it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        with suppress(OSError):
            os.chown(path, owner.st_uid, owner.st_gid)
