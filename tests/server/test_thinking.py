"""Hints, reviews and the strong bot, which think in processes of their own."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from pathlib import Path

import psutil
import pytest

from barnful import Record, coach
from tests.harness import Server, barnful, play, until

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


def test_a_review_is_the_coachs_in_any_encoding(server):
    review = server.http.post("/api/review", content=RECORD.read_text().encode("utf-16")).json()
    expected = coach.review(Record.read(RECORD))
    assert review.keys() == asdict(expected).keys()
    assert review["luck"] == pytest.approx(expected.luck, abs=1e-4)


def test_a_bad_record_gets_the_same_line_as_from_replay(server, tmp_path):
    file = RECORD.with_name("rulebook-rabbit-refused.json")
    response = server.http.post("/api/review", content=file.read_bytes())
    replayed = json.loads(barnful(tmp_path, "replay", "--json", file).stdout)
    assert response.status_code == 422
    assert replayed == {"error": f"{file}: {response.json()['error']}", "move": response.json()["move"]}


def has_ended(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


@pytest.mark.slow
def test_thinking_holds_up_no_table_and_ends_with_the_server(tmp_path):
    with Server(tmp_path) as server, ThreadPoolExecutor() as background:
        process = psutil.Process(server.process.pid)
        assert process.children() == []
        assert server.http.post("/api/review", content=RECORD.read_bytes()).status_code == 200
        [reviewer] = process.children()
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
        thinkers = process.children()
        assert len(thinkers) == 2
        server.kill()
        until(lambda: all(map(has_ended, thinkers)))
        assert "Traceback" not in server.log


@pytest.mark.slow
def test_a_thinker_that_dies_is_replaced_and_the_bot_still_moves(tmp_path):
    with Server(tmp_path) as server, server.sit(seats=STRONG, pace=0) as host:
        play(host, moves=3)
        [thinker] = psutil.Process(server.process.pid).children()
        thinker.kill()
        assert play(host, moves=4)["card_no"] >= 7
        assert server.stop() == 0
