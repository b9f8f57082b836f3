"""`barnful tables`, and the summaries that make it quick."""

import asyncio
import json
import re
import shutil
from contextlib import closing

import pytest
from typer.testing import CliRunner

from barnful.cli import app
from barnful.rules import Card, Place, Reveal
from barnful.server import network, rooms
from barnful.server.store import Append, Database, Store, schema
from barnful.server.thinking import Thinkers
from barnful.table.entries import TakenBack
from barnful.table.messages import DrawCommand
from tests.harness import opened
from tests.hosting.test_formats import SAMPLES
from tests.hosting.test_store import saving, seated

PONY = Reveal(Card("pony"))


def tables(database, *options):
    return CliRunner().invoke(app, ["tables", "--database", str(database), *options])


def listed(database):
    done = tables(database)
    assert done.exit_code == 0, done.output
    return {table: int(left) for left, table in re.findall(r"(\d+) cards left.*\n.*/t/(\w+)#", done.stdout)}


def test_a_log_is_replayed_only_if_it_has_grown_since_its_summary(database, store, monkeypatch):
    replayed, load = [], Store.load
    monkeypatch.setattr("barnful.cli.tables._FEW", 0)
    monkeypatch.setattr(Store, "load", lambda self, table: replayed.append(table) or load(self, table))
    store.append([Append(table, 0, [opened(table, deck={"pony": 1})]) for table in "ab"])
    assert (listed(database), replayed) == ({"a": 1, "b": 1}, [])
    store.append([Append("a", 1, [PONY, Place(1)])])
    assert (listed(database), listed(database), replayed) == ({"b": 1}, {"b": 1}, ["a"])
    store.append([Append("a", 3, [TakenBack()])])
    assert listed(database) == {"a": 0, "b": 1}


def test_a_server_leaves_a_summary_of_what_was_played(store):
    async def scenario():
        async with saving(store) as running:
            held = rooms.Rooms(running, Thinkers())
            for table in "ab":
                room = await held.get(table)
                await room.handle(seated(room, table), DrawCommand(1), 0)
            await held.delete(room)

    store.append([Append(table, 0, [opened(table)]) for table in "ab"])
    asyncio.run(scenario())
    [table] = store.maybe_unfinished()
    assert (table.is_summarised, json.loads(table.unfinished)) == (
        True,
        ["classic", 51, ["Tractor", "Apple"]],
    )


def test_every_format_lists_the_same_games(tmp_path):
    formats = range(1, schema.FORMAT + 1)
    first, *others = (listed(shutil.copy(SAMPLES / f"format-{each}.sqlite", tmp_path)) for each in formats)
    assert first["d1504a080c879c4d3f974d4c"] == 48
    assert all(first.items() <= other.items() for other in others)


@pytest.mark.parametrize(
    ("lan", "served_at", "options", "expected"),
    [
        ("closed", "http://127.0.0.1:8700", [], "http://127.0.0.1:8700"),
        ("open", "http://127.0.0.1:8700", [], "http://192.0.2.7:8700"),
        ("open", "http://127.0.0.1:8700", ["--port", "9"], "http://192.0.2.7:9"),
        ("open", "https://games.example.org", [], "https://games.example.org"),
    ],
)
def test_links_lead_to_where_players_reach_the_server(
    tmp_path, monkeypatch, lan, served_at, options, expected
):
    monkeypatch.setattr(network, "home_origins", lambda port: [f"http://192.0.2.7:{port}"])
    with closing(Database.at(str(tmp_path / "games"))) as saved:
        saved.open()
        store = Store(saved)
        store.append([Append("a", 0, [opened("a")])])
        store.set_note(network.LAN_NOTE, lan)
        store.set_note(network.ORIGIN_NOTE, served_at)
    assert f"  {expected}/t/a#token=" in tables(tmp_path / "games", *options).stdout


def test_a_mistyped_database_is_an_error_and_stays_empty(database, tmp_path):
    for _ in range(2):
        done = tables(database)
        assert (done.exit_code, "check --database" in done.output) == (1, True)
    assert list(tmp_path.iterdir()) == []
