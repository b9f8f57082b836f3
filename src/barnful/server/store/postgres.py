"""A PostgreSQL database, which several server processes may share."""

from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from barnful import extras
from barnful.server.store.database import LOCK_WAIT, NO_GAMES, Database, Purpose, StoreError
from barnful.server.store.migrate import bring_up_to_date, format_of


class Postgres(Database):
    shared = True

    def __init__(self, url: URL) -> None:
        extras.require("postgres", "psycopg")
        self._name = url.set(query={}).render_as_string(hide_password=True)
        patience = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "5"}
        # A database that was made under the C locale would otherwise answer in bytes.
        query = {**patience, "client_encoding": "utf8", **url.query}
        engine = create_engine(url.set(drivername="postgresql+psycopg", query=query), hide_parameters=True)
        super().__init__(engine)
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

    def _open(self, purpose: Purpose) -> None:
        with self.engine.begin() as connection:
            _take_turns(connection)
            if purpose == "visit" and not format_of(connection):
                raise StoreError(NO_GAMES)
            bring_up_to_date(connection)

    def _advice(self, error: Exception) -> str:
        return "check that PostgreSQL is running and that the URL is right"


def _take_turns(connection: Connection) -> None:
    """Processes that start together wait for the first one's upgrade, however long it takes."""
    connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
    connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = '60s'")
    connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('barnful'))")
