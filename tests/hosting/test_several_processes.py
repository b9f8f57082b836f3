"""Two servers on one PostgreSQL, with good routing and with bad."""

import signal
from contextlib import ExitStack, closing

import pytest

from barnful.server.store import Database, schema
from tests.harness import UNLIMITED, WITHOUT_NEWS, Server, play, until
from tests.hosting.nginx import Nginx

pytestmark = pytest.mark.all_only


@pytest.fixture
def nginx(tmp_path):
    with Nginx(tmp_path) as proxy:
        yield proxy


@pytest.fixture
def servers(tmp_path, postgres, nginx):
    """Started at the same moment on an empty database, behind nginx and also reachable directly."""
    database = postgres.new_database()
    both = [Server(tmp_path, "--public-url", nginx.url, env=UNLIMITED, database=database) for _ in range(2)]
    with ExitStack() as running:
        for server in both:
            server.launch()
            running.callback(server.kill)
        for server in both:
            server.wait_until_ready()
        nginx.start(both)
        yield both
    assert "Traceback" not in nginx.logs


def held_by(server):
    return server.http.get("/healthz").json()["tables_in_memory"]


def pair_at(nginx, server):
    """A host and a guest at a table that nginx routes to this server."""
    for _ in range(40):  # Each table has an even chance.
        before, players = held_by(server), nginx.pair()
        if held_by(server) > before:
            return players
        for player in players:
            player.close()
    raise AssertionError("nginx sends no table to this server")


def test_nginx_sends_all_of_a_table_to_one_process_and_uses_both(nginx, servers):
    for _ in range(30):
        host, guest = nginx.pair()
        with host, guest:
            assert [seat["away"] for seat in guest.state["seats"]] == [False, False]
    held = [held_by(server) for server in servers]
    assert sum(held) == 30
    assert min(held) > 0


def test_when_a_process_is_killed_its_tables_go_on_at_another(nginx, servers):
    host, guest = pair_at(nginx, servers[0])
    with host, guest:
        seen = play(host, guest, moves=7)
        servers[0].kill()
        host.closed()
    with nginx.connect(host.table_id, host.token) as host, nginx.connect(host.table_id, guest.token) as guest:
        assert (guest.state["seq"], guest.state["card"]) == (seen["seq"], seen["card"])
        assert play(host, guest)["phase"] == "over"


def test_players_who_were_split_by_a_returning_process_come_together_again(nginx, servers):
    host, guest = pair_at(nginx, servers[0])
    with host, guest:
        servers[0].kill()
    with nginx.connect(host.table_id, host.token) as host:
        before = held_by(servers[0].start())
        until(lambda: nginx.record(host.table_id) and held_by(servers[0]) > before)
        with nginx.connect(host.table_id, guest.token) as guest:
            assert guest.state["seats"][0]["away"]
            assert host.closed() == 1012
    with nginx.connect(host.table_id, host.token), nginx.connect(host.table_id, guest.token) as guest:
        assert not guest.state["seats"][0]["away"]


def test_a_log_never_forks_when_two_processes_take_moves_for_one_table(servers):
    table = servers[0].create()
    with ExitStack() as sockets:
        rivals = [sockets.enter_context(server.connect(table["id"], table["token"])) for server in servers]
        for seq in range(1, 41):
            for rival, pick in zip(rivals, (0, -1), strict=True):
                legal = rival.state["legal"]
                rival.send(
                    seq=seq, **({"kind": "place", "stall": legal[pick]} if legal else {"kind": "draw"})
                )
            answers = [[rival.receive()] for rival in rivals]
            for rival in rivals:
                rival.send("hello", token="")  # Its refusal marks the end of the answers.
            for rival, received in zip(rivals, answers, strict=True):
                while (answer := rival.receive()).get("code") != "malformed":
                    received.append(answer)
            assert [answer["code"] for each in answers for answer in each if "code" in answer] == ["stale"]
            first, second = (rival.state | WITHOUT_NEWS for rival in rivals)
            assert (first, first["seq"]) == (second, seq + 1)
    assert servers[0].record(table["id"]) == servers[1].record(table["id"])


def test_a_player_at_the_wrong_process_still_sees_the_moves_and_the_deletion(servers):
    table = servers[0].create()
    with servers[0].connect(table["id"], table["token"]) as here:
        with servers[1].connect(table["id"], table["token"]) as there:
            assert here.act("draw")["card"] == there.next("state")["card"]
            authorised = {"Authorization": f"Bearer {table['token']}"}
            servers[0].http.delete(f"/api/tables/{table['id']}", headers=authorised).raise_for_status()
            assert there.next("error")["code"] == "gone"


def test_a_frozen_process_that_wakes_up_loses_and_reloads_and_its_other_tables_play_on(servers):
    frozen, other = servers
    with frozen.sit() as stale, frozen.sit() as bystander:
        frozen.process.send_signal(signal.SIGSTOP)
        for client in (stale, bystander):
            client.send("draw", seq=1)
        with other.connect(stale.table_id, stale.token) as moved:
            truth = play(moved, moves=5)
        record = other.record(stale.table_id)
        frozen.process.send_signal(signal.SIGCONT)
        assert stale.next("error")["code"] == "stale"
        assert stale.state | WITHOUT_NEWS == truth | WITHOUT_NEWS
        assert frozen.record(stale.table_id) == record
        assert bystander.next("state")["card_no"] == 1
        assert stale.move()["seq"] == truth["seq"] + 1


def test_a_process_that_froze_in_mid_commit_holds_no_table_for_long(servers):
    with servers[0].sit() as host, closing(Database.at(servers[0].database)) as saved:
        frozen = saved.engine.connect()
        frozen.execute(schema.entries.insert().values(table_id=host.table_id, seq=2, entry="", saved_at=0))
        assert host.act("draw")["card"]
        frozen.invalidate()
