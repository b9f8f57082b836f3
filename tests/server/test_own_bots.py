"""`barnful serve --bot`: whatever such a bot does the game goes on, and only the command line names one."""

import asyncio
import os
import shutil
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from barnful import Game, Record
from barnful.own_bots import process
from barnful.rules import Place, Play
from barnful.server import own_bots
from barnful.server.tokens import new_token
from barnful.table.questions import BotQuestion
from tests.harness import PATIENCE, UNLIMITED, Server, barnful, opened, play, seed_table, until

pytestmark = pytest.mark.slow

UNRULY = Path(__file__).parents[1] / "unruly.py"
DECK = {"pony": 4, "goat": 4, "duck+mouse": 4}
OFFERED = ("last", "noisy", "quits", "crashes", "bends_the_rules", "hangs_in_classic")


def serving(folder, *functions):
    shutil.copy(UNRULY, folder)
    flags = [part for function in functions for part in ("--bot", f"unruly:{function}")]
    # On the path, so that an import by a stray name would succeed.
    python_path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
    return Server(folder, *flags, env=UNLIMITED | {"PYTHONPATH": python_path})


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("own"), *OFFERED) as running:
        yield running
        children = psutil.Process(running.process.pid).children()
        assert running.stop() == 0
        until(lambda: not any(child.is_running() and child.status() != "zombie" for child in children))
        assert "Traceback" not in running.log


def against(server, function, mode="hand", **options):
    return server.sit(mode, [{}, {"bot": f"unruly:{function}"}], deck=DECK, pace=0, look_ms=0, **options)


def played_like_last(server, table_id):
    record = Record.parse(server.http.get(f"/api/tables/{table_id}/record").text)
    turns = [pair for pair in zip(record.positions(), record.moves, strict=False) if pair[0].turn == 1]
    liked = [
        move == (game.hands[1][-1], game.plays[game.hands[1][-1]][-1])
        if game.hands
        else move.stall == game.legal_stalls[-1]
        for game, move in turns
        if isinstance(move, Play | Place)
    ]
    return len(liked) > 2 and all(liked)


@pytest.mark.parametrize("mode", ["classic", "avoid", "hand", "hand_avoid", "match"])
def test_it_plays_from_its_own_view(own, mode):
    with against(own, "last", mode) as host:
        seat = play(host)["seats"][1]
    assert (seat["bot"], seat["stand_in"]) == ("unruly:last", None)
    assert played_like_last(own, host.table_id)


def test_it_places_in_a_race_and_can_be_handed_a_seat(own):
    with own.sit("race", deck={"pony": 2}, pace=0, look_ms=0) as host:
        assert host.refused("hand_over", seat=1, to="bot", bot="unruly:raises") == "malformed"
        host.act("hand_over", seat=1, to="bot", bot="unruly:last")
        assert play(host)["stalls"] == [["pony"], [], [], ["pony"]]


def test_what_it_prints_is_marked_tamed_and_cut_short(own):
    assert own.http.get("/api/bots").json() == {"own": [f"unruly:{each}" for each in OFFERED]}
    with against(own, "noisy") as host:
        assert play(host)["seats"][1]["stand_in"] is None
    assert "[unruly:noisy] \\x1b[2J" in own.log
    assert "\x1b" not in own.log
    assert 0 < own.log.count("[unruly:noisy] chatter") == own.log.count("chatter") < 600


@pytest.mark.parametrize(
    ("function", "fault", "cause"),
    [
        ("quits", "failed", "raised SystemExit: 0 (unruly.py, line"),
        ("crashes", "failed", "crashed or ended its process"),
        ("bends_the_rules", "illegal", "made an illegal move: it does not hold that card"),
    ],
)
def test_one_that_fails_is_named_once_and_replaced_until_the_rematch(own, function, fault, cause):
    with against(own, function) as host:
        assert [seat["stand_in"] for seat in play(host)["seats"]] == [None, fault]
        assert own.log.count(f"the bot unruly:{function} {cause}") == 1
        rematch = own.http.get(f"/api/tables/{host.act('rematch')['next']}").json()
    assert (rematch["seats"][1]["bot"], rematch["seats"][1]["stand_in"]) == (f"unruly:{function}", None)


