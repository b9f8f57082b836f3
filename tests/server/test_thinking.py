"""Hints, reviews and the strong bot, which think in processes of their own."""

import asyncio
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import psutil
import pytest

from barnful import Game, Record, coach
from barnful.server import thinking
from barnful.table.questions import BotQuestion, HintQuestion
from barnful.table.refusal import Refusal
from tests.harness import PATIENCE, Server, barnful, play, until

RECORD = Path(__file__).parents[1] / "records" / "format-1" / "rulebook-three-examples.json"
STRONG = [{}, {"bot": "strong"}]


def test_a_hint_is_the_coachs_and_goes_to_the_asker_alone(server):
    host, guest = server.pair()
    with host, guest:
        play(host, guest, moves=9)
        assert guest.refused("hint") == "not_your_turn"
        host.send("hint", seq=host.state["seq"])
        answer = host.next("hint")
        game = Record.parse(json.dumps(server.record(host.table_id))).game()
        expected = json.loads(json.dumps(asdict(coach.hint(game))))
        assert answer == {"type": "hint", "seq": host.state["seq"], "hint": expected}
        host.act("settings", hints=False)
        assert guest.receive()["type"] == "state"
        assert host.refused("hint") == "forbidden"


def test_a_request_for_a_hint_gets_a_sign_of_life_before_the_coach_answers(server):
    with server.sit(pace=0) as host:
        play(host, moves=1)
        host.send("hint", seq=host.state["seq"])
        assert host.receive(pings=True)["type"] == "ping"
        assert host.next("hint")["seq"] == host.state["seq"]


def test_a_review_is_the_coachs_in_any_encoding(server):
    review = server.http.post("/api/review", content=RECORD.read_text().encode("utf-16")).json()
    expected = coach.review(Record.read(RECORD))
    assert review.keys() == asdict(expected).keys()
    assert review["luck"] == pytest.approx(expected.luck, abs=1e-4)


def test_a_tables_review_is_that_of_its_record_so_far(server):
    with server.sit(pace=0) as host:
        play(host, moves=5)
    review = server.http.get(f"/api/tables/{host.table_id}/review").json()
    assert len(review["steps"]) == 6
    assert review == server.http.post("/api/review", json=server.record(host.table_id)).json()
    missing = server.http.get("/api/tables/nowhere/review")
    assert (missing.status_code, missing.json()["code"]) == (404, "gone")


def test_a_bad_record_gets_the_same_line_as_from_replay(server, tmp_path):
    file = RECORD.with_name("rulebook-rabbit-refused.json")
    response = server.http.post("/api/review", content=file.read_bytes())
    replayed = json.loads(barnful(tmp_path, "replay", "--json", file).stdout)
    assert response.status_code == 422
    assert replayed == {"error": f"{file}: {response.json()['error']}", "move": response.json()["move"]}


def thinkers_of(process):
    return [child for child in process.children() if "barnful.server.thinker" in child.cmdline()]


