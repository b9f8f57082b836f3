"""No test sees what an earlier one has left on a device."""

import pytest

from tests.browser.device import PHONE, TABLET

LEAVE_TRACES = """async () => {
    localStorage.trace = sessionStorage.trace = document.cookie = "trace=1";
    history.pushState(null, "", "#trace");
    await new Promise((done) => { indexedDB.open("trace").onsuccess = done; });
}"""
FIND_TRACES = """async () => [
    localStorage.trace, sessionStorage.trace, document.cookie, window.trace,
    (await indexedDB.databases()).find(({ name }) => name === "trace"),
    matchMedia("(prefers-reduced-motion)").matches,
].filter(Boolean)"""


def test_a_device_is_wiped_before_it_is_lent_again(server, browser, spares):
    first = spares.take(browser, PHONE, reduced_motion="reduce")
    first.context.add_init_script("window.trace = 1")
    first.open(server.url).page.evaluate(LEAVE_TRACES)
    assert len(first.page.evaluate(FIND_TRACES)) == 6
    spares.give_back(first)
    second = spares.take(browser).open(f"{server.url}/static/art/icon.svg")
    assert second is first
    assert second.page.evaluate(FIND_TRACES) == []
    assert second.page.evaluate("[innerWidth, innerHeight, history.length]") == [*TABLET, 2]
    spares.give_back(second)


@pytest.mark.parametrize(
    "change",
    [
        lambda device: device.page.clock.install(),
        lambda device: device.page.route("**/x", lambda route: route.abort()),
        lambda device: device.context.set_offline(True),
        lambda device: device.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 2}),
        lambda device: device.press((1, 1)),
        lambda device: device.new_tab(),
    ],
    ids=["clock", "route", "offline", "devtools", "finger", "tab"],
)
def test_a_device_with_a_change_that_would_last_is_not_lent_again(browser, spares, change):
    device = spares.take(browser, locale="en-IE")  # A kind of its own, which costs no other test its spare.
    change(device)
    spares.give_back(device)
    assert device.page.is_closed()


def test_a_call_to_another_host_is_noticed(browser, spares):
    device = spares.take(browser)
    device.page.evaluate("fetch('http://elsewhere.invalid/').catch(() => {})")
    assert device.until(lambda: device.strangers) == {"elsewhere.invalid"}
    spares.give_back(device)
