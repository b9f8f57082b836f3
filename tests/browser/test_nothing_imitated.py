"""A new family's first visit in each edition: the story, the lesson, and a whole game at its real pace.

No script is put into the page, and nothing is patched. The browser is the full Chromium, with only the flags
that keep it on loopback. Its touches are the one thing that a test has to make up.
"""

import re
import subprocess
import sys
from contextlib import contextmanager

import platformdirs
import pytest
from playwright.sync_api import expect

from tests.browser.device import FLAGS
from tests.harness import PATIENCE, environment, free_port, until
from tools.programs import chromium

pytestmark = [pytest.mark.all_only, pytest.mark.timeout(900)]

# The page marks what is to be tapped next with `data-next`.
NEXT = ':is([data-testid="pile"], [data-testid^="stall-"])[data-next], [data-testid="result"] .green:visible'
LOOKING_MS = 400


@contextmanager
def running(folder, *arguments):
    """Runs Python with these arguments, until it has printed an address. Gives that address."""
    log = folder / "printed.txt"
    env = environment(folder, {"XDG_CACHE_HOME": str(platformdirs.user_cache_path())})
    with log.open("w") as output:
        process = subprocess.Popen([sys.executable, "-u", *arguments], env=env, stdout=output, stderr=output)
    try:
        yield until(lambda: re.search(r"http://127\.0\.0\.1:\d+", log.read_text()))[0]
    finally:
        process.terminate()
        process.wait()


@pytest.fixture(params=["server", "static"])
def address(request, tmp_path, site_folder):
    commands = {
        "server": ["barnful", "serve", "--port", str(free_port())],
        "static": ["http.server", "--bind", "127.0.0.1", "--directory", site_folder, "0"],
    }
    with running(tmp_path, "-m", *commands[request.param]) as url:
        yield url


@pytest.fixture
def page(browser):
    own = browser.browser_type.launch(executable_path=chromium(), args=FLAGS)
    page = own.new_page(viewport={"width": 1024, "height": 768}, locale="en-GB", has_touch=True)
    page.set_default_timeout(PATIENCE * 1000)
    yield page
    own.close()


def tap(page, target):
    """Taps the middle of the target. Playwright's own `tap` would wait for it to stand still."""
    box = target.bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.wait_for_timeout(LOOKING_MS)


def play_until(page, goal):
    while True:
        page.locator(NEXT).or_(goal).first.wait_for(timeout=120_000)
        page.wait_for_timeout(LOOKING_MS)
        if goal.count():
            return
        for target in page.locator(NEXT).all()[:1]:
            tap(page, target)


def test_a_first_visit_leads_through_the_lesson_and_a_whole_game_with_a_hint(page, address):
    errors, workers = [], []
    page.on("pageerror", lambda error: errors.append(error))
    page.on("worker", lambda worker: workers.append(worker.url))
    page.goto(address)
    page.get_by_test_id("play").wait_for()
    page.wait_for_timeout(LOOKING_MS)
    tap(page, page.get_by_test_id("play"))
    hint = page.get_by_role("button", name="Give me a hint")
    play_until(page, hint)
    tap(page, hint)
    expect(page.locator(".stall.hinted")).to_be_visible()
    result = page.get_by_test_id("result")
    play_until(page, result)
    expect(page.get_by_test_id("table")).to_have_attribute("data-card-no", "52")
    choices = page.get_by_test_id("young-choice")
    for _ in ("its kind", "its name"):
        choices.first.wait_for()
        page.wait_for_timeout(LOOKING_MS)
        tap(page, choices.first)
    result.get_by_role("button", name="Play again").wait_for()
    expect(page.get_by_test_id("young")).to_be_visible()
    expect(result.locator("h2")).to_contain_text("win")
    assert any(url.endswith("brought/worker.js") for url in workers)  # This Chromium has no voice of its own.
    assert errors == []
