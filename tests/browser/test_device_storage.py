"""In the static edition no game is lost or forked, whatever dies."""

import json
import os
import signal
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urljoin

import pytest
from playwright.sync_api import Error, expect

from tests.browser.device import FLAGS, THRIFTY, Device, play
from tests.browser.families import arriving_with, entries, go_home, knowing, resume, unfinished
from tests.browser.tables import played
from tests.harness import WITHOUT_NEWS
from tools.programs import light_chromium

pytestmark = [pytest.mark.slow, pytest.mark.calm]

SAMPLES = Path(__file__).with_name("samples")


def table_worker(device):
    return [worker for worker in device.page.workers if "table-worker" in worker.url][-1]


def test_a_move_is_not_shown_until_it_is_saved(static, tablet):
    tablet.open(played(static, 4))
    tablet.page.evaluate("""() => new Promise((holding) => {
        indexedDB.open(`barnful:${location.pathname}`).onsuccess = ({ target }) => {
            const tables = target.result.transaction("tables", "readwrite").objectStore("tables");
            const hold = () => { if (!window.free) tables.count().onsuccess = () => holding(hold()); };
            hold();
        };
    })""")
    tablet.tap(tablet.pile)
    assert len(tablet.commands("draw")) == 1
    table_worker(tablet).evaluate("new Promise((done) => setTimeout(done, 300))")
    assert tablet.state["card"] is None
    tablet.page.evaluate("window.free = true")
    card = tablet.wait(lambda state: state["card"])["card"]
    assert static.record(tablet.table_id)["moves"][-1] == {"reveal": card}


def kill(device):
    processes = device.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    for process in processes["processInfo"]:
        with suppress(ProcessLookupError):
            os.kill(process["id"], signal.SIGKILL)
    with suppress(Error):
        device.context.close()


def test_a_browser_that_is_killed_at_a_result_has_every_move_and_her_present(static, browser, tmp_path):
    def launch(**options):
        return browser.browser_type.launch_persistent_context(
            tmp_path, executable_path=light_chromium(), args=[*FLAGS, *THRIFTY], **options
        )

    device = knowing(Device(SimpleNamespace(new_context=launch), static=static), static, "Mia")
    seen = play(device.open(played(static, 6)), moves=3)
    play(device.open(played(static, 51)))
    device.result.wait_for()
    kill(device)

    device = Device(SimpleNamespace(new_context=launch)).open(static.url)
    expect(device.button("Mia's farm")).to_be_visible()
    assert [thing["thing"] for thing in entries(device, "thing").values()] == [None]
    assert resume(device) | WITHOUT_NEWS == seen | WITHOUT_NEWS
    device.context.close()


# What is left of IndexedDB once iOS has ended WebKit's network process.
LOSE_STORAGE = """
    IDBDatabase.prototype.transaction = IDBFactory.prototype.open = () => {
        throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
    }; 0"""


def test_when_a_sleeping_ipad_has_lost_its_storage_the_page_reloads_to_the_same_table(static, tablet):
    table_id = tablet.open(played(static, 4)).table_id
    table_worker(tablet).evaluate(LOSE_STORAGE)
    tablet.page.evaluate(LOSE_STORAGE)
    with tablet.page.expect_event("load"):
        tablet.tap(tablet.pile)
    tablet.state = None
    tablet.wait(lambda state: True)
    assert (tablet.table_id, tablet.act(tablet.pile)["card_no"]) == (table_id, 5)


def test_if_a_reload_does_not_bring_the_storage_back_the_page_says_so(static, tablet):
    tablet.context.add_init_script(
        f"{LOSE_STORAGE}; sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1"
    )
    tablet.page.goto(static.url, wait_until="commit")
    expect(tablet.page.locator(".trouble")).to_contain_text("cannot reach this device's storage")
    assert tablet.page.evaluate("sessionStorage.loads") == "2"


@pytest.mark.parametrize("death", ["close()", "setTimeout(() => { throw new Error('on purpose'); })"])
@pytest.mark.all_only
def test_a_crashed_worker_is_replaced_and_the_game_goes_on(static, tablet, death):
    seen = play(tablet.open(played(static, 6, seats=(None, "greedy"))), moves=3)
    tablet.state = None
    table_worker(tablet).evaluate(death)
    assert tablet.wait(lambda state: True) | WITHOUT_NEWS == seen | WITHOUT_NEWS
    assert play(tablet, moves=2)["card_no"] == seen["card_no"] + 2
    expect(tablet.page.locator(".sign[role=status]")).to_be_hidden()
    tablet.errors[:] = [error for error in tablet.errors if "on purpose" not in error]


