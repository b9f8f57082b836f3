"""A tablet on the home network. The network is a namespace made for the test, with no way out."""

import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.harness import HOST_AND_GUEST, Server, Site, play
from tests.hosting.needs import namespaces, program

COMPUTER, TABLET = "192.168.77.1", "192.168.77.50"


@pytest.mark.all_only
def test_a_tablet_gets_in_while_the_switch_is_on_and_cannot_flip_it(tmp_path):
    ip = program("ip")
    network = f'{ip} link set lo up && {ip} address add {COMPUTER}/24 dev lo && exec "$@"'
    evening = f"from {__name__} import an_evening; an_evening({str(tmp_path)!r})"
    command = [*namespaces("--net"), "sh", "-c", network, "sh", sys.executable, "-c", evening]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True, timeout=120)


def an_evening(folder):
    with Server(folder) as computer:
        address = f"http://{COMPUTER}:{computer.port}"
        tablet = Site(address)
        line = httpx.HTTPTransport(local_address=TABLET, limits=httpx.Limits(max_keepalive_connections=0))
        tablet.http = httpx.Client(base_url=address, transport=line, trust_env=False)
        assert not tablet.is_healthy()

        assert computer.http.post("/api/network", json={"open": True}).json()["addresses"] == [address]
        assert computer.http.get("/api/network/qr?address=0").headers["content-type"] == "image/svg+xml"
        assert tablet.http.get("/api/network").json() == {
            "switchable": False,
            "open": True,
            "addresses": [address],
        }
        for lie in ({}, {"Host": f"127.0.0.1:{computer.port}"}, {"X-Forwarded-For": "127.0.0.1"}):
            assert tablet.http.post("/api/network", json={"open": False}, headers=lie).status_code == 403

        host = computer.sit(seats=HOST_AND_GUEST)
        token = tablet.join(host.table_id, 1)
        with host, tablet.connect(host.table_id, token, origin=address, source_address=(TABLET, 0)) as guest:
            play(host, guest, moves=6)
            computer.http.post("/api/network", json={"open": False}).raise_for_status()
            guest.closed()
            assert not tablet.is_healthy()
            host.wait(lambda state: state["seats"][1]["away"])
        assert "Traceback" not in computer.log
