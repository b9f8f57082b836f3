"""Format 2: summaries. They start empty, since a replay of every log would hold the start up."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, Text

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.create_table(
        "summaries",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("seq", Integer, nullable=False),
        Column("unfinished", Text),
        sqlite_with_rowid=False,
    )
