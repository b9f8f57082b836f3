"""Format 1: tables, their entries, spare keys and notes."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("host", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "entries",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("entry", Text, nullable=False),
        Column("saved_at", BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "spare_keys",
        Column("spare", Text, primary_key=True),
        Column("host", Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table("notes", Column("name", Text, primary_key=True), Column("value", Text, nullable=False))
