"""A grandparent in another town, with Caddy on the family's computer. 127.0.0.x stand for people's homes."""

import socket
from contextlib import contextmanager

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from barnful.server.limits import MAX_BODY_BYTES, REVIEWS
from tests.harness import HOST_AND_GUEST, PATIENCE, Server, play
from tests.hosting.caddy import NAME, Caddy
from tests.server.test_network import listens_everywhere, qr_code, switch

pytestmark = pytest.mark.all_only
TABLE = {"seats": [{}, {}]}
OWN_HOST = "header_up Host {upstream_hostport}"
UNMARKED = "header_up -X-Forwarded-*\nheader_up -Via"


@pytest.fixture(autouse=True)
def name_on_loopback(monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda name, *more: look_up("127.0.0.1" if name == NAME else name, *more)
    )


@pytest.fixture(scope="module", params=["", OWN_HOST], ids=["as printed", "rewriting Host"])
def family(request, tmp_path_factory):
    """The computer as it is seen at home, and from afar."""
    caddy = Caddy(folder := tmp_path_factory.mktemp("tunnel"))
    with Server(folder, "--public-url", caddy.url) as home, caddy.before(home, request.param):
        yield home, caddy
        assert "Traceback" not in home.log


@contextmanager
def somebody_at(address, afar):
    transport = httpx.HTTPTransport(local_address=address, verify=afar.tls)
    with httpx.Client(base_url=afar.url, transport=transport, trust_env=False, timeout=PATIENCE) as client:
        yield client


def test_a_child_at_the_computer_plays_with_a_grandparent_who_has_the_invitation(family):
    home, afar = family
    table = home.create(seats=HOST_AND_GUEST)
    assert home.http.get("/api/network").json()["addresses"] == [afar.url]
    assert home.http.get(f"/api/tables/{table['id']}/qr").content == qr_code(f"{afar.url}/t/{table['id']}")
    page = afar.http.get(f"/t/{table['id']}").raise_for_status()
    assert f"wss://{NAME}:{afar.port}" in page.headers["content-security-policy"]
    joined = afar.http.post(f"/api/tables/{table['id']}/join", json={"seat": 1}, headers={"Origin": afar.url})
    with home.connect(table["id"], table["token"], origin=home.url) as child:
        with afar.connect(table["id"], joined.raise_for_status().json()["token"], origin=afar.url) as granny:
            assert play(child, granny)["phase"] == "over"
    assert afar.http.get(f"/api/tables/{table['id']}/review").json()["over"]
    assert f"On this computer it is also at {home.url}" in home.log


def test_the_guards_hold(family):
    home, afar = family
    for origin in ("https://elsewhere.test", f"https://{NAME}", f"http://{NAME}:{afar.port}", "null"):
        assert afar.http.post("/api/tables", json=TABLE, headers={"Origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            afar.connect(home.create()["id"], origin=origin)
    assert afar.http.post("/api/review", content=bytes(MAX_BODY_BYTES + 1)).json()["reason"] == "too_large"


def test_each_home_has_its_own_allowance_whatever_it_claims(family):
    def statuses(address, count):
        with somebody_at(address, family[1]) as client:
            claims = ({"X-Forwarded-For": f"10.0.0.{n}"} for n in range(count))
            return {client.post("/api/review", headers=claim).status_code for claim in claims}

    assert statuses("127.0.0.2", REVIEWS.burst + 30) == {422, 429}
    assert statuses("127.0.0.3", 5) == {422}
    assert family[0].http.post("/api/review").status_code == 422


def test_nobody_opens_the_home_network_even_through_a_tunnel_that_leaves_no_mark(tmp_path):
    caddy = Caddy(tmp_path)
    with Server(tmp_path, "--public-url", caddy.url) as home, caddy.before(home, f"{OWN_HOST}\n{UNMARKED}"):
        assert caddy.http.get("/api/network").json() == {
            "switchable": False,
            "open": False,
            "addresses": [caddy.url],
        }
        assert switch(caddy, True).status_code == 403
        assert not listens_everywhere(home)


def test_without_the_option_a_tunnel_is_told_so_and_learns_nothing_of_the_home(tmp_path):
    caddy = Caddy(tmp_path)
    with Server(tmp_path, "--lan") as home:
        with caddy.before(home):
            assert "--public-url" in caddy.http.get("/").json()["error"]
        with caddy.before(home, f"{OWN_HOST}\nheader_up -X-Forwarded-For"):
            assert caddy.http.get("/api/network").json() == {
                "switchable": False,
                "open": True,
                "addresses": [],
            }
            assert switch(caddy, False).status_code == 403


def test_beside_a_public_url_the_home_network_is_open_only_when_asked_for_at_that_start(tmp_path):
    public = ("--public-url", f"https://{NAME}")
    for arguments, is_open in [
        (["--lan"], True),
        (public, False),
        ([*public, "--lan"], True),
        ([*public, "--no-lan"], False),
        ([], False),
    ]:
        with Server(tmp_path, *arguments) as home:
            assert home.is_healthy()  # It answers only once it has printed all of its greeting.
            assert listens_everywhere(home) == is_open == ("Open to the home network" in home.log)
