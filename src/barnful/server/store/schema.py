"""The newest format. Every change here needs a revision in `migrations/versions`."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, Table, Text

FORMAT = 2  # Also the name of the newest Alembic revision.

metadata = MetaData()

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("host", Text, nullable=False),
    sqlite_with_rowid=False,
)

# The primary key is all that keeps a log from forking, however many processes write to it.
entries = Table(
    "entries",
    metadata,
    Column("table_id", Text, ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("entry", Text, nullable=False),
    Column("saved_at", BigInteger, nullable=False),
    sqlite_with_rowid=False,
)

# What `barnful tables` says of a log that ends at `seq`, to spare it the replay. Any row may be missing or
# out of date. `unfinished` is null if there is nothing to list.
summaries = Table(
    "summaries",
    metadata,
    Column("table_id", Text, ForeignKey(tables.c.id, ondelete="CASCADE"), primary_key=True),
    Column("seq", Integer, nullable=False),
    Column("unfinished", Text),
    sqlite_with_rowid=False,
)

# The hashes of the tokens that `barnful tables` has printed, each standing for a host's key.
spare_keys = Table(
    "spare_keys",
    metadata,
    Column("spare", Text, primary_key=True),
    Column("host", Text, nullable=False),
    sqlite_with_rowid=False,
)

# What the server remembers about itself.
notes = Table(
    "notes",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
