"""The routes of puzzles, and the same answers from the host in a browser."""

import json

import pytest

from barnful import puzzles
from barnful.site.host import Host

PUZZLE = puzzles.make(3, 1).to_json()
ATTEMPT = {key: PUZZLE[key] for key in ("stalls", "cards", "barns")} | {"placings": []}


def in_a_browser(name, *arguments, host=None):
    return json.loads((host or Host()).call(name, json.dumps(arguments)))


def test_both_hosts_make_the_same_puzzle(server):
    assert server.http.post("/api/puzzles", json={"level": 3, "seed": 1}).json() == PUZZLE
    host = Host()
    while not (found := in_a_browser("seek_puzzle", 3, 1, host=host)["result"]):
        pass
    assert found == PUZZLE


def test_both_hosts_show_each_position_of_a_solution_and_hint_alike(server):
    for at in range(4):
        attempt = ATTEMPT | {"placings": PUZZLE["solution"][:at]}
        state = server.http.post("/api/puzzles/position", json=attempt).json()
        assert state == in_a_browser("puzzle_position", attempt)["result"]
        assert (state["card"], state["barns"]) == ([*PUZZLE["cards"], None][at], PUZZLE["barns"])
        assert (state["undo"], state["winners"]) == (at in (1, 2), [0] if at == 3 else [])
        assert [event["stall"] for event in state["events"]] == attempt["placings"][-1:]
    hint = server.http.post("/api/puzzles/hint", json=ATTEMPT).json()
    assert hint["stall"] and hint == in_a_browser("puzzle_hint", ATTEMPT)["result"]


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"cards": ["pony"] * 9}, "1 to 8 cards"),
        ({"cards": []}, "1 to 8 cards"),
        ({"cards": ["cow"]}, "unknown animal"),
        ({"stalls": [[], []]}, "4 stalls"),
        ({"stalls": [["pony", "pony"], [], [], []]}, "brings a new animal"),
        ({"stalls": [["pony+goat+chicken", "duck+mouse", "rabbit"], [], [], []]}, "one is still missing"),
        ({"barns": 4}, "from 0 to 3"),
        ({"placings": [5]}, "a stall is a number"),
        ({"placings": [*PUZZLE["solution"], 1]}, "over"),
    ],
)
def test_a_puzzle_that_cannot_be_is_refused_with_its_cause(server, wrong, cause):
    for route in ("position", "hint"):
        response = server.http.post(f"/api/puzzles/{route}", json=ATTEMPT | wrong)
        assert response.status_code in (409, 422) and cause in response.json()["error"]
        assert cause in in_a_browser(f"puzzle_{route}", ATTEMPT | wrong)["message"]


@pytest.mark.parametrize("wish", [{"level": 9, "seed": 1}, {"level": 1}, {"level": 1, "seed": 1, "count": 2}])
def test_a_wish_for_no_puzzle_is_refused(server, wish):
    assert server.http.post("/api/puzzles", json=wish).status_code == 422
