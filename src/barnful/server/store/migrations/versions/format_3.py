"""Format 3: copies of households, and spare keys for guests."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, Text

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("spare_keys", Column("guest", Text))
    op.create_table(
        "copies",
        Column("id", Text, primary_key=True),
        Column("keeper", Text, nullable=False, unique=True),
        Column("saved_at", BigInteger, nullable=False),
        Column("people", Text),
    )
    op.create_table(
        "copied_records",
        Column("copy_id", Text, ForeignKey("copies.id", ondelete="CASCADE"), primary_key=True),
        Column("name", Text, primary_key=True),
        Column("digest", Text, nullable=False),
        Column("size", Integer, nullable=False),
        Column("table_keys", Text, nullable=False),
        Column("content", Text, nullable=False),
    )
