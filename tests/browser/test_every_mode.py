"""Each of the seven modes can be played to its end on a phone, by keyboard alone and with a screen reader."""

import pytest
from playwright.sync_api import expect

from barnful.rules import MODES
from tests.browser.device import PHONE, PHONE_SIDEWAYS
from tests.browser.test_access import findings
from tests.browser.test_layout import faults

pytestmark = [pytest.mark.all_only, pytest.mark.exact]

HALVES = {"pony+goat+rabbit": 7, "duck+chicken+mouse": 7}


def move_by_keys(phone):
    state, keys = phone.state, phone.page.keyboard
    if state["plays"]:
        card, stalls = next(iter(state["plays"].items()))
        keys.press("asd"[state["hands"][state["turn"]].index(card)])
        keys.press(str(stalls[0]))
    elif state["legal"]:
        phone.stall(state["legal"][0]).press("Enter")
    else:
        phone.pile.press("Enter")
    phone.wait(lambda now: now["seq"] > state["seq"])


@pytest.mark.parametrize("mode", MODES)
def test_a_phone_is_turned_halfway_through_a_game_that_is_played_by_keyboard(server, new_device, mode):
    phone = new_device(PHONE, has_touch=False)
    phone.open(server.create(mode, [{}] * 3, deck=HALVES, pace=0, look_ms=0)["url"])
    for size in PHONE, PHONE_SIDEWAYS:
        for _ in range(2):
            move_by_keys(phone)
        # While the owl sits on a barn, a tap on her is meant to reach the barn.
        assert [fault for _, fault in faults(phone, size) if fault["name"] != "owl"] == []
        assert findings(phone) == []
    expect(phone.announced).to_contain_text("chose stall")
    while phone.state["phase"] != "over":
        move_by_keys(phone)
    expect(phone.result.get_by_role("heading")).to_be_focused()
    assert findings(phone) == []
