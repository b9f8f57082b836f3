"""The static edition's copy on the device: getting it, playing from it, and replacing it."""

import json
import re
import shutil
import threading
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.device import LAPTOP, PHONE, PHONE_SIDEWAYS, TABLET, play
from tests.browser.editions import StaticEdition
from tests.browser.families import unfinished
from tests.browser.puzzles import climbing, enter, solve
from tests.browser.tables import played
from tests.harness import PATIENCE
from tests.site.hosting import FileServer

pytestmark = [pytest.mark.slow, pytest.mark.calm]


@pytest.fixture
def static(own_static):
    return own_static


@pytest.fixture
def tablet(new_device):
    return new_device(secure=True)


def ready(device):
    return device.page.get_by_test_id("offline-ready")


def stored_folders(device):
    urls = device.page.evaluate("""async () => {
        const cache = await caches.open(`barnful:${location.pathname}`);
        return (await cache.keys()).map((request) => request.url);
    }""")
    return {folder for url in urls for folder in re.findall(r"\w+-[0-9a-f]{16}", url)}


def page_folder(device):
    return device.page.locator("script[type=module]").first.get_attribute("src").partition("/")[0]


@pytest.mark.pyodide
def test_after_one_visit_everything_works_with_no_network(static, tablet):
    expect(ready(tablet.open(static.url))).to_be_visible()
    large = Counter(path for path, size in static.files.sent if size > 400_000)
    assert set(large.values()) == {1}
    static.files.stop()
    tablet.context.set_offline(True)
    tablet.page.close()
    tablet.new_tab()
    expect(ready(tablet.open(static.url))).to_be_visible()
    tablet.open_lesson()

    tablet.open(played(static, 46, "avoid", seats=(None, "strong"), reveal=True)).tap("Give me a hint")
    expect(tablet.page.locator(".stall.hinted")).to_be_visible()
    play(tablet)
    expect(tablet.open_review()).to_contain_text("luck of the draw")
    tablet.page.keyboard.press("Escape")
    assert play(tablet.open(played(static, 49, "race", seats=(None, "strong"), look_ms=0)))["winners"]
    enter(climbing(tablet.open(static.url).have_learnt()), 1)
    solve(tablet, 1)
    assert tablet.page.evaluate(
        "[...document.images].every((image) => image.naturalWidth || !image.complete)"
    )


@pytest.mark.short_copy
@pytest.mark.all_only
def test_a_download_that_is_cut_off_shows_its_progress_and_recovers(static, tablet):
    static.files.meddle = lambda path, content: content[: len(content) // 2] if "wasm" in path else content
    tablet.open(static.url)
    expect(tablet.page.locator(".offline-copy")).to_contain_text("Not yet stored")
    tablet.tap(tablet.page.get_by_test_id("play"))
    expect(tablet.page.get_by_role("dialog")).to_contain_text("has not arrived yet")
    expect(ready(tablet)).to_have_count(0)

    slow_link = threading.Event()
    static.files.meddle = lambda path, content: content if "numpy" not in path or slow_link.wait(60) else None
    tablet.wait(lambda state: state["phase"] == "draw")
    tablet.tap("Start page")
    progress = tablet.page.get_by_role("progressbar")
    expect(progress).to_have_attribute("aria-valuenow", re.compile(r"^[5-9]\d$"))
    expect(progress.locator(".here")).to_have_count(5)
    slow_link.set()
    expect(ready(tablet)).to_be_visible()
    assert [path for path, _ in static.files.sent].count(static.files.path_of("library.zip")) == 1


@pytest.mark.short_copy
def test_a_file_that_is_not_the_listed_one_is_never_stored(static, tablet):
    static.files.meddle = lambda path, content: content[::-1] if "weights" in path else content
    expect(tablet.open(static.url).page.locator(".offline-copy")).to_contain_text("changes Barnful's files")
    static.files.meddle = lambda path, content: content
    tablet.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ready(tablet)).to_be_visible()


@pytest.mark.short_copy
def test_pictures_that_a_cut_download_left_broken_fill_in(static, tablet):
    broken = "[...document.images].filter((image) => image.complete && !image.naturalWidth).length"
    static.files.meddle = lambda path, content: None if "/art/" in path else content
    expect(tablet.open(static.url).page.locator(".offline-copy")).to_contain_text("Not yet stored")
    tablet.until(lambda: tablet.page.evaluate(broken))
    static.files.meddle = lambda path, content: content
    tablet.page.evaluate("dispatchEvent(new Event('online'))")
    expect(ready(tablet)).to_be_visible()
    tablet.until(lambda: tablet.page.evaluate("[...document.images].every((image) => image.naturalWidth)"))


