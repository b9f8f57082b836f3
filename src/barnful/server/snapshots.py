"""A table's snapshots as JSON, with no part made or encoded more often than it differs."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from barnful.table.messages import PrivatePart, PublicPart, SteadyPart
from barnful.table.snapshot import private_part, public_part, steady_part, steady_sources
from barnful.table.table import Table

_public_json = TypeAdapter(PublicPart).serializer.to_json
_private_json = TypeAdapter(PrivatePart).serializer.to_json
_steady_json = TypeAdapter(SteadyPart).serializer.to_json


class SnapshotEncoder:
    """Encodes the snapshots of one table."""

    def __init__(self) -> None:
        self._sources: object = None
        self._steady: dict[str, bytes] = {}  # By key, for as long as the sources stay equal.

    def encode(self, table: Table, keys: Iterable[str], now: float) -> list[str]:
        """Return each key's snapshot. It is its three parts, joined without their inner braces."""
        if (sources := steady_sources(table)) != self._sources:
            self._sources, self._steady = sources, {}
        public = public_part(table, now)
        start, texts = _public_json(public)[:-1], []
        for key in keys:
            if key not in self._steady:
                self._steady[key] = _steady_json(steady_part(table, key))[1:]
            middle = _private_json(private_part(table, key, public))[1:-1]
            texts.append(b",".join((start, middle, self._steady[key])).decode())
        return texts
