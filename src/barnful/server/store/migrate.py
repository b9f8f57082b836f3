"""Which format a database has, and bringing it to the newest."""

from pathlib import Path

from sqlalchemy import Column, Connection, MetaData, PrimaryKeyConstraint, String, Table, inspect, select

from barnful.rules import quote
from barnful.server.store.schema import FORMAT, metadata

MIGRATIONS = Path(__file__).with_name("migrations")

_IN_EVERY_FORMAT = {"tables", "entries", "spare_keys", "notes"}
_version = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


class WrongFormat(Exception):
    pass


class Broken(WrongFormat):
    def __init__(self, sign: str = "") -> None:
        advice = "put a backup back with barnful restore, or move it away to start afresh"
        super().__init__(f"it is damaged{f' ({sign})' if sign else ''}; {advice}")


def format_of(connection: Connection) -> int:
    """0 for an empty database. Raises WrongFormat for one that this release must not touch."""
    names = set(inspect(connection).get_table_names())
    if not names:
        return 0
    if _version.name not in names:
        raise WrongFormat("it holds another program's data; give Barnful a database of its own")
    found = connection.scalar(select(_version.c.version_num))
    if found not in [str(known) for known in range(1, FORMAT + 1)]:
        raise WrongFormat(
            f"its format {quote(found)} is newer than this Barnful reads ({FORMAT}); update Barnful"
        )
    if missing := (metadata.tables.keys() if found == str(FORMAT) else _IN_EVERY_FORMAT) - names:
        raise WrongFormat(f"it is damaged (no {quote(min(missing))} in it); restore it from a backup")
    return int(found)


def bring_up_to_date(connection: Connection) -> None:
    found = format_of(connection)
    if found == 0:
        # Creating the tables directly gives what all revisions would, and saves importing Alembic.
        metadata.create_all(connection)
        _version.create(connection)
        connection.execute(_version.insert().values(version_num=str(FORMAT)))
    elif found < FORMAT:
        upgrade(connection)


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "head")