@pytest.mark.all_only
def test_two_tabs_share_one_game_and_cannot_fork_it(static, tablet):
    link = played(static, 4)
    first = tablet.open(link).page
    tablet.new_tab()
    second = tablet.open(link).page
    tablet.act(tablet.pile)
    expect(first.get_by_test_id("table")).to_have_attribute("data-phase", "place")

    # The first tab now hears nothing of the second, and so believes that the card is still open.
    table_worker(tablet).evaluate("BroadcastChannel.prototype.postMessage = () => {}; 0")
    one, other = tablet.state["legal"][:2]
    truth = tablet.act(tablet.stall(one))
    first.get_by_test_id(f"stall-{other}").click()
    expect(first.get_by_test_id("table")).to_have_attribute("data-phase", "draw")
    assert static.record(tablet.table_id)["moves"][8:][1:] == [{"place": one}]
    for page in (first, second):
        expect(page.get_by_test_id(f"stall-{one}").locator(".card")).to_have_count(
            len(truth["stalls"][one - 1])
        )

    tablet.open_settings().get_by_role("button", name="Give up").click()
    second.get_by_role("button", name="Really?").click()
    expect(first.get_by_role("dialog")).to_contain_text("This game is not here any more.")


def test_with_the_storage_full_a_move_is_said_not_to_count(static, tablet):
    tablet.open(played(static, 4))
    # Chromium holds a connection to its quota only now and then, so the error is made here.
    table_worker(tablet).evaluate("""() => {
        globalThis.add = IDBObjectStore.prototype.add;
        IDBObjectStore.prototype.add = () => { throw new DOMException("", "QuotaExceededError"); };
    }""")
    tablet.tap(tablet.pile)
    expect(tablet.page.locator(".sign[role=status]")).to_contain_text(
        "storage is full, so the game has to wait"
    )
    assert (tablet.state["card"], len(static.record(tablet.table_id)["moves"])) == (None, 8)
    table_worker(tablet).evaluate("IDBObjectStore.prototype.add = add; 0")
    assert tablet.act(tablet.pile)["card_no"] == 5
    expect(tablet.page.locator(".sign[role=status]")).to_be_hidden()


@pytest.mark.short_copy
def test_with_no_room_at_all_the_start_page_says_so(static, new_device):
    tablet = new_device(secure=True)
    origin = urljoin(static.url, "/").rstrip("/")
    tablet.page.goto(f"{origin}/elsewhere")
    tablet.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    tablet.open(static.url).tap(tablet.page.get_by_test_id("play"))
    expect(tablet.page.get_by_role("dialog")).to_contain_text("storage is full")


def test_with_storage_blocked_the_page_says_so(static, tablet):
    block = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); }; 0"
    tablet.context.add_init_script(block)
    with tablet.page.expect_worker() as worker:
        tablet.open(static.url)
    worker.value.evaluate(block)
    expect(tablet.page.get_by_role("alert")).to_contain_text("does not let Barnful save")
    tablet.tap(tablet.page.get_by_test_id("play"))
    expect(tablet.page.get_by_role("dialog")).to_contain_text("does not let Barnful save")


@pytest.mark.short_copy
def test_the_first_game_asks_for_persistent_storage(static, new_device):
    tablet = new_device(secure=True)
    tablet.context.add_init_script("StorageManager.prototype.persist = async () => true")
    tablet.open(static.url).tap(tablet.page.get_by_test_id("play"))
    tablet.wait(lambda state: True)
    go_home(tablet)
    expect(tablet.open_settings("Saved games")).to_contain_text("has promised to keep the games")


def test_games_in_the_first_format_of_the_database_open(static, tablet):
    tablet.context.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"), times=1)
    tablet.open(static.url).page.evaluate(
        """({ tables, entries }) => new Promise((done) => {
            const request = indexedDB.open(`barnful:${location.pathname}`, 1);
            request.onupgradeneeded = () => {
                const logs = request.result.createObjectStore("entries");
                const summaries = request.result.createObjectStore("tables", { keyPath: "id" });
                summaries.createIndex("unfinished", "unfinishedAt");
                for (const [key, entry] of entries) logs.add(entry, key);
                for (const table of tables) summaries.add(table);
            };
            request.onsuccess = () => done(request.result.close());
        })""",
        json.loads((SAMPLES / "indexeddb-1.json").read_text()),
    )
    tablet.page.reload()
    expect(unfinished(tablet)).to_have_count(2)
    tablet.page.get_by_test_id("resume").first.click()
    state = tablet.wait(lambda state: True)
    assert (state["mode"], state["seats"][0]["name"], state["card_no"]) == ("avoid", "Zoë", 7)


def test_the_first_format_of_local_storage_is_read(edition, tablet):
    sample = (SAMPLES / "local-storage-1.json").read_text()
    arriving_with(tablet, edition, {"barnful.1": sample})
    tablet.tap(tablet.page.get_by_test_id("play"))
    state = tablet.wait(lambda state: True)
    assert (state["mode"], state["look_ms"], state["hints"]) == ("race", 4000, False)
    assert [(seat["name"], seat["bot"], seat["head_start_ms"]) for seat in state["seats"]] == [
        ("Zoë", None, 1500),
        ("Boat", None, 0),
        ("Star", "careful", 0),
    ]
    expect(tablet.page.locator("html")).to_have_attribute("lang", "de")
