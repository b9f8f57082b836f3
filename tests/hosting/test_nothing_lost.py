"""Real processes, and what can happen to them and to their databases."""

import asyncio
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from random import Random

import pytest

from barnful.server.store import Database, schema
from tests import crowd
from tests.harness import UNLIMITED, Server, opened, play, seed_table, until
from tests.hosting.needs import namespaces

pytestmark = pytest.mark.slow
resource = pytest.importorskip("resource", reason="these tests need POSIX signals and limits")


def change_entries(database, table_id, **values):
    with closing(Database.at(str(database))) as saved, saved.engine.begin() as connection:
        connection.execute(
            schema.entries.update().where(schema.entries.c.table_id == table_id).values(values)
        )


@contextmanager
def locked(database):
    with closing(Database.at(str(database))) as saved, saved.engine.connect() as connection:
        connection.exec_driver_sql("LOCK entries, notes, tables" if saved.shared else "BEGIN EXCLUSIVE")
        if saved.shared:
            connection.exec_driver_sql("SET idle_in_transaction_session_timeout = 0")
        yield


def refuses_and_resumes(server, outage):
    """During the outage a move is refused and /healthz says so. After it, the same socket plays on."""
    with server.sit(seats=[{"name": "Mia"}, {"bot": "greedy"}], pace=0) as host:
        before = play(host, moves=3)
        with outage, ThreadPoolExecutor() as background:
            health = background.submit(server.http.get, "/healthz")
            assert host.refused(**host.next_move()) == "unavailable"
            assert (health.result().status_code, health.result().json()["code"]) == (503, "unavailable")
        until(server.is_healthy)
        assert host.state == before
        end = play(host)
    assert len(server.restart().record(host.table_id)["moves"]) == end["seq"] - 1 == 104
    assert "cannot be saved" in server.log
    assert "works again" in server.log
    assert not [word for word in ("Traceback", "Mia", host.token, host.table_id) if word in server.log]


@pytest.mark.all_only
def test_twenty_kills_under_load_lose_no_move_that_anybody_has_seen(tmp_path, database):
    with Server(tmp_path, env=UNLIMITED, database=database) as server:
        seen, lost = asyncio.run(crowd.kill_in_mid_play(server, kills=20, tables=20, rng=Random(1)))
    assert (lost, seen >= 400) == (0, True)


def test_a_locked_database(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        refuses_and_resumes(server, locked(database))


@pytest.mark.all_only
def test_a_full_disk(tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    # The small disk exists only for the server.
    prefix = [*namespaces("--mount"), "sh", "-c", f'mount -t tmpfs -o size=4m none {disk} && exec "$@"', "sh"]
    with Server(tmp_path, database=disk / "barnful.sqlite", prefix=prefix) as server, server.sit() as host:
        filler = Path(f"/proc/{server.process.pid}/root{disk}/filler")
        play(host, moves=3)
        with suppress(OSError):
            filler.write_bytes(bytes(5_000_000))
        assert host.refused(**host.next_move()) == "unavailable"
        assert server.http.get("/healthz").status_code == 503
        assert server.http.post("/api/tables", json={"seats": [{}, {}]}).status_code == 503
        filler.unlink()
        assert server.is_healthy()
        assert play(host)["seq"] == 105
        assert "disk is full" in server.log


def test_a_file_that_may_not_grow(tmp_path):
    @contextmanager
    def quota(server):
        _, hard = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        size = Path(f"{server.database}-wal").stat().st_size
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, hard))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (hard, hard))

    with Server(tmp_path) as server:
        refuses_and_resumes(server, quota(server))


def test_a_database_file_that_goes_away_and_comes_back(tmp_path):
    @contextmanager
    def moved_away(server):
        away = server.database.rename(tmp_path / "away")
        yield
        away.rename(server.database)

    with Server(tmp_path) as server:
        refuses_and_resumes(server, moved_away(server))


