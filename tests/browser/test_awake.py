"""Plain http has no wake lock, so a stand-in counts the locks that are held."""

import pytest

from tests.browser.device import play
from tests.browser.tables import link_to

pytestmark = pytest.mark.slow

WAKE_LOCK = """
    Object.assign(window, { locks: new Set(), answer: Promise.resolve(), refusing: false });
    navigator.wakeLock = {
        async request() {
            await answer;
            if (refusing || document.hidden) throw new DOMException("no", "NotAllowedError");
            const lock = new EventTarget();
            lock.release = async () => locks.delete(lock) && lock.dispatchEvent(new Event("release"));
            locks.add(lock);
            return lock;
        },
    };
    window.setHidden = (value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        if (value) for (const lock of locks) lock.release();
        document.dispatchEvent(new Event("visibilitychange"));
    };
"""


def at_a_table(device, server, first=""):
    device.context.add_init_script(WAKE_LOCK + first)
    return device.open(link_to(server, then=["pony"] * 2))


def held(device):
    device.next_frames()
    return device.page.evaluate("locks.size")


def test_the_screen_stays_on_until_the_game_is_over_and_again_after_the_page_was_hidden(server, tablet):
    at_a_table(tablet, server).move()
    assert held(tablet) == 1
    tablet.page.evaluate("setHidden(true)")
    assert held(tablet) == 0
    tablet.page.evaluate("setHidden(false)")
    assert held(tablet) == 1
    play(tablet)
    tablet.result.wait_for()
    assert held(tablet) == 0


def test_a_lock_that_comes_after_the_table_was_left_is_given_back(server, tablet):
    at_a_table(tablet, server, "answer = new Promise((resolve) => { window.grant = resolve; });")
    tablet.page.locator(".board > button:has([src$='home.svg'])").click()
    tablet.page.get_by_test_id("play").wait_for()
    tablet.page.evaluate("grant()")
    assert held(tablet) == 0


def test_after_a_refusal_the_next_move_asks_again(server, tablet):
    assert held(at_a_table(tablet, server, "refusing = true;")) == 0
    tablet.page.evaluate("refusing = false")
    tablet.move()
    tablet.until(lambda: held(tablet) == 1)