@pytest.mark.short_copy
def test_a_host_may_shrink_the_pictures(static, tablet):
    static.files.meddle = lambda path, content: content + b" " if path.endswith(".svg") else content
    expect(ready(tablet.open(static.url))).to_be_visible()


@pytest.mark.short_copy
@pytest.mark.all_only
def test_a_site_that_is_replaced_during_the_first_download_still_gives_hints(
    static_folder, build, tmp_path, tablet
):
    folder = shutil.copytree(static_folder, tmp_path / "site")
    with FileServer(folder) as files:
        tablet.static = static = StaticEdition(files.url)
        files.meddle = lambda path, content: None if "weights" in path else content
        tablet.open(played(static, 10, reveal=True)).tap("Give me a hint")
        expect(tablet.page.locator(".sign[role=status]")).to_contain_text("needs the internet")
        old = page_folder(tablet)
        build(folder, deck={"pony": 3})
        files.meddle = lambda path, content: content
        with tablet.page.expect_event("load"):
            tablet.page.evaluate("dispatchEvent(new Event('online'))")
        tablet.button("Give me a hint").click()
        expect(tablet.page.locator(".stall.hinted")).to_be_visible()
        assert page_folder(tablet) != old


@pytest.mark.short_copy
def test_the_sign_that_asks_for_the_internet_goes_when_the_part_has_come(static, tablet):
    static.files.meddle = lambda path, content: None if "weights" in path else content
    tablet.open(played(static, 10, reveal=True)).tap("Give me a hint")
    expect(sign := tablet.page.locator(".sign[role=status]")).to_contain_text("needs the internet")
    static.files.meddle = lambda path, content: content
    tablet.page.evaluate("dispatchEvent(new Event('online'))")
    expect(sign).to_be_hidden()


@pytest.mark.all_only
def test_a_start_that_keeps_crashing_the_page_is_not_tried_again_unasked(static, new_device):
    # A crashed page cannot take its mark away, and neither can this one.
    tablet = new_device()
    tablet.context.add_init_script("Storage.prototype.removeItem = () => {}")
    tablet.open(played(static, 0))
    assert tablet.page.evaluate("Object.values(localStorage)") == ["1"]
    tablet.page.evaluate("localStorage[localStorage.key(0)] = 2")
    tablet.page.reload()
    expect(tablet.page.locator(".sign[role=status]")).to_contain_text("Please update its system")
    tablet.page.evaluate("localStorage.clear()")
    tablet.button("Try again").click()
    expect(tablet.pile).to_be_visible()


@pytest.mark.all_only
def test_an_update_waits_for_the_next_start_and_keeps_the_games(static_folder, build, tmp_path, tablet):
    folder = shutil.copytree(static_folder, tmp_path / "site")
    with FileServer(folder) as files:
        tablet.static = static = StaticEdition(files.url)
        expect(ready(tablet.open(files.url))).to_be_visible()
        old = page_folder(tablet)
        link = played(static, 10)
        build(folder, deck={"pony": 3})
        new = json.loads((folder / "edition.json").read_text())["files"][0]["path"].partition("/")[0]

        requests = tablet.watch_requests()
        files.meddle = lambda path, content: None if path.endswith("/main.js") else content
        tablet.open(link).page.reload()
        tablet.until(lambda: new in stored_folders(tablet))
        tablet.page.reload()
        assert page_folder(tablet) == old  # Half an update is none.

        files.meddle = lambda path, content: content
        tablet.page.evaluate("window.unbroken = true; dispatchEvent(new Event('online'))")
        listed = "async () => (await (await caches.match('edition.json')).json()).page"
        tablet.until(lambda: new in tablet.page.evaluate(listed))
        before = play(tablet, moves=3)
        tablet.tap("Give me a hint")  # Its worker starts only now, from files that the host no longer has.
        expect(tablet.page.locator(".stall.hinted")).to_be_visible()
        assert tablet.page.evaluate("window.unbroken")
        assert not [url for url in requests if new in url]

        tablet.state = None
        tablet.page.reload()
        assert tablet.wait(lambda state: True)["stalls"] == before["stalls"]
        assert page_folder(tablet) == new
        tablet.until(lambda: old not in stored_folders(tablet))
        tablet.tap("Start page")
        tablet.have_learnt().tap(tablet.page.get_by_test_id("play"))
        tablet.wait(lambda state: state["left"] == 3)


