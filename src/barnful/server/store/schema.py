"""The newest format. Every change here needs a revision in `migrations/versions`."""

from sqlalchemy import BigInteger, Column, ForeignKey, Integer, MetaData, Table, Text

FORMAT = 3  # Also the name of the newest Alembic revision.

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

# The hashes of the tokens that `barnful tables` has printed, or that came with a copy. Each stands for the
# key `guest` if there is one, and else for `host`. It lasts as long as any table of that host.
spare_keys = Table(
    "spare_keys",
    metadata,
    Column("spare", Text, primary_key=True),
    Column("host", Text, nullable=False),
    Column("guest", Text),
    sqlite_with_rowid=False,
)

# A copy of one browser's household. `keeper` is the hash of that browser's secret. `people` says who is in
# it, and is null until all of it has arrived.
copies = Table(
    "copies",
    metadata,
    Column("id", Text, primary_key=True),
    Column("keeper", Text, nullable=False, unique=True),
    Column("saved_at", BigInteger, nullable=False),
    Column("people", Text),
)

# The long columns come last, so that SQLite reads the others without them.
copied_records = Table(
    "copied_records",
    metadata,
    Column("copy_id", Text, ForeignKey(copies.c.id, ondelete="CASCADE"), primary_key=True),
    Column("name", Text, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("table_keys", Text, nullable=False),
    Column("content", Text, nullable=False),
)

# What the server remembers about itself.
notes = Table(
    "notes",
    metadata,
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)
