"""Tests choose a port before its server starts, so nobody else may be given it meanwhile."""

import socket
import sys

import pytest

from tests.harness import free_port

# Linux draws from about 7,000 ports. Without a reservation, 500 draws hold some 17 repeats.
DRAWS = 500


def test_no_port_is_handed_out_twice():
    assert len({free_port() for _ in range(DRAWS)}) == DRAWS


@pytest.mark.skipif(sys.platform != "linux", reason="other systems hand out their ports in turn")
def test_the_system_gives_a_reserved_port_only_to_a_server_that_asks_for_it():
    def listen(port):
        with socket.create_server(("127.0.0.1", port)) as server:
            return server.getsockname()[1]

    reserved = [free_port() for _ in range(DRAWS)]
    assert {listen(0) for _ in range(DRAWS)}.isdisjoint(reserved)
    assert [listen(port) for port in reserved] == reserved
