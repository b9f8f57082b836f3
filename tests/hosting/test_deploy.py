"""The very files in deploy/."""

import subprocess
import sys

import httpx
import pytest

from barnful.server.limits import MAX_BODY_BYTES, NEW_TABLES
from tests.harness import Server, play
from tests.hosting.needs import program
from tests.hosting.nginx import DEPLOY, Nginx

pytestmark = pytest.mark.all_only
TABLE = {"seats": [{}, {}]}


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nginx")
    with Nginx(folder) as proxy, Server(folder, "--public-url", proxy.url) as server:
        proxy.start([server])
        yield proxy


def test_a_whole_game_is_played_over_wss_and_no_log_tells_of_it(nginx):
    table = nginx.create(seats=[{"name": "Mia"}, {"remote": True}])
    assert table["url"].startswith(f"{nginx.url}/t/")
    token = nginx.join(table["id"], 1)
    with nginx.connect(table["id"], table["token"], origin=nginx.url) as host:
        with nginx.connect(table["id"], token, origin=nginx.url) as guest:
            assert play(host, guest)["phase"] == "over"
    assert nginx.http.post("/api/review", json=nginx.record(table["id"])).json()["over"]
    assert "is running at" in nginx.logs
    assert not [secret for secret in (table["id"], table["token"], token, "Mia") if secret in nginx.logs]


def test_plain_http_leads_to_https_and_the_browser_is_told_to_stay_there(nginx):
    moved = httpx.get(f"http://127.0.0.1:{nginx.plain_port}/t/abc", trust_env=False)
    assert (moved.status_code, moved.headers["location"]) == (301, "https://games.example.org/t/abc")
    headers = nginx.http.get("/healthz").raise_for_status().headers
    assert "max-age" in headers["strict-transport-security"]
    assert f"wss://127.0.0.1:{nginx.port}" in headers["content-security-policy"]


def test_the_guards_hold_behind_the_proxy(nginx):
    foreign = {"Origin": "https://elsewhere.test"}
    assert nginx.http.post("/api/tables", json=TABLE, headers=foreign).status_code == 403
    assert nginx.http.post("/api/network", json={"open": True}).status_code == 403
    assert "256 KiB" in nginx.http.post("/api/review", content=bytes(MAX_BODY_BYTES + 1)).json()["error"]


def test_rate_limits_see_the_clients_own_address_whatever_it_claims(nginx):
    def statuses(address, count):
        transport = httpx.HTTPTransport(local_address=address, verify=nginx.tls)
        with httpx.Client(base_url=nginx.url, transport=transport, trust_env=False, timeout=30) as client:
            claims = ({"X-Forwarded-For": f"10.0.{n // 256}.{n % 256}"} for n in range(count))
            return {client.post("/api/tables", json=TABLE, headers=claim).status_code for claim in claims}

    assert statuses("127.0.0.2", NEW_TABLES.burst + 50) == {201, 429}
    assert statuses("127.0.0.3", 5) == {201}


def test_systemd_accepts_the_unit_and_rates_it_as_hardened(tmp_path):
    analyze, unit = program("systemd-analyze"), tmp_path / "barnful@8606.service"
    text = (DEPLOY / "barnful@.service").read_text()
    unit.write_text(text.replace("/opt/barnful/bin/barnful", f"{sys.executable} -m barnful"))
    checked = subprocess.run([analyze, "verify", unit], capture_output=True, text=True, check=False)
    assert (checked.returncode, unit.name in checked.stderr) == (0, False), checked.stderr
    # systemd rates exposure from 0 to 100, and calls anything under 50 OK.
    subprocess.run([analyze, "security", "--offline=true", "--threshold=20", unit], check=True)
