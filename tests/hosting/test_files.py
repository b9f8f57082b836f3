"""An SQLite store's files, when people and clean-up jobs delete, move and overwrite them."""

import os
import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from barnful.rules import Card, Place, Reveal
from barnful.server.store import Append, Database, Store, StoreError, watch
from barnful.server.store.backups import back_up
from barnful.server.store.sqlite_files import uri
from barnful.table.seats import Seat
from tests.harness import Server, opened, play, until

MOVES = (Reveal(Card("pony")), Place(1), Reveal(Card("goat")), Place(1))
EVERY_FILE = ["", "-wal", "-shm", ".lock"]
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows lets nobody take an open file away")


@pytest.fixture
def live(tmp_path):
    (tmp_path / "live").mkdir()
    return tmp_path / "live" / "games"


@contextmanager
def serving(file):
    with closing(Database.at(str(file))) as database:
        database.open(to_serve=True)
        yield Store(database)


def begin(store):
    store.append([Append("a", 0, [opened("a")])])
    move(store)


def move(store):
    seq = store.load("a").seq
    store.append([Append("a", seq, [MOVES[seq - 1]])])


def moves_in(file):
    with serving(file) as store:
        return len(store.load("a").moves)


def as_a_crash_leaves_it(file):
    """A copy of the files as they are now, in a folder of its own."""
    return Path(shutil.copytree(file.parent, file.parent.with_name("crashed")), file.name)


@posix
@pytest.mark.parametrize("suffix", EVERY_FILE)
@pytest.mark.parametrize("fate", ["is gone", "was replaced"])
def test_no_move_is_confirmed_once_a_file_is_taken_away(live, suffix, fate):
    with serving(live) as store:
        begin(store)
        file = Path(f"{live}{suffix}")
        away = file.rename(live.with_name("away"))
        if fate == "was replaced":
            file.touch()
        with pytest.raises(StoreError, match=f"games{suffix} {fate}"):
            store.append([Append("a", 2, [MOVES[1]])])
        away.replace(file)
        move(store)
    assert moves_in(live) == 2


@posix
@pytest.mark.parametrize("suffix", EVERY_FILE)
def test_nor_in_a_folder_that_has_long_been_quiet(live, monkeypatch, suffix):
    monkeypatch.setattr(watch, "_COARSEST_CLOCK", -1)
    with serving(live) as store:
        os.utime(live.parent, (0, 0))
        begin(store)
        Path(f"{live}{suffix}").unlink()
        with pytest.raises(StoreError, match="is gone"):
            move(store)


def test_a_file_that_goes_in_mid_commit_fails_that_commit(live, monkeypatch):
    with serving(live) as store:
        begin(store)
        insert = store.database.shortcut.insert
        monkeypatch.setattr(store.database.shortcut, "insert", lambda rows: [live.unlink(), insert(rows)])
        with pytest.raises(StoreError, match="is gone"):
            move(store)


@posix
@pytest.mark.slow
def test_a_server_rescues_the_moves_of_a_deleted_wal_and_takes_no_more(tmp_path):
    with Server(tmp_path) as server:
        with server.sit() as host:
            play(host, moves=5)
            before = server.database.stat().st_mtime_ns
            Path(f"{server.database}-wal").unlink()
            until(lambda: server.database.stat().st_mtime_ns != before)  # Without being asked anything.
            assert host.refused(**host.next_move()) == "unavailable"
            assert server.http.get("/healthz").status_code == 503
        assert "-wal is gone" in server.log
        assert len(server.restart().record(host.table_id)["moves"]) == 5


@pytest.mark.parametrize("put", [shutil.move, shutil.copy])
@pytest.mark.parametrize("when", ["while it runs", "after a crash"])
@pytest.mark.parametrize("copy", ["by backup", "by hand"])
def test_a_copy_put_over_the_live_file_opens_as_it_was_taken(live, tmp_path, put, when, copy):
    backup = tmp_path / "backup"
    with serving(live) as store:
        begin(store)
    if copy == "by backup":
        back_up(str(live), backup)
    else:
        shutil.copy(live, backup)
    with serving(live) as store:
        move(store)
        if when == "after a crash":
            live = as_a_crash_leaves_it(live)
        put(backup, live)
        if when == "while it runs":
            with pytest.raises(StoreError, match="restart Barnful"):
                move(store)
    if when == "after a crash":
        with pytest.raises(StoreError, match="-wal was left by an earlier database"):
            Database.at(str(live)).visit()
    assert moves_in(live) == 1
    assert when == "while it runs" or list(live.parent.glob("games.earlier-*-wal"))


@pytest.mark.parametrize("moves", range(1, len(MOVES) + 1))
def test_a_stores_own_wal_is_never_taken_for_a_foreign_one(live, monkeypatch, moves):
    monkeypatch.setattr(watch, "_ROWS_IN_A_WAL", 2)
    with serving(live) as store:
        begin(store)
        for _ in range(moves - 1):
            store.database.tidy(1)
            move(store)
        crashed = as_a_crash_leaves_it(live)
    assert moves_in(crashed) == moves


def test_a_fresh_start_keeps_the_wal_of_a_database_that_was_moved_away(live):
    with serving(live) as store:
        begin(store)
        crashed = as_a_crash_leaves_it(live)
    away = crashed.rename(crashed.with_name("away"))
    with serving(crashed) as store:
        assert store.load("a") is None
    [kept] = crashed.parent.glob("games.earlier-*-wal")
    kept.rename(f"{away}-wal")
    assert moves_in(away) == 1


def names_on_disk(live):
    content = b"".join(file.read_bytes() for file in live.parent.iterdir())
    return {name for name in ("Rosemarie", "Wolfgang") if name.encode() in content}


@pytest.mark.parametrize("during_a_backup", [False, True])
def test_a_deleted_tables_names_are_in_no_file(live, during_a_backup):
    with serving(live) as store, closing(sqlite3.connect(live)) as reader:
        for name in "Rosemarie", "Wolfgang":
            store.append([Append(name, 0, [opened(name, seats=[Seat("boat", name), "gentle"]), *MOVES])])
        if during_a_backup:
            reader.executescript("BEGIN; SELECT * FROM entries")
        store.delete(["Rosemarie"])
        if during_a_backup:
            reader.rollback()
            store.database.tidy()
        assert names_on_disk(live) == {"Wolfgang"}


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        (PureWindowsPath(r"\\nas\share\my games.sqlite"), "file:////nas/share/my%20games.sqlite?mode=ro"),
        (PureWindowsPath(r"C:\Zoë\games"), "file:///C:/Zo%C3%AB/games?mode=ro"),
        (PurePosixPath("/a?b#c"), "file:///a%3Fb%23c?mode=ro"),
    ],
)
def test_sqlite_takes_the_uri_of_any_path(path, expected):
    assert uri(path, "mode=ro") == expected
    sqlite3.connect(uri(path, "mode=memory"), uri=True).close()
