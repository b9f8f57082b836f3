"""Everything on a device as one file."""

import json
from pathlib import Path
from random import Random
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from barnful.rules import STANDARD_DECK
from barnful.site.host import Host
from barnful.table.seats import Seat
from tests.browser.device import play
from tests.browser.editions import with_games
from tests.browser.families import all_saved, resume, unfinished
from tests.browser.tables import played
from tests.harness import WITHOUT_NEWS

pytestmark = [pytest.mark.slow, pytest.mark.calm]

SAMPLES = Path(__file__).with_name("samples")
SAMPLE = (SAMPLES / "device-1.json").read_text()


def save(device, site):
    with device.open(site.url).page.expect_download() as download:
        device.open_settings("Saved games").get_by_role("link", name="Save everything").click()
    device.page.keyboard.press("Escape")
    return Path(download.value.path()).read_bytes()


def choose(device, content):
    file = {"name": "saved.json", "mimeType": "application/json", "buffer": content}
    device.page.get_by_label("Load a saved file").set_input_files(file)


def load(device, site, content, games):
    device.open(site.url).open_settings("Saved games")
    choose(device, content)
    expect(device.page.locator("dialog.notice")).to_contain_text(f"and {games} game")
    device.page.keyboard.press("Escape")


def everything(device):
    return with_games(device.page, "(games) => games.allGames()"), all_saved(device)


@pytest.mark.all_only
def test_games_move_to_another_device_and_loading_never_replaces_one(static, new_device):
    old, new = new_device(), new_device()
    link = played(static, 9, reveal=True)
    seen = old.open(link).state
    old.open(played(static, 52))
    old.open(static.url).tap("Nobody wants a card")
    expect(old.button("Nobody wants a card")).to_have_attribute("aria-pressed", "true")
    early = save(old, static)

    load(new, static, early, games=2)
    expect(new.button("Nobody wants a card")).to_have_attribute("aria-pressed", "true")
    assert resume(new) | WITHOUT_NEWS == seen | WITHOUT_NEWS
    new.act(new.stall(seen["legal"][0]))
    load(new, static, early, games=0)

    old.open(link).act(old.stall(seen["legal"][1]))
    load(new, static, save(old, static), games=1)
    expect(unfinished(new)).to_have_count(2)
    play(old.open(link), moves=2)
    load(new, static, save(old, static), games=1)
    load(old, static, save(new, static), games=1)
    load(new, static, save(old, static), games=0)
    for device in (old, new):
        assert sorted(len(game["entries"]) for game in everything(device)[0]) == [21, 23, 105]


def test_a_file_of_the_first_format_loads_whole_also_in_utf_16(static, tablet):
    load(tablet, static, SAMPLE.encode("utf-16"), games=3)
    saved, sample = json.loads(save(tablet, static)), json.loads(SAMPLE)
    assert [game["log"] for game in saved["games"]] == [game["log"] for game in sample["games"]]
    expect(tablet.page.get_by_role("button", name="Zoë", exact=True)).to_have_attribute(
        "aria-pressed", "true"
    )


@pytest.mark.parametrize("name", ["device-2.json", "device-3.json"])
@pytest.mark.all_only
def test_a_file_brings_children_farms_and_finished_games_that_open(static, tablet, name):
    sample = json.loads((SAMPLES / name).read_text())
    load(tablet, static, json.dumps(sample).encode(), games=1)
    expect(tablet.page.get_by_test_id("person")).to_have_count(5)  # Two children and three robots.
    expect(tablet.button("Mia's farm")).to_be_visible()
    [game] = sample["games"]
    assert [each["log"] for each in json.loads(save(tablet, static))["games"]] == [game["log"]]
    assert tablet.open(f"{static.url}#/t/{game['id']}").state["phase"] == "over"
    tablet.button("Mia's farm").wait_for()
    tablet.button("Play again").click()
    tablet.wait(lambda state: state["phase"] != "over")


def test_on_an_ipads_home_screen_the_file_is_shared(server, tablet):
    tablet.context.add_init_script("""
        Object.assign(navigator, { standalone: true, canShare: () => true });
        navigator.share = async ({ files }) => {
            if (!window.isFreshTap) throw new DOMException("", "NotAllowedError");
            window.shared = await files[0].text();
        };
    """)
    tablet.open(server.url).open_settings("Saved games").get_by_role("link", name="Save children").click()
    tablet.button("Keep or send it").wait_for()
    tablet.page.evaluate("window.isFreshTap = true")
    tablet.button("Keep or send it").click()
    assert json.loads(tablet.until(lambda: tablet.page.evaluate("window.shared")))["kind"] == "barnful-device"