def test_a_postgresql_that_crashes_and_comes_back(tmp_path, postgres):
    @contextmanager
    def crashed(server):
        table = server.create()
        postgres.crash()
        try:
            with server.connect(table["id"]) as late:
                late.send("hello", token=table["token"])
                assert late.receive()["code"] == "unavailable"
            yield
        finally:
            postgres.start()

    with Server(tmp_path, database=postgres.new_database()) as server:
        refuses_and_resumes(server, crashed(server))


def test_a_bot_whose_move_cannot_be_saved_tries_again_by_itself(tmp_path):
    with Server(tmp_path) as server:
        table = server.create(seats=[{"bot": "gentle"}, {}], pace=0)
        with locked(server.database):
            host = server.connect(table["id"], table["token"])
            assert host.next("error")["code"] == "unavailable"
        with host:
            assert host.wait(lambda state: state["turn"] == 1)["seq"] == 3


def test_sigterm_finishes_a_pending_write_and_tells_the_pages_to_come_again(tmp_path):
    with Server(tmp_path) as server:
        with server.sit() as host, locked(server.database):
            host.send("draw", seq=1)
            time.sleep(0.2)
            server.process.terminate()
            assert host.closed() == 1012
        assert server.process.wait(30) == 0
        assert not Path(f"{server.database}-wal").exists()
        with server.start().connect(host.table_id, host.token) as host:
            assert host.state["card_no"] == 1
        assert "Traceback" not in server.log


def test_one_damaged_table_takes_no_other_along(tmp_path, database):
    damaged, sound = (seed_table(database, [opened("secret")]) for _ in range(2))
    change_entries(database, damaged, entry='{"kind": "opened", "seats": [{"name": "Mia"')
    with Server(tmp_path, database=database) as server:
        assert "damaged" in server.http.get(f"/api/tables/{damaged}").json()["error"]
        with server.connect(damaged) as host:
            host.send("hello", token="secret")
            assert host.receive()["code"] == "gone"
        with server.connect(sound, "secret") as host:
            assert play(host)["phase"] == "over"
        listed = server.create()["id"]
        listing = server.command("tables")
        assert (listed in listing.stdout, damaged in listing.stderr) == (True, True)
        assert server.is_healthy()
        assert "damaged" in server.log
        assert "Mia" not in server.log


def test_a_second_server_on_one_file_is_refused_until_the_first_is_dead(tmp_path):
    with Server(tmp_path) as first:
        link = tmp_path / "another name"
        link.symlink_to(first.database)
        second = Server(tmp_path, database=link)
        refusal = second.command("serve", "--port", 0)
        assert (refusal.returncode, "already using it" in refusal.stderr) == (1, True)
        table = first.create()
    with second:
        assert second.record(table["id"])["moves"] == []


def test_a_newer_database_stops_the_server_with_one_line(tmp_path):
    server = Server(tmp_path)
    seed_table(server.database, [opened("secret")])
    with closing(sqlite3.connect(server.database)) as connection:
        connection.executescript("UPDATE alembic_version SET version_num = '999'")
    before, refusal = server.database.read_bytes(), server.command("serve", "--port", 0)
    assert (refusal.returncode, refusal.stderr.count("\n")) == (1, 1)
    assert server.database.read_bytes() == before


def test_old_tables_are_deleted_only_with_a_retention_time(tmp_path, database):
    old, recent = (seed_table(database, [opened("secret")]) for _ in range(2))
    change_entries(database, old, saved_at=int(time.time()) - 31 * 86_400)
    change_entries(database, recent, saved_at=int(time.time()) - 29 * 86_400)
    with Server(tmp_path, database=database) as server:
        assert server.is_healthy()
        assert server.record(old)
    with Server(tmp_path, database=database, env={"BARNFUL_KEEP_DAYS": "30"}) as server:
        until(lambda: server.http.get(f"/api/tables/{old}").status_code == 404)
        assert server.record(recent)