def test_one_that_hangs_is_ended_and_replaced(own):
    with against(own, "hangs_in_classic", "classic", first=1) as stuck:
        assert play(stuck)["seats"][1]["stand_in"] == "slow"
    [hung] = hanging_in(own.folder)
    assert not psutil.pid_exists(hung)
    assert "the bot unruly:hangs_in_classic did not answer within 5 s" in own.log


def hanging_in(folder):
    return [int(file.name.removeprefix("hanging-")) for file in folder.glob("hanging-*")]


HANGS = BotQuestion(1, "unruly:hangs_in_classic", Game.new().reveal("mouse").view(0))


@pytest.fixture
def hanging_bot(tmp_path, monkeypatch):
    """A server's bots, with one whose processes may hang for longer than any test takes."""
    monkeypatch.setattr(process, "LONGEST_THOUGHT", 900)
    spelling = f"{shutil.copy(UNRULY, tmp_path)}:hangs_in_classic"
    with process.started([spelling]) as started, closing(own_bots.OwnBots(started)) as bots:
        yield bots


def test_one_that_hangs_at_one_table_still_answers_another(hanging_bot, tmp_path):
    game = Game.new(mode="hand", deck={"pony": 9})
    for _ in range(game.setup.opening_deal):
        game = game.deal("pony")

    async def ask_both(bots):
        stuck = asyncio.create_task(bots.ask(HANGS))
        await asyncio.to_thread(until, lambda: hanging_in(tmp_path))
        assert await bots.ask(BotQuestion(1, HANGS.bot, game.view(0))) == ("pony", 4)
        assert not stuck.done()

    asyncio.run(ask_both(hanging_bot))


def test_of_twelve_tables_on_one_that_hangs_none_waits_for_anothers_time_to_run_out(hanging_bot, monkeypatch):
    monkeypatch.setattr(own_bots, "LONGEST_THOUGHT", 0.1)

    async def ask_all():
        asked = [asyncio.create_task(hanging_bot.ask(HANGS)) for _ in range(12)]
        thinking, waiting = asked[: own_bots.MOST_PROCESSES], asked[own_bots.MOST_PROCESSES :]
        troubles = await asyncio.wait_for(asyncio.gather(*waiting, return_exceptions=True), PATIENCE)
        assert [trouble.fault for trouble in troubles] == ["slow"] * 8
        assert not any(each.done() for each in thinking)

    asyncio.run(ask_all())


def test_a_saved_table_gets_its_bot_back_only_from_the_command_line(own, tmp_path):
    token = new_token()
    log = [opened(token, "hand", (None, "unruly:last"), deck=DECK, pace=0)]
    with own.connect(seed_table(own.database, log), token) as host:
        host.wait(lambda state: state["phase"] == "play")
        play(host)
        assert played_like_last(own, host.table_id)
    with serving(tmp_path) as plain, plain.connect(seed_table(plain.database, log), token) as host:
        host.wait(lambda state: state["phase"] == "play")
        seat = play(host)["seats"][1]
        assert (seat["bot"], seat["stand_in"]) == ("unruly:last", "absent")
        assert "unruly:last, which no --bot names" in plain.log
        refused = plain.http.post("/api/tables", json={"seats": [{}, {"bot": "unruly:last"}]})
        assert "unknown bot 'unruly:last'" in refused.json()["error"]
    assert not list(tmp_path.glob("imported-*"))
    assert list(own.folder.glob("imported-*"))


@pytest.mark.parametrize(
    ("spelling", "cause"),
    [("tidy", "named as module:function"), ("nowhere:tidy", "No module named 'nowhere'")],
)
def test_a_bad_spelling_fails_at_the_start(tmp_path, spelling, cause):
    done = barnful(tmp_path, "serve", "--port", 0, "--bot", spelling)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr
