"""`barnful`, `serve`, `tables` and `backup`, as a person runs them."""

import asyncio
import json
import re
import shutil
import signal
import socket
import subprocess
import sys

import pytest

from tests import crowd
from tests.harness import UNLIMITED, Server, Site, barnful, environment, free_port, play, until


def one_line(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    return result.stderr


def links(result):
    """Each listed table's token, by its id."""
    assert result.returncode == 0, result
    return dict(re.findall(r"/t/(\w+)#token=(\S+)", result.stdout))


def test_a_port_in_use_is_explained_and_no_other_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        message = one_line(barnful(tmp_path, "serve", env={"BARNFUL_PORT": str(port)}))
    assert f"port {port} is in use" in message
    assert "--port" in message


def test_a_folder_that_cannot_be_written_is_explained(tmp_path):
    (tmp_path / "file").touch()
    message = one_line(barnful(tmp_path / "file", "serve", "--port", 0))
    assert str(tmp_path / "file") in message
    assert "--database" in message


@pytest.mark.slow
@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--public-url", "games.example.org", "is like https://"),
        ("--public-url", "https://example.org/games", "without a path"),
        ("--database", "mysql://me:secret@localhost/games", "postgresql://"),
        ("--database", "postgresql://me:secret@127.0.0.1:{port}/games", "check that PostgreSQL is running"),
        ("--database", "{folder}", "it is a folder"),
        ("--deck", "{folder}/missing.json", "cannot be read"),
        ("--keep-days", "0", "above 0"),
    ],
)
def test_a_bad_option_gets_one_line_without_the_password(tmp_path, option, value, cause):
    value = value.format(port=free_port(), folder=tmp_path)
    message = one_line(barnful(tmp_path, "serve", "--port", 0, option, value))
    assert cause in message
    assert "secret" not in message


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a desktop")
@pytest.mark.parametrize(("browser", "opens"), [("firefox", True), ("lynx", False)])
def test_plain_barnful_serves_from_the_data_folder_and_opens_no_text_browser(tmp_path, browser, opens):
    script, opened, port = tmp_path / browser, tmp_path / "opened", free_port()
    script.write_text(f'#!/bin/sh\necho "$@" > {opened}\n')
    script.chmod(0o755)
    deck = tmp_path / "deck.json"
    deck.write_text(json.dumps({"Ente": 3}))
    settings = {"BARNFUL_PORT": str(port), "BARNFUL_DECK": str(deck), "BROWSER": str(script)}
    site = Site(f"http://127.0.0.1:{port}")
    with subprocess.Popen([sys.executable, "-m", "barnful"], env=environment(tmp_path, settings)) as process:
        try:
            until(site.is_healthy)
            assert site.record(site.create()["id"])["deck"] == {"duck": 3}
            if opens:
                until(lambda: opened.exists() and site.url in opened.read_text())
        finally:
            process.send_signal(signal.SIGINT)
    assert (process.returncode, opened.exists()) == (0, opens)
    assert (tmp_path / "barnful" / "barnful.sqlite").stat().st_mode & 0o077 == 0


def test_tables_gives_a_fresh_host_link_without_disturbing_the_game(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        server.create(seats=[{}, {"bot": "gentle"}], lesson=True)
        with server.sit(deck={"pony": 1}) as finished:
            play(finished)
        with server.sit(seats=[{"name": "[red]Mia"}, {}], deck={"pony": 2}) as host:
            before = play(host, moves=1)
            listing = server.command("tables")
            assert f"[red]Mia, Apple\n  {server.url}/t/{host.table_id}#token=" in listing.stdout
            [fresh] = links(listing).values()
            assert fresh != host.token
            with server.connect(host.table_id, fresh) as recovered:
                assert recovered.state == before
                assert play(host, recovered)["phase"] == "over"
                rematch = recovered.act("rematch")["next"]
        server.kill()
        [(table_id, fresher)] = links(server.command("tables")).items()
        assert table_id == rematch
        server.start()
        for token in (host.token, fresh, fresher):
            with server.connect(rematch, token) as again:
                assert again.state["host"]
        with server.connect(server.create()["id"]) as stranger:
            stranger.send("hello", token=fresh)
            assert stranger.receive()["code"] == "forbidden"


def test_tables_before_the_first_game_says_so_and_creates_nothing(tmp_path):
    assert "no unfinished games" in barnful(tmp_path, "tables").stdout
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_a_backup_taken_under_load_restores_every_move_seen_before_it(tmp_path):
    backup = tmp_path / "backup.sqlite"

    async def back_up_in_mid_play(server):
        pairs = [crowd.Pair.at(server) for _ in range(20)]
        await crowd.seat(pairs, server.url)
        await crowd.rush(pairs, 5)
        copying = asyncio.create_task(asyncio.to_thread(server.command, "backup", backup))
        for _ in range(90):
            await crowd.rush(pairs, 1)
            await asyncio.wait([copying], timeout=0.02)
        assert (await copying).returncode == 0
        await crowd.dismiss(pairs)
        return {pair: server.record(pair.table_id)["moves"] for pair in pairs}

    with Server(tmp_path / "live", env=UNLIMITED) as live:
        assert live.command("backup", backup).returncode == 0  # A later backup replaces it.
        played = asyncio.run(back_up_in_mid_play(live))
    restored = Server(tmp_path / "restored")
    shutil.copy(backup, restored.database)
    with restored:
        for pair, moves in played.items():
            saved = restored.record(pair.table_id)["moves"]
            assert saved == moves[: max(5, len(saved))]
        with restored.connect(pair.table_id, pair.tokens[0]) as host:
            with restored.connect(pair.table_id, pair.tokens[1]) as guest:
                assert play(host, guest)["phase"] == "over"
