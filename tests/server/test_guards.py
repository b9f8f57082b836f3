"""Strangers, foreign pages and bad input."""

import json
import socket
from pathlib import Path

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from barnful.server.limits import MAX_BODY_BYTES, MAX_MESSAGE_BYTES
from tests.harness import TWO_PEOPLE, key_of, play

GOOD = {"mode": "classic", "seats": list(TWO_PEOPLE)}
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.mark.parametrize(
    "origin",
    ["null", "", "http://elsewhere.test", "http://127.0.0.1:1", "http://127.0.0.1", "{url}.elsewhere.test"],
)
def test_a_foreign_origin_is_refused_on_the_socket_and_on_every_change(server, origin):
    table, headers = server.create(), {"Origin": origin.format(url=server.url)}
    path = f"/api/tables/{table['id']}"
    for posted in ("/api/tables", f"{path}/join", "/api/network", "/api/review"):
        assert server.http.post(posted, json=GOOD, headers=headers).status_code == 403
    headers_of_the_host = headers | {"Authorization": f"Bearer {table['token']}"}
    assert server.http.delete(path, headers=headers_of_the_host).status_code == 403
    with pytest.raises(InvalidStatus, match="403"):
        server.connect(table["id"], additional_headers=headers)


def test_the_own_origin_is_allowed(server):
    table = server.http.post("/api/tables", json=GOOD, headers={"Origin": server.url}).json()
    with server.connect(table["id"], table["token"], origin=server.url) as host:
        assert host.state["seq"] == 1


@pytest.mark.parametrize(
    "host", ["rebound.test", "localhost.rebound.test", "127.0.0.1.test", "a b", "x:99999"]
)
def test_a_foreign_host_is_refused(server, host):
    for path in ("/", "/healthz", "/static/art/icon.svg"):
        assert server.http.get(path, headers={"Host": host}).status_code == 403


def test_a_foreign_host_is_refused_on_the_socket_even_with_its_own_origin(server):
    address = f"ws://rebound.test/api/tables/{server.create()['id']}/socket"
    with socket.create_connection(("127.0.0.1", server.port)) as line:
        with (
            pytest.raises(InvalidStatus, match="403"),
            connect(address, sock=line, origin="http://rebound.test"),
        ):
            pass


@pytest.mark.parametrize("host", ["LocalHost:1", "192.168.1.7:8606", "[::1]:8606", socket.gethostname()])
def test_addresses_and_this_machines_names_are_allowed_as_host(server, host):
    assert server.http.get("/api/network", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "first",
    [
        '{"type":"hello","token":"guess"}',
        '{"type":"hello","token":""}',
        '{"type":"draw","seq":1}',
        "{",
        b"\0",
    ],
)
def test_a_wrong_token_or_anything_before_hello_gets_an_error_and_a_close(server, first):
    with server.connect(server.create()["id"]) as stranger:
        stranger.socket.send(first)
        assert stranger.receive()["code"] == ("forbidden" if "hello" in str(first) else "malformed")
        assert stranger.closed() == 1008
        assert stranger.state is None


def test_neither_another_tables_token_nor_a_stolen_hash_opens_a_table(site):
    table, other = site.create(), site.create()
    for table_id, token, code in [
        (table["id"], other["token"], "forbidden"),
        (table["id"], key_of(table["token"]), "forbidden"),
        ("0" * 24, table["token"], "gone"),
        ("%00'", table["token"], "gone"),
    ]:
        with site.connect(table_id) as stranger:
            stranger.send("hello", token=token)
            assert stranger.receive()["code"] == code


def test_tokens_are_stored_hashed_and_neither_they_nor_names_are_logged(server):
    host, guest = server.pair()
    with host, guest:
        play(host, guest, moves=2)
        host.refused("nonsense", token=host.token)
    saved = b"".join(file.read_bytes() for file in Path(server.folder).glob("barnful.sqlite*"))
    for token in (host.token, guest.token):
        assert len(token) >= 32
        assert key_of(token).encode() in saved
        assert token.encode() not in saved
    assert not [secret for secret in (host.token, guest.token, host.table_id, "Mia") if secret in server.log]


def test_nobody_can_list_tables_or_learn_a_key(server):
    with server.sit() as host:
        told = json.dumps(host.state) + server.http.get(f"/api/tables/{host.table_id}").text
    assert key_of(host.token) not in told
    for path in ("/api/tables", "/api/tables/", "/api/tables/%25", "/docs", "/redoc", "/openapi.json"):
        response = server.http.get(path)
        assert response.status_code in (404, 405)
        assert response.json().keys() == {"error", "code", "move", "reason"}


def test_names_stay_text(site):
    names = [MARKUP, "'); DROP TABLE entries; --", "𝒵oë %s {0}"]
    with site.sit(seats=[{"name": name} for name in names]) as host:
        assert [seat["name"] for seat in host.state["seats"]] == names
    response = site.http.get(f"/api/tables/{host.table_id}/record")
    assert response.json()["players"] == names
    assert response.headers["content-type"] == "application/json"
    assert response.headers["x-content-type-options"] == "nosniff"