def has_ended(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


@pytest.mark.slow
def test_thinking_holds_up_no_table_and_ends_with_the_server(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor() as background:
        process = psutil.Process(server.process.pid)
        assert process.children() == []
        assert server.http.post("/api/review", content=RECORD.read_bytes()).status_code == 200
        [reviewer] = thinkers_of(process)
        reviewer.suspend()  # A review that takes for ever.
        try:
            review = background.submit(server.http.post, "/api/review", content=RECORD.read_bytes())
            for mode in ("classic", "race"):
                with server.sit(mode, STRONG, pace=0, look_ms=20, deck={"pony": 4, "goat": 4}) as host:
                    assert play(host)["phase"] == "over"
            assert not review.done()
        finally:
            reviewer.resume()
        assert review.result().status_code == 200
        if sys.platform == "linux":
            assert not [mapped for mapped in process.memory_maps() if "numpy" in mapped.path]
        assert len(thinkers_of(process)) == 2
        children = process.children()
        server.kill()
        until(lambda: all(map(has_ended, children)))
        assert "Traceback" not in server.log


@pytest.mark.slow
def test_a_thinker_that_dies_is_replaced_and_the_bot_still_moves(tmp_path):
    with Server(tmp_path) as server, server.sit(seats=STRONG, pace=0) as host:
        play(host, moves=3)
        [thinker] = thinkers_of(psutil.Process(server.process.pid))
        thinker.kill()
        assert play(host, moves=4)["card_no"] >= 7
        assert server.stop() == 0
        assert "Warning" not in server.log


@pytest.mark.slow
@pytest.mark.all_only
def test_beside_a_frozen_thinker_a_stand_in_moves_and_so_does_the_next_robot(tmp_path):
    with Server(tmp_path) as server, server.sit(seats=[*STRONG, {}], pace=0) as host:
        ask_for_a_hint(host)
        [frozen] = thinkers_of(psutil.Process(server.process.pid))
        frozen.suspend()
        host.move()
        host.wait(lambda state: (state["turn"], state["phase"]) == (1, "place"))
        host.act("hand_over", seat=2, to="bot", bot="strong")
        host.wait(lambda state: state["turn"] == 0)
        assert frozen.status() == psutil.STATUS_STOPPED, "the table waited for the process to be replaced"
        until(lambda: has_ended(frozen))
        ask_for_a_hint(host)
        assert server.stop() == 0
        assert server.log.count("a stand-in moves") == 1
        assert "Traceback" not in server.log


def ask_for_a_hint(client):
    client.act("draw")
    client.send("hint", seq=client.state["seq"])
    return client.next("hint")


# A position where `greedy` takes the row in stall 3.
VIEW = (
    Game.new(deck={"pony+goat+rabbit": 1, "duck+chicken+mouse": 1})
    .reveal("pony+goat+rabbit")
    .place(3)
    .reveal("duck+chicken+mouse")
    .view(1)
)
GREEDY, HINT = BotQuestion(1, "greedy", VIEW), HintQuestion(1, VIEW)


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture
def thinkers(run, monkeypatch):
    """With all the patience that a busy machine needs."""
    monkeypatch.setattr(thinking, "STAND_IN_AFTER", PATIENCE)
    with closing(thinking.Thinkers()) as thinkers:
        yield thinkers


@pytest.mark.slow
def test_an_idle_thinker_ends_and_the_next_question_starts_another(thinkers, run):
    assert run(thinkers.stall(GREEDY)) == 3
    [child] = thinkers_of(psutil.Process())
    thinkers.tidy(time.monotonic())
    assert run(thinkers.stall(GREEDY)) == 3
    assert thinkers_of(psutil.Process()) == [child]
    thinkers.tidy(time.monotonic() + thinking.IDLE_AFTER + 1)
    until(lambda: has_ended(child))
    assert run(thinkers.stall(GREEDY)) == 3


@pytest.mark.slow
def test_a_failing_bot_gives_no_answer_and_the_next_one_does(thinkers, run):
    assert run(thinkers.stall(BotQuestion(1, "no such bot", VIEW))) is None
    assert run(thinkers.stall(GREEDY)) == 3


@pytest.mark.slow
def test_a_thinker_that_starts_too_slowly_for_one_move_is_left_to_start(thinkers, run, monkeypatch):
    monkeypatch.setattr(thinking, "STAND_IN_AFTER", 0.001)
    assert run(thinkers.stall(GREEDY)) is None
    started = thinkers_of(psutil.Process())
    assert run(thinkers.hint(HINT)).hint
    assert thinkers_of(psutil.Process()) == started != []


@pytest.mark.slow
def test_a_bot_goes_before_the_hints_that_wait(thinkers, run):
    async def hints_before_the_bot():
        hints = [asyncio.create_task(thinkers.hint(HINT)) for _ in range(20)]
        await asyncio.sleep(0)
        assert await thinkers.stall(GREEDY) == 3
        before = sum(hint.done() for hint in hints)
        await asyncio.gather(*hints)
        return before

    assert run(hints_before_the_bot()) == 1


@pytest.mark.slow
def test_only_beyond_the_documented_queues_is_the_coach_busy(thinkers, run):
    async def reasons(questions):
        answers = await asyncio.gather(*questions, return_exceptions=True)
        return [answer.reason for answer in answers if isinstance(answer, Refusal)]

    assert run(reasons(thinkers.hint(HINT) for _ in range(601))) == ["coach_busy"]
    assert run(reasons(thinkers.review(b"{}") for _ in range(121))) == ["coach_busy"]


@pytest.mark.slow
def test_a_thinker_imports_nothing_from_the_current_folder(thinkers, run, monkeypatch, tmp_path):
    (tmp_path / "pickle.py").write_text("raise SystemExit('a file in the current folder was imported')")
    monkeypatch.chdir(tmp_path)
    assert run(thinkers.stall(GREEDY)) == 3