@pytest.mark.all_only
def test_two_sites_on_one_origin_keep_apart(static_folder, tmp_path, tablet):
    outer = shutil.copytree(static_folder, tmp_path / "site")
    shutil.copytree(static_folder, outer / "inner")
    with FileServer(outer, under="/") as files:
        tablet.static = StaticEdition(files.url)
        expect(ready(tablet.open(files.url))).to_be_visible()
        tablet.page.evaluate("caches.open('a stranger').then((cache) => cache.put('/x', new Response()))")
        tablet.open(played(tablet.static, 3))
        expect(ready(tablet.open(f"{files.url}inner/"))).to_be_visible()
        expect(tablet.open_settings("Saved games")).to_contain_text("No game is waiting")
    expect(unfinished(tablet.open(files.url))).to_have_count(1)
    assert set(tablet.page.evaluate("caches.keys()")) == {"a stranger", "barnful:/", "barnful:/inner/"}


@pytest.mark.short_copy
def test_a_copy_that_the_browser_has_thinned_out_is_not_called_ready(static, tablet):
    expect(ready(tablet.open(static.url))).to_be_visible()
    remove = "async (path) => (await caches.open(`barnful:${location.pathname}`)).delete(path)"
    assert tablet.page.evaluate(remove, static.files.path_of("numpy.zip"))
    static.files.meddle = lambda path, content: None if "numpy" in path else content
    tablet.page.reload()
    expect(tablet.page.locator(".offline-copy")).to_contain_text("Not yet stored")


@pytest.mark.all_only
def test_the_start_page_needs_no_python_and_the_room_says_what_needs_a_server(static, new_device):
    static.files.meddle = lambda path, content: None if path.startswith("python-") else content
    tablet = new_device().open(static.url)
    tablet.static.prepare(tablet, played(static, 3).replace(static.url, tablet.page.url))
    tablet.page.reload()
    expect(unfinished(tablet)).to_have_count(1)
    expect(tablet.page.get_by_role("tabpanel")).to_contain_text("needs an https address")
    expect(tablet.turn_to("Who plays?").get_by_role("button", name="Strong robot")).to_be_visible()
    expect(tablet.turn_to("This device")).to_contain_text("run Barnful on a computer")


def test_a_python_that_cannot_start_is_a_clear_page(static, new_device):
    static.files.meddle = lambda path, content: bytes(len(content)) if "wasm" in path else content
    tablet = new_device().open(static.url)
    tablet.tap(tablet.page.get_by_test_id("play"))
    expect(tablet.page.get_by_role("dialog")).to_contain_text("could not start here")
    static.files.meddle = lambda path, content: content
    tablet.button("Try again").click()
    tablet.wait(lambda state: state["phase"] == "draw")


# The parts of the start page that the news of the copy lies over, and "screen" if it is not all on it.
COVERED = """(news) => {
    const { left, top, right, bottom } = news.getBoundingClientRect();
    const parts = [...news.parentNode.querySelectorAll("h1 img, button")].filter((part) => {
        const box = part.getBoundingClientRect();
        return box.left < right && left < box.right && box.top < bottom && top < box.bottom;
    });
    const isOff = left < 0 || right > innerWidth || bottom > innerHeight;
    return [...parts.map((part) => part.outerHTML), ...(isOff ? ["screen"] : [])];
}"""


@pytest.mark.short_copy
def test_the_progress_and_the_warning_lie_over_nothing(static, new_device):
    device, may_fail = new_device(secure=True, locale="de-DE"), threading.Event()

    def fail_when_told(path, content):
        return None if path.endswith("numpy.zip") and may_fail.wait(PATIENCE) else content

    static.files.meddle = fail_when_told
    news = device.open(static.url).page.locator(".offline-copy")
    for condition in ("coming", "stalled"):
        expect(news).to_have_attribute("data-copy", condition)
        for size in (PHONE, PHONE_SIDEWAYS, TABLET, LAPTOP):
            device.resize(size)
            assert news.evaluate(COVERED) == [], (condition, size)
        may_fail.set()
