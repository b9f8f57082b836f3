"""The store and the rooms above it, in this process, on each kind of database."""

import asyncio
import threading
import time
from contextlib import asynccontextmanager, closing

import pytest
from sqlalchemy import func, select

from barnful.rules import Card, Place, Reveal
from barnful.server import rooms
from barnful.server.connection import Connection
from barnful.server.store import Append, Conflict, Damaged, Database, Saver, Store, StoreError, saver, schema
from barnful.server.store.shortcut import MOST_ROWS
from barnful.server.thinking import Thinkers
from barnful.table.messages import DrawCommand
from barnful.table.refusal import Refusal
from barnful.table.seats import Seat, Settings
from tests.harness import key_of, opened

PONY, GOAT = Reveal(Card("pony")), Reveal(Card("goat"))


def open_tables(store, *table_ids):
    store.append([Append(table_id, 0, [opened(table_id)]) for table_id in table_ids])


def execute(store, statement):
    with store.database.engine.begin() as connection:
        result = connection.execute(statement)
        return result.scalar() if result.returns_rows else None


@asynccontextmanager
async def saving(store):
    running = Saver(store)
    try:
        yield running
    finally:
        await running.close()


@asynccontextmanager
async def writer_busy(running):
    """Whatever is asked for meanwhile goes into one commit."""
    began, free = threading.Event(), threading.Event()
    busy = asyncio.create_task(running.write(lambda: began.set() or free.wait(30)))
    await asyncio.to_thread(began.wait)
    try:
        yield
        await asyncio.sleep(0)
    finally:
        free.set()
        await asyncio.gather(busy, return_exceptions=True)


class Socket:
    async def send_text(self, text):
        self.last = text

    async def close(self, *_, **__):
        pass


def seated(room, token):
    connection = Connection(Socket(), "", proxied=False)
    connection.key = key_of(token)
    room.enter(connection, most=5)
    return connection


@pytest.mark.parametrize("rows", [MOST_ROWS, MOST_ROWS + 1])
def test_a_large_batch_is_saved_whole_or_not_at_all(store, rows):
    open_tables(store, "a", "b")
    many = Append("a", 1, [Settings()] * (rows - 1))
    with pytest.raises(Conflict):
        store.append([many, Append("b", 0, [PONY])])
    assert store.last_seqs(["a", "b"]) == {"a": 1, "b": 1}
    store.append([many, Append("b", 1, [PONY])])
    assert store.last_seqs(["a", "b"]) == {"a": rows, "b": 2}


def test_commits_are_durable(store):
    setting, durable = (
        ("SHOW synchronous_commit", "on") if store.database.shared else ("PRAGMA synchronous", 2)
    )
    with store.database.engine.connect() as connection:
        assert connection.exec_driver_sql(setting).scalar() == durable
    open_tables(store, "a")
    store.append([Append("a", 1, [PONY])])
    assert store.database.shortcut._connection.execute(setting).fetchone() == (durable,)


def test_a_place_in_a_log_is_written_once_and_a_refused_commit_leaves_nothing(store):
    open_tables(store, "a", "b")
    store.append([Append("a", 1, [PONY])])
    with pytest.raises(Conflict):
        store.append([Append("b", 1, [GOAT]), Append("a", 1, [GOAT, Place(1)])])
    assert (store.load("a").moves, store.load("b").moves) == ((PONY,), ())


def test_a_deleted_table_leaves_no_row_and_takes_no_more_moves(store):
    open_tables(store, "a", "b")
    store.add_spare_keys({"spare a": key_of("a"), "spare b": key_of("b")})
    store.delete(["a"])
    with pytest.raises(Conflict):
        store.append([Append("a", 1, [PONY])])
    for rows in (schema.tables, schema.entries, schema.spare_keys):
        assert execute(store, select(func.count()).select_from(rows)) == 1


def test_waiting_moves_share_a_commit_and_one_that_loses_harms_no_other(store, monkeypatch):
    ids, commits, append = list("abcdefg"), [], store.append
    open_tables(store, *ids)
    store.append([Append("c", 1, [GOAT])])
    monkeypatch.setattr(store, "append", lambda appends: commits.append(len(appends)) or append(appends))

    async def scenario():
        async with saving(store) as running:
            async with writer_busy(running):
                writes = [asyncio.create_task(running.write([Append(each, 1, [PONY])])) for each in ids]
            return await asyncio.gather(*writes, return_exceptions=True)

    outcomes = asyncio.run(scenario())
    assert commits[0] == len(ids)
    assert [each for each, outcome in zip(ids, outcomes, strict=True) if outcome] == ["c"]
    assert [store.load(each).moves for each in ids] == [(GOAT if each == "c" else PONY,) for each in ids]


