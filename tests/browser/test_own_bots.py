"""A programmer's own bot, from its training to the grown-ups' room, and the page once that bot is gone."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from barnful.site.host import KEY, Host
from barnful.table.entries import entry_to_json
from tests.browser.device import play
from tests.browser.families import go, knowing, person
from tests.browser.tables import link_to
from tests.browser.test_hands import play_out
from tests.harness import UNLIMITED, Server, barnful, opened
from tools.environment import ROOT

pytestmark = [pytest.mark.slow, pytest.mark.calm]

LEARNER = ROOT / "examples/learner.py"


@pytest.mark.all_only
def test_the_example_is_trained_wins_a_tournament_and_is_played_in_the_browser(tmp_path, monkeypatch, tablet):
    monkeypatch.chdir(tmp_path)
    subprocess.run([sys.executable, LEARNER, "--games", "60"], check=True)
    match = ["tournament", f"{LEARNER}:policy", "greedy", "--mode", "hand", "--games", 40, "--seed", 1]
    best = json.loads(barnful(tmp_path, *match, "--jobs", 1, "--json").stdout)["ranking"][0]
    assert (best["bot"], best["lead_interval"][0] > 0) == ("learner:policy", True)

    Path("deck.json").write_text('{"pony+goat+rabbit": 3, "duck+chicken+mouse": 3}')
    with Server(tmp_path, "--bot", f"{LEARNER}:policy", "--deck", "deck.json", env=UNLIMITED) as server:
        knowing(tablet, server, "Mia").open_settings("Who plays?")
        tablet.button("learner:policy").click()
        tablet.turn_to("Which game?").get_by_label("Collect with a hand").check()
        tablet.page.keyboard.press("Escape")
        go(tablet)
        tablet.wait(lambda state: state["plays"])
        end = play_out(tablet)
        robot = end["seats"][1]
        assert (end["mode"], robot["bot"], robot["stand_in"]) == ("hand", "learner:policy", None)


@pytest.fixture
def remembering(tablet):
    seats = [
        {"picture": picture, "name": "", "who": who, "headStartMs": 0}
        for picture, who in (("tractor", "child"), ("robot", "gone:bot"))
    ]
    saved = json.dumps({"seats": seats, "learnt": ["classic"]})
    tablet.context.add_init_script(f"localStorage['barnful.1'] ??= {saved!r}")
    return tablet


def test_a_remembered_bot_that_is_not_offered_gives_way_to_the_growing_one(edition, remembering):
    remembering.open(edition.url)
    expect(person(remembering, "Robi")).to_be_visible()
    remembering.tap(remembering.page.get_by_test_id("play"))
    assert remembering.wait(lambda state: True)["seats"][1]["bot"] == "growing"


def test_the_green_button_works_on_a_page_that_has_outlived_its_bot(server, remembering):
    remembering.page.route("**/api/bots", lambda route: route.fulfill(json={"own": ["gone:bot"]}), times=1)
    remembering.open(server.url)
    remembering.tap(remembering.page.get_by_test_id("play"))
    assert remembering.wait(lambda state: True)["seats"][1]["bot"] == "gentle"


def test_the_static_editions_host_takes_such_a_table_from_a_backup():
    host, log = Host(), [entry_to_json(opened(None, "hand", ("gone:bot", None), host=KEY, pace=0))]
    host.enter("id", host.check("id", log)["entries"], 0)
    for _ in ("the deal", "its play"):
        assert host.advance(1)["question"] is None
        state = host.commit(1)
    assert (state.card_no, state.seats[0].stand_in) == (1, "absent")


def test_a_saved_table_names_its_absent_bot_and_plays_on(server, tablet):
    tablet.open(link_to(server, then=["pony", "goat"], seats=(None, "gone:bot")))
    expect(tablet.page.get_by_test_id("stand-in")).to_contain_text(
        "gone:bot is not here. Another robot plays"
    )
    assert play(tablet)["phase"] == "over"
