"""Rates and counts, on a server that enforces them."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from operator import itemgetter

import pytest
from websockets.frames import Frame, Opcode

from barnful.server import limits
from barnful.server.limits import Allowance, Bucket, Limits, Rate
from barnful.table.log_limits import MAX_ENTRIES_FOR_THE_HOST
from barnful.table.refusal import Refusal
from tests.harness import TWO_PEOPLE, Server, opened, play, seed_table


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("strict")) as running:
        yield running
        assert "Traceback" not in running.log


def test_a_bucket_allows_a_burst_and_then_its_rate():
    bucket = Bucket(Rate(burst=2, per_second=0.5), now=0)
    taken = [bucket.take(now) for now in (0, 0, 0, 1, 2, 2, 100, 100, 100)]
    assert taken == [True, True, False, False, True, False, True, True, False]


def test_one_ipv6_network_counts_as_one_address():
    allowance = Allowance(Rate(burst=1, per_second=0), "tables")
    for address in ("2001:db8::1", "2001:db8:0:1::1", "::ffff:192.0.2.1", "192.0.2.2"):
        allowance.spend(address)
    for address in ("2001:db8::2", "192.0.2.1"):
        with pytest.raises(Refusal, match="too many tables"):
            allowance.spend(address)


def test_what_is_refused_does_not_use_up_the_allowance():
    allowance = Allowance(Rate(burst=1, per_second=0), "reviews")
    for _ in range(3):
        with pytest.raises(Refusal, match="busy"), allowance.spending("192.0.2.1"):
            raise Refusal("too_fast", "busy")
    with allowance.spending("192.0.2.1"):
        pass
    with pytest.raises(Refusal, match="too many reviews"):
        allowance.spend("192.0.2.1")


def test_an_address_has_only_so_many_sockets_at_once():
    counted = Limits()
    for _ in range(2):
        with ExitStack() as sockets:
            for _ in range(limits.SOCKETS_PER_ADDRESS):
                sockets.enter_context(counted.socket_from("192.0.2.1"))
            sockets.enter_context(counted.socket_from("192.0.2.2"))
            with pytest.raises(Refusal):
                sockets.enter_context(counted.socket_from("192.0.2.1"))


def new_table_from(site, address):
    return site.http.post("/api/tables", json={"seats": TWO_PEOPLE}, headers={"X-Forwarded-For": address})


def test_an_address_may_open_only_so_many_tables(strict):
    statuses = [new_table_from(strict, "192.0.2.1").status_code for _ in range(limits.NEW_TABLES.burst)]
    assert set(statuses) == {201}
    beyond = (new_table_from(strict, "192.0.2.1") for _ in range(100))
    refusal = next(response for response in beyond if response.status_code != 201)
    assert (refusal.status_code, refusal.json()["code"]) == (429, "too_fast")
    assert refusal.json()["reason"] == "too_many_tables"
    assert new_table_from(strict, "192.0.2.2").status_code == 201


def test_an_address_may_ask_for_only_so_many_reviews(strict):
    statuses = [strict.http.post("/api/review").status_code for _ in range(limits.REVIEWS.burst + 20)]
    assert set(statuses[: limits.REVIEWS.burst]) == {422}
    assert 429 in statuses


def test_a_tables_review_counts_as_a_review(strict):
    table_id, address = new_table_from(strict, "192.0.2.3").json()["id"], {"X-Forwarded-For": "192.0.2.3"}
    for _ in range(limits.REVIEWS.burst):
        strict.http.post("/api/review", headers=address)
    more = (strict.http.get(f"/api/tables/{table_id}/review", headers=address) for _ in range(20))
    assert any(response.status_code == 429 for response in more)


@pytest.mark.slow
def test_all_the_reviews_and_hints_that_an_address_may_ask_for_at_once_are_answered(tmp_path):
    with Server(tmp_path) as server, ExitStack() as sockets, ThreadPoolExecutor(limits.REVIEWS.burst) as many:
        hosts = [sockets.enter_context(server.sit(deck={"pony": 2})) for _ in range(100)]
        for host in hosts:
            host.act("draw")
        path = f"/api/tables/{hosts[0].table_id}/review"
        reviews = many.map(server.http.get, [path] * limits.REVIEWS.burst)
        askers = hosts * (limits.HINTS.burst // len(hosts))
        for host in askers:
            host.send("hint", seq=host.state["seq"])
        assert all(host.next("hint") for host in askers)
        assert {review.status_code for review in reviews} == {200}


@pytest.mark.slow
def test_refused_rematches_leave_an_address_its_new_tables(strict):
    table = strict.create(deck={"pony": 2}, pace=0)
    with strict.connect(
        table["id"], table["token"], additional_headers={"X-Forwarded-For": "192.0.2.4"}
    ) as host:
        play(host)
        assert {host.refused("rematch", seq=0) for _ in range(limits.NEW_TABLES.burst + 20)} == {"stale"}
    assert new_table_from(strict, "192.0.2.4").status_code == 201


def test_at_the_socket_limit_a_newer_one_replaces_its_tokens_oldest(strict):
    host, guest = strict.pair()
    with host, guest, ExitStack() as more:
        for _ in range(limits.SOCKETS_PER_TABLE - 1):
            more.enter_context(strict.connect(host.table_id, guest.token))
        assert itemgetter("code", "reason")(guest.next("error")) == ("too_fast", "too_many_sockets")
        assert guest.closed()
        assert host.act("draw")["card"]


def flood_codes(site, count):
    with site.sit() as host:
        for _ in range(count):
            host.send("draw", seq=0)
        return [host.next("error")["code"] for _ in range(count)]


def test_messages_beyond_the_rate_are_refused_and_the_socket_stays_open(strict):
    codes = flood_codes(strict, limits.MESSAGES.burst + 400)
    assert set(codes[: limits.MESSAGES.burst - 1]) == {"stale"}
    assert "too_fast" in codes


def test_rates_can_be_lifted(server):
    assert set(flood_codes(server, limits.MESSAGES.burst + 400)) == {"stale"}


def test_an_endless_log_is_refused_but_its_game_can_be_finished(server):
    first = opened("secret", deck={"pony": 2})
    table_id = seed_table(server.database, [first, *[first.settings] * MAX_ENTRIES_FOR_THE_HOST])
    with server.connect(table_id, "secret") as host:
        assert host.refused("settings", hints=False) == "illegal"
        assert play(host)["phase"] == "over"


def frame(opcode, data):
    return Frame(opcode, data).serialize(mask=True)


@pytest.mark.parametrize(
    "flood", [frame(Opcode.TEXT, b'{"type":"draw","seq":0}'), frame(Opcode.PING, b"")], ids=["moves", "pings"]
)
def test_a_game_goes_on_beside_a_socket_that_floods_and_never_reads(strict, flood):
    host, guest = strict.pair()
    with host, guest, socket.create_connection(("127.0.0.1", strict.port)) as line:
        line.sendall(
            f"GET /api/tables/{host.table_id}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            f"Connection: Upgrade\r\nSec-WebSocket-Key: {'A' * 22}==\r\n"
            "Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        assert line.recv(4096).startswith(b"HTTP/1.1 101")
        line.sendall(frame(Opcode.TEXT, json.dumps({"type": "hello", "token": guest.token}).encode()))

        def pour():
            with suppress(OSError):
                line.sendall(flood * (32_000_000 // len(flood)))

        flooding = threading.Thread(target=pour)
        flooding.start()
        assert play(host, guest)["phase"] == "over"
        assert flooding.is_alive(), "the server took the whole flood in"
        line.shutdown(socket.SHUT_RDWR)
        flooding.join()
