"""The home-network switch. All of it stays on loopback: 127.0.0.2 stands for an address beyond 127.0.0.1."""

import socket
import sys
from io import BytesIO

import ifaddr
import pytest
import segno

from barnful.server.network import home_origins
from tests.harness import TWO_PEOPLE, Server

CLOSED = {"switchable": True, "open": False, "addresses": []}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="other systems let two sockets share a port")
all_of_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no 127.0.0.2")


def listens_everywhere(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", server.port)) == 0


def switch(server, wanted, **headers):
    return server.http.post("/api/network", json={"open": wanted}, headers=headers)


@all_of_loopback
def test_the_switch_works_in_mid_game_and_is_remembered_until_turned_off(tmp_path):
    with Server(tmp_path) as server:
        assert server.http.get("/api/network").json() == CLOSED
        with server.sit() as host:
            for wanted in (False, True, True, False, True):
                assert switch(server, wanted).json()["open"] == wanted == listens_everywhere(server)
                host.move()
        assert listens_everywhere(server.restart())
        assert switch(server, False).json() == CLOSED
        assert not listens_everywhere(server.restart())


@all_of_loopback
@pytest.mark.slow
def test_lan_does_the_same_from_the_terminal(tmp_path):
    for arguments, expected in [(["--lan"], True), ([], True), (["--no-lan"], False), ([], False)]:
        with Server(tmp_path, *arguments) as server:
            assert server.is_healthy()  # It answers only once it has printed all of its greeting.
            assert listens_everywhere(server) == expected == ("Open to the home network" in server.log)


@linux_only
def test_if_another_program_has_the_port_elsewhere_the_server_stays_on_loopback(server):
    with socket.create_server(("127.0.0.2", server.port)):
        response = switch(server, True)
    assert (response.status_code, "is in use" in response.json()["error"]) == (409, True)
    assert server.http.get("/api/network").json() == CLOSED


@pytest.mark.parametrize(
    "headers",
    [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-For": "192.168.1.9"},
        {"X-Forwarded-Proto": "http"},
        {"Forwarded": "for=127.0.0.1"},
        {"X-Real-IP": "127.0.0.1"},
        {"Via": "1.1 proxy"},
        {"Host": "127.0.0.1:1"},
    ],
)
def test_no_request_through_a_proxy_can_flip_it(server, headers):
    assert not server.http.get("/api/network", headers=headers).json()["switchable"]
    assert switch(server, True, **headers).status_code == 403
    assert server.http.get("/api/network").json() == CLOSED


def test_while_closed_there_is_no_qr_code(server):
    assert server.http.get("/api/network/qr?address=0").status_code == 404


def qr_code(link):
    svg = BytesIO()
    segno.make_qr(link, error="m", mask=2).save(svg, kind="svg", scale=8, light="#fff", omitsize=True)
    return svg.getvalue()


def test_behind_a_public_url_there_is_no_switch_and_every_link_uses_it(tmp_path):
    public = "https://games.example.org"
    with Server(tmp_path, env={"BARNFUL_PUBLIC_URL": "https://Games.example.org:443/"}) as server:
        assert server.http.get("/api/network").json() == CLOSED | {"switchable": False, "addresses": [public]}
        assert switch(server, True).status_code == 403

        def create(origin):
            headers = {"Host": "games.example.org", "Origin": origin}
            return server.http.post("/api/tables", json={"seats": TWO_PEOPLE}, headers=headers)

        assert create("http://games.example.org").status_code == 403
        table = create(public).json()
        assert table["url"].startswith(f"{public}/t/{table['id']}#")
        assert server.http.get("/api/network/qr").content == qr_code(public)
        path = f"/api/tables/{table['id']}/qr"
        assert server.http.get(f"{path}?address=0").content == qr_code(f"{public}/t/{table['id']}")
        assert {server.http.get(f"{path}?address={n}").status_code for n in ("1", "-1", "x")} == {404}


def test_the_routers_address_comes_before_those_of_containers_and_tunnels(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "vboxnet0": "192.168.56.1",
        "eth0": "10.0.0.7",
        "wlan0": "192.168.178.20",
        "wlan6": ("fe80::1", 0, 2),
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    order = ["wlan0", "eth0", "vboxnet0", "docker0", "eth1"]
    assert home_origins(80) == [f"http://{found[name]}:80" for name in order]
