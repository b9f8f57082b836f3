"""What depends most on the system: processes, sockets and files. `test_wine.py` runs this on Windows."""

import socket
import struct
import sys

import psutil

from tests.harness import PATIENT, Server, play, until

DECK = {"pony+goat+rabbit": 3, "duck+chicken+mouse": 3}


def test_a_game_with_a_hint_the_strong_bot_a_review_and_a_backup(tmp_path):
    backup = tmp_path / "Oma Käthe's copy.sqlite"
    with Server(tmp_path / "Jörg's games", patches=PATIENT) as server:
        assert server.http.get("/static/startup.js").headers["content-type"].startswith("text/javascript")
        with server.sit(seats=[{"name": "Zoë"}, {"bot": "strong"}], pace=0, deck=DECK) as host:
            host.send("hint", seq=host.act("draw")["seq"])
            assert host.next("hint")["hint"]
            assert play(host)["phase"] == "over"
        assert server.http.get(f"/api/tables/{host.table_id}/review").json()["over"]
        record = server.record(host.table_id)
        assert server.command("backup", backup).returncode == 0
        thinkers = psutil.Process(server.process.pid).children(recursive=True)
        assert "WARNING" not in server.log, "strong itself has moved, and no stand-in"
        assert "Traceback" not in server.log
    until(lambda: not any(map(is_running, thinkers)))
    with Server(tmp_path / "copy", database=backup) as copy:
        assert copy.record(host.table_id) == record


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_clients_that_reset_at_once_leave_the_server_listening(server):
    at_once = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)
    for _ in range(100):
        with socket.create_connection(("127.0.0.1", server.port)) as client:
            client.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, at_once)
    assert server.is_healthy()
