"""Opening a database. Subclasses hold everything in which SQLite and PostgreSQL differ."""

from __future__ import annotations

import sqlite3
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Literal

from platformdirs import user_data_path
from sqlalchemy import Engine, make_url
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from barnful.server.store.migrate import WrongFormat
from barnful.server.store.shortcut import Shortcut

LOCK_WAIT = 2  # Seconds.
NO_GAMES = "no server has kept games there; check --database"
Purpose = Literal["serve", "fill", "visit"]


class StoreError(Exception):
    """The database cannot be used, for now or at all. The text is one line and holds no player's data."""


def cause(error: BaseException) -> str:
    """The driver's first line. Later ones can quote the data."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


class Database(ABC):
    shared: bool  # Whether other server processes may be writing to it.

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.shortcut = Shortcut(engine)

    @staticmethod
    def at(location: str | None) -> Database:
        """A path, a URL, or None for the file in the user's data folder. Nothing is opened yet."""
        from barnful.server.store.postgres import Postgres
        from barnful.server.store.sqlite import SqliteFile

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
        self._open_or_explain("serve" if to_serve else "fill")

    def visit(self) -> None:
        """Open one that is there already, without the time that it takes to check all of it."""
        self._open_or_explain("visit")

    def _open_or_explain(self, purpose: Purpose) -> None:
        try:
            self._open(purpose)
        except (WrongFormat, SQLAlchemyError, sqlite3.Error, OSError, StoreError) as error:
            self.close()
            advice = "" if isinstance(error, WrongFormat | StoreError) else f"; {self._advice(error)}"
            raise StoreError(f"cannot use the database {self}: {cause(error)}{advice}") from None

    def exists(self) -> bool:
        return True

    def close(self) -> None:
        self.shortcut.close()
        self.engine.dispose()

    def check_in_place(self) -> None:  # noqa: B027
        """Raise StoreError if a write would succeed and yet be lost."""

    def tidy(self, rows: int = 0) -> None:  # noqa: B027
        """The writer's housekeeping, between commits and now and then. It has saved so many more rows."""

    def wipe_deleted(self) -> None:  # noqa: B027
        """Leave nothing readable of the rows that have been deleted."""

    @abstractmethod
    def _open(self, purpose: Purpose) -> None: ...

    @abstractmethod
    def _advice(self, error: Exception) -> str: ...