BAD_MESSAGES = [
    *("", "[]", "null", "{}", "{", '{"type":7}', '{"type":"cheat"}', '{"seq":1}', "[" * 4000, b"\xff\0"),
    *(f'{{"type":"draw","seq":{seq}}}' for seq in ("true", "1.0", '"1"', "null", "NaN", "1e0", "[1]")),
    '{"type":"draw"}',
    b'{"type":"draw","seq":1}',
    '{"type":"hello","token":"again"}',
    '{"type":"hello","token":"\\ud800"}',
    '{"type":"pong","n":"x"}',
    '{"type":"place","seq":1,"stall":0}',
    '{"type":"place","seq":1,"stall":%s}' % ("9" * 4000),
    '{"type":"grab","seat":0,"stall":1,"card_no":0,"reaction_ms":-1}',
    '{"type":"grab","seat":0,"stall":1,"card_no":0,"reaction_ms":%s}' % ("9" * 400),
    '{"type":"settings","seq":1,"look_ms":10001}',
    '{"type":"hand_over","seq":1,"seat":0,"to":"bot","bot":"os.system"}',
]


def test_malformed_messages_are_refused_and_the_socket_lives_on(server):
    with server.sit() as host:
        for message in BAD_MESSAGES:
            host.socket.send(message)
            answer = host.receive()
            assert (answer["type"], answer["code"]) == ("error", "malformed"), message
            assert len(answer["message"]) < 200
        assert host.act("draw")["seq"] == 2


def test_a_message_may_have_4_kib_and_no_more(server):
    with server.sit() as host:
        host.socket.send('{"type":"draw","seq":1}'.ljust(MAX_MESSAGE_BYTES))
        assert host.next("state")["seq"] == 2
        host.socket.send('{"type":"place","seq":2,"stall":1}'.ljust(MAX_MESSAGE_BYTES + 1))
        assert host.closed() == 1009
    assert len(server.record(host.table_id)["moves"]) == 1


def test_text_that_is_not_utf_8_ends_the_socket_without_a_traceback(server):
    with server.sit() as host:
        host.socket.send(b"\xff\xfe", text=True)
        assert host.closed() == 1007
    assert "Traceback" not in server.log


BAD_TABLES = [
    *({"seats": seats} for seats in ([], [{}], [{}] * 6, [{}] * 20, "two", [1, 2], None)),
    *(
        {"seats": [seat, {"picture": "star"}]}
        for seat in (
            {"name": "x" * 31},
            {"name": "a\x1b[2Jb"},
            {"name": "\ud800"},
            {"name": 5},
            {"nmae": "Mia"},
            {"bot": "os:system"},
            {"bot": ""},
            {"bot": "gentle", "remote": True},
            {"picture": "star"},
            {"picture": "pony"},
            {"head_start_ms": 3001},
        )
    ),
    *({"pace": pace} for pace in (float("nan"), float("inf"), -0.1, 1.1, "1", True, 10**400)),
    *({"deck": deck} for deck in ({}, {"cow": 1}, {"pony": 201}, {"pony": 10**400}, {"pony": 1.5}, [])),
    *({"first": first} for first in (2, -1, True, 0.0)),
    {"mode": "poker"},
    {"free_take": True},
    {"look_ms": 10_001},
    {"lesson": True},
    {"x\n" * 1000: 1},
]


def test_a_bad_table_gets_a_422_with_one_short_line(server):
    bodies = [b"", b"[]", b"\xff", b"[" * 100_000, *(json.dumps(GOOD | change) for change in BAD_TABLES)]
    for body in bodies:
        response = server.http.post("/api/tables", content=body)
        assert (response.status_code, response.json()["code"]) == (422, "malformed"), body
        assert response.json()["error"].isprintable()
        assert len(response.json()["error"]) < 250


@pytest.mark.parametrize("path", ["/api/tables", "/api/tables/x/join", "/api/network", "/api/review"])
def test_a_body_beyond_256_kib_is_refused_with_or_without_its_length(server, path):
    body = json.dumps(GOOD).encode().ljust(MAX_BODY_BYTES + 1)
    assert server.http.post(path, content=body).status_code == 413
    assert server.http.post(path, content=iter([body[:9], body[9:]])).status_code == 413


def test_a_body_of_256_kib_is_read(server):
    body = json.dumps(GOOD).ljust(MAX_BODY_BYTES)
    assert server.http.post("/api/tables", content=body).status_code == 201


def test_a_client_that_leaves_in_mid_request_causes_no_traceback(server):
    for request in (
        b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
        b"\x16\3\1",
    ):
        with socket.create_connection(("127.0.0.1", server.port)) as line:
            line.sendall(request)
    with (
        pytest.raises(InvalidStatus, match="403"),
        connect(f"ws://127.0.0.1:{server.port}/static/x", proxy=None),
    ):
        pass
    assert server.is_healthy()
    assert "Traceback" not in server.log
