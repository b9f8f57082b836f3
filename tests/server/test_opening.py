"""A table that cannot be read is refused, and the log says why."""

import asyncio
from types import SimpleNamespace

import pytest

from barnful.server.room import load_ledger
from barnful.server.store import StoreError
from barnful.table.refusal import Refusal


def test_a_failure_to_open_a_table_is_logged_without_its_whole_id(caplog):
    async def read(*_):
        raise StoreError("the database does not answer")

    saver = SimpleNamespace(read=read, store=SimpleNamespace(load=None))
    with pytest.raises(Refusal) as refusal:
        asyncio.run(load_ledger(saver, "0123456789abcdef"))
    assert refusal.value.code == "unavailable"
    assert caplog.messages == ["table 012345... could not be opened: the database does not answer"]