def test_a_bad_file_changes_nothing(static, tablet):
    def changed(change):
        backup = json.loads(SAMPLE)
        change(backup)
        return json.dumps(backup).encode()

    tablet.open(played(static, 3))
    settings = tablet.open(static.url).open_settings("Saved games")
    before = everything(tablet)
    strangers = [
        b"",
        b"\xff\xd8\xff\xe0 a photo \x80",
        json.dumps(static.record(before[0][0]["id"])).encode(),
    ]
    damaged = [
        SAMPLE[:-200].encode(),
        changed(lambda backup: backup["games"][-1]["log"].append({"kind": "move", "move": {"place": 9}})),
        changed(lambda backup: backup["games"][-1]["log"][0]["seats"][0].update(picture="dragon")),
        changed(lambda backup: backup["games"][-1]["log"][0].update(host="another")),
        changed(lambda backup: backup["games"][-1].update(log=[])),
        changed(lambda backup: backup["games"].append(None)),
        changed(lambda backup: backup["settings"].update(seats=[])),
    ]
    # The first game is over, so it is not replayed. The last is.
    deep = {"kind": "move", "move": {"place": "DEEP"}}
    seat = json.loads(SAMPLE)["games"][0]["log"][0]["seats"][0]
    reseated = [{"kind": "reseated", "number": number, "seat": seat} for number in ("length", 4e9, -1, 0.5)]
    for entry in (deep, *reseated, {"kind": "went_back", "moves": "all"}, {"kind": "continued", "next": [1]}):
        for game in (0, -1):
            backup = json.loads(SAMPLE)
            backup["games"][game]["log"].insert(2, entry)
            damaged.append(json.dumps(backup).replace('"DEEP"', "[" * 10_000 + "]" * 10_000).encode())
    cases = {
        "not a file from": strangers,
        "damaged or incomplete": damaged,
        "from a newer Barnful": [changed(lambda backup: backup.update(format=99))],
    }
    for reason, files in cases.items():
        for content in files:
            settings.get_by_role("alert").evaluate("(alert) => alert.textContent = ''")
            choose(tablet, content)
            expect(settings.get_by_role("alert")).to_contain_text(reason)
    assert everything(tablet) == before


def test_lessons_are_not_counted_as_games(static, tablet):
    backup = json.loads(SAMPLE)
    lesson = Host().open({"seats": [{}, {"bot": "gentle"}], "lesson": True}, STANDARD_DECK.counts())
    log = [json.loads(entry) for entry in lesson["entries"]]
    backup["games"] += [{"id": name, "touched": 1, "log": log} for name in ("one", "two")]
    load(tablet, static, json.dumps(backup).encode(), games=3)
    assert len(everything(tablet)[0]) == 5


def test_with_room_for_the_games_but_not_for_the_household_nothing_changes(static, new_device):
    # Chromium heeds a quota only if it is set before the site's first write.
    tablet, origin = new_device(secure=True), urljoin(static.url, "/").rstrip("/")
    tablet.context.add_init_script("delete Navigator.prototype.serviceWorker")
    tablet.page.goto(f"{origin}/elsewhere")
    tablet.devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 2**20})
    tablet.open(played(static, 3))
    backup = json.loads(save(tablet, static))
    backup["games"][0]["log"].append({"kind": "move", "move": {"finish": True}})
    backup["games"] += json.loads(SAMPLE)["games"]
    # A setting of a later release is kept, and random letters cannot be compressed.
    backup["household"]["settings"] = {"later": {"value": Random(1).randbytes(2**21).hex(), "changed": 1}}
    settings = tablet.open(static.url).open_settings("Saved games")
    before = everything(tablet)
    choose(tablet, json.dumps(backup).encode())
    expect(settings.get_by_role("alert")).to_contain_text("storage is full")
    games, household = everything(tablet)
    assert ([game | {"rewrites": 0} for game in games], household) == before


FORGET_NAME = """async ([id, seat]) => {
    const main = document.querySelector("script[src$='main.js']").src;
    const { backend } = await import(new URL("backend/backend.js", main));
    await backend.forgetName({ id, token: "device" }, seat);
}"""


@pytest.mark.all_only
def test_a_forgotten_name_leaves_the_device_and_no_older_file_brings_it_back(static, tablet):
    seats = [
        Seat(picture, name, holder=static.key) for picture, name in [("boat", "Mia"), ("kite", "Thaddeus")]
    ]
    link = played(static, 3, seats=seats)
    table_id = tablet.open(link).table_id
    older = json.loads(save(tablet, static))
    tablet.open(link).page.evaluate(FORGET_NAME, [table_id, 1])
    tablet.wait(lambda state: [seat["named"] for seat in state["seats"]] == [True, False])
    tablet.move()
    load(tablet, static, json.dumps(older).encode(), games=0)

    older["games"][0]["log"] += [static.log(table_id)[-1], {"kind": "move", "move": {"finish": True}}]
    load(tablet, static, json.dumps(older).encode(), games=1)
    [game] = everything(tablet)[0]
    assert (game["info"]["phase"], "Mia" in str(game), "Thaddeus" in str(game)) == ("over", True, False)
    assert b"Thaddeus" not in save(tablet, static)
