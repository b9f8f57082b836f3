"""The tables' logs and the copies of households, in SQLite or PostgreSQL."""

from barnful.server.store.database import Database, StoreError
from barnful.server.store.logs import Conflict, Damaged, Store
from barnful.server.store.saver import Saver
from barnful.table.entries import Append

__all__ = ["Append", "Conflict", "Damaged", "Database", "Saver", "Store", "StoreError"]
