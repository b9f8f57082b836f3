"""A page that cannot start says why."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.tables import link_to
from tools.environment import ROOT

pytestmark = pytest.mark.slow

FLOORS = json.loads((ROOT / "browsers.json").read_text())
NAMES = {"safari_ios": "iOS", "safari": "Safari", "chrome": "Chrome", "firefox": "Firefox"}
TOO_OLD, FAILED = ("zu alt", "too old"), ("nicht geladen", "could not be loaded")

PAGE_LACKS = {
    "modules": "delete HTMLScriptElement.prototype.noModule",
    "dialogs": "delete HTMLDialogElement.prototype.showModal",
    "at": "delete Array.prototype.at",
    "translate": "CSS.supports = () => false",
    "supports": "delete window.CSS",
}
PYTHON_LACKS = {
    "webassembly": "delete window.WebAssembly",
    "workers": "delete window.Worker",
    "module workers": "window.Worker = class {}",
    "indexeddb": "Object.defineProperty(window, 'indexedDB', { value: undefined })",
}
BREAKAGES = {
    "lost": lambda route: route.abort(),
    "missing": lambda route: route.fulfill(status=404),
    "unparsable": lambda route: route.fulfill(content_type="text/javascript", body="class {"),
}
AS_THE_STATIC_EDITION = """
    new MutationObserver(() => document.documentElement?.setAttribute("data-edition", "device"))
        .observe(document, { childList: true });
"""


def visit(device, url, *scripts):
    for script in scripts:
        device.context.add_init_script(script)
    device.page.goto(url)
    return device.page


def assert_notice(page, phrases, edition="server"):
    """At once, and so not because the page was slow."""
    notice = page.get_by_role("alert")
    assert notice.is_visible()
    text = notice.inner_text().replace("\N{NO-BREAK SPACE}", " ")
    assert tuple(phrase for phrase in TOO_OLD + FAILED if phrase in text) == phrases
    versions = " · ".join(f"{name} {FLOORS[edition][key]}" for key, name in NAMES.items())
    assert [line for line in text.splitlines() if "Safari" in line] == [versions]
    assert page.get_by_test_id("play").count() == 0


@pytest.mark.parametrize("feature", PAGE_LACKS)
def test_an_older_browser_is_told_which_versions_will_do(server, tablet, feature):
    assert_notice(visit(tablet, server.url, PAGE_LACKS[feature]), TOO_OLD)


@pytest.mark.parametrize("feature", PYTHON_LACKS)
def test_only_the_static_edition_needs_what_python_needs(server, new_device, feature):
    page = visit(new_device(), server.url, PYTHON_LACKS[feature])
    expect(page.get_by_test_id("play")).to_be_visible()
    page = visit(new_device(), server.url, PYTHON_LACKS[feature], AS_THE_STATIC_EDITION)
    assert_notice(page, TOO_OLD, "static")


@pytest.mark.parametrize("breakage", BREAKAGES)
def test_after_a_broken_script_trying_again_leads_to_the_same_seat(server, tablet, breakage):
    tablet.page.route("**/table/board.js", BREAKAGES[breakage])
    page = visit(tablet, link_to(server, then=["pony"]))
    assert_notice(page, FAILED)
    tablet.errors.clear()
    page.unroute("**/table/board.js")
    page.get_by_role("link", name="Try again").click()
    expect(tablet.pile).to_be_visible()
    expect(page.locator("#not-started")).to_have_count(0)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_without_any_script_the_notice_comes_after_a_wait(server, new_device, motion):
    device = new_device(reduced_motion=motion)
    device.page.route("**/*.js", BREAKAGES["lost"])
    page = visit(device, server.url)
    wait_until = "(ms) => { (window.wait ??= document.getAnimations()[0]).pause(); wait.currentTime = ms; }"
    page.evaluate(wait_until, 0)
    assert page.locator("#not-started").is_hidden()
    page.evaluate(wait_until, 10_000)
    assert_notice(page, FAILED)
    page.unroute("**/*.js")
    page.get_by_role("link", name="Try again").click()
    expect(page.get_by_test_id("play")).to_be_visible()