def test_nobody_sees_a_move_before_it_is_saved(store):
    async def scenario():
        async with saving(store) as running:
            room = await rooms.Rooms(running, Thinkers()).get("a")
            host = seated(room, "a")
            async with writer_busy(running):
                drawing = asyncio.create_task(room.handle(host, DrawCommand(1), 0))
                await asyncio.sleep(0.02)
                assert room.session.ledger.seq == 1
            await drawing
            assert room.session.ledger == store.load("a")

    open_tables(store, "a")
    asyncio.run(scenario())


def test_a_write_that_hangs_is_refused_and_shown_if_it_lands_after_all(store, monkeypatch):
    append, free = store.append, threading.Event()
    monkeypatch.setattr(saver, "CHORES_EVERY", 0.05)

    async def scenario():
        async with saving(store) as running:
            held = rooms.Rooms(running, Thinkers())
            room = await held.get("a")
            with monkeypatch.context() as patch:
                patch.setattr(saver, "PATIENCE", 0.3)
                patch.setattr(store, "append", lambda appends: free.wait(30) and append(appends))
                with pytest.raises(Refusal, match="nothing is lost"):
                    await room.handle(seated(room, "a"), DrawCommand(1), 0)
            free.set()
            assert await running.trouble() is None
            await held.catch_up()
            assert room.session.ledger == store.load("a")

    open_tables(store, "a")
    asyncio.run(scenario())


def test_an_idle_table_leaves_memory_and_comes_back_on_demand(store):
    async def scenario():
        async with saving(store) as running:
            held = rooms.Rooms(running, Thinkers())
            idle, same, busy = await asyncio.gather(held.get("a"), held.get("a"), held.get("b"))
            assert idle is same
            seated(busy, "b")
            visitor = seated(idle, "a")
            await idle.handle(visitor, DrawCommand(1), 0)
            idle.leave(visitor)
            held.drop_idle(time.monotonic())
            assert len(held) == 2
            held.drop_idle(time.monotonic() + rooms.IDLE_AFTER)
            assert (len(held), await held.get("b")) == (1, busy)
            back = await held.get("a")
            assert back is not idle
            assert back.session.ledger == idle.session.ledger

    open_tables(store, "a", "b")
    asyncio.run(scenario())


def test_retention_spares_a_table_that_has_moved_since_it_was_found(store):
    open_tables(store, "a", "b")
    execute(store, schema.entries.update().values(saved_at=1000))
    old = store.untouched_since(2000)
    store.append([Append("b", 1, [PONY])])
    store.delete(old, untouched_since=2000)
    assert (sorted(old), [table.table_id for table in store.maybe_unfinished()]) == (["a", "b"], ["b"])


@pytest.mark.parametrize("text", [None, "{", "[]", '{"kind":"new"}', '{"kind":"move","move":{"place":1}}'])
def test_a_log_with_a_gap_or_a_bad_entry_is_damaged(store, text):
    store.append([Append("a", 0, [opened("a"), PONY, Place(1), GOAT])])
    change = schema.entries.delete() if text is None else schema.entries.update().values(entry=text)
    execute(store, change.where(schema.entries.c.seq == 2))
    with pytest.raises(Damaged):
        store.load("a")


@pytest.mark.slow
def test_a_postgresql_that_was_made_under_the_c_locale_works(postgres):
    first = opened("a", seats=[Seat("boat", "Zoë"), "gentle"])
    with closing(Database.at(postgres.new_database("ENCODING 'SQL_ASCII' TEMPLATE template0"))) as saved:
        saved.open()
        Store(saved).append([Append("a", 0, [first])])
        Store(saved).append([Append("a", 1, [PONY])])
        assert Store(saved).load("a").record().players == ("Zoë", "Apple")


def test_a_failed_write_does_not_repeat_the_names_in_it(store):
    schema.entries.drop(store.database.engine)
    with pytest.raises(StoreError) as raised:
        open_tables(store, "a")
    assert "tractor" not in str(raised.value)
