"""A device remembers its children."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from barnful.rules import MODES
from tests.browser.device import play
from tests.browser.families import (
    LIGHTS_AT_ONCE,
    PLAIN_CARDS,
    all_saved,
    arriving_with,
    at_home,
    confirm,
    entries,
    go,
    go_home,
    knowing,
    open_person,
    open_sheet,
    person,
    riders,
    seat,
)
from tests.browser.scenes import hold_scenes
from tests.browser.tables import ALL_BUT_THE_MOUSE, in_stall, link_to, played

pytestmark = [pytest.mark.slow, pytest.mark.calm]

SAMPLES = Path(__file__).with_name("samples")


def names(state):
    return [seat["bot"] or seat["name"] for seat in state["seats"]]


def draw(device):
    device.pile.click()
    device.wait(lambda state: state["card"])
    return device.table_id


def remove(device, name):
    open_person(device, name)
    confirm(device, f"Remove {name}")
    device.page.locator(".portraits").first.wait_for()


def test_the_green_button_goes_on_with_the_riders_game_and_a_fresh_one_is_beside_it(edition, tablet):
    knowing(tablet, edition, "Mia", {"name": "Tom", "mode": "avoid", "robot": "strong"})
    assert names(go(tablet, "Mia")) == ["Mia", "growing"]
    hers = draw(tablet)
    go_home(tablet)
    state = go(tablet, "Tom")
    assert (names(state), state["mode"]) == (["Tom", "strong"], "avoid")
    draw(tablet)
    go_home(tablet)
    assert names(go(tablet, "Mia", "Tom")) == ["Mia", "Tom"]
    theirs = draw(tablet)
    go_home(tablet)
    expect(tablet.page.get_by_test_id("play")).to_have_accessible_name("Play on")
    assert go(tablet, "Mia")["card"] and tablet.table_id == hers
    go_home(tablet)
    assert go(tablet, "Tom", "Mia")["card"] and tablet.table_id == theirs
    go_home(tablet)
    state = go(tablet, "Mia", button="New game")
    assert (names(state), state["card_no"]) == (["Mia", "growing"], 0)


def test_a_new_child_picks_a_picture_and_gets_her_own_lesson(server, tablet):
    knowing(tablet, server, "Mia").button("Somebody new").click()
    picker = tablet.page.get_by_role("dialog")
    expect(picker.get_by_role("button", name="Tractor")).to_have_count(0)
    for picture in ("Rocket", "Snail"):
        picker.get_by_role("button", name=picture).click()
    picker.get_by_label("Name").fill("<b>Zoë</b>")
    tablet.button("Done").click()
    expect(person(tablet, "<b>Zoë</b>")).to_have_attribute("aria-pressed", "true")
    assert riders(tablet) == ["Mia", "<b>Zoë</b>"]
    state = go(tablet, "<b>Zoë</b>")
    assert state["lesson"] and (state["seats"][0]["name"], state["seats"][0]["picture"]) == (
        "<b>Zoë</b>",
        "snail",
    )
    assert len(entries(tablet, "child")) == 2
    go_home(tablet)
    state = go(tablet, "Mia", "<b>Zoë</b>")
    assert state["lesson"] and state["seats"][0]["picture"] == "snail"
    expect(tablet.announced).to_contain_text("you all practise")
    for place in (".turn", ".player"):
        pictures = tablet.page.locator(place).first.locator("[data-actor]")
        assert pictures.evaluate_all("all => all.map((it) => it.dataset.picture)") == ["snail", "tractor"]
    lesson = server.create(seats=[{"picture": "snail"}, {"bot": "gentle"}], lesson=True, pace=0)
    at_home(
        tablet, "(id) => h.change((now) => h.noteTable(now, id, { learners: ['tractor-1'] }))", lesson["id"]
    )
    play(tablet.open(lesson["url"]))
    expect(tablet.result.get_by_role("heading")).to_have_text("Snail and Mia win!")


def test_the_first_format_of_children_is_read(server, tablet):
    sample = json.loads((SAMPLES / "local-storage-children-1.json").read_text())
    arriving_with(tablet, server, sample)
    expect(tablet.button("Mia's farm")).to_be_visible()
    state = go(tablet)
    mia, robot = state["seats"]
    assert (state["mode"], mia["name"], mia["picture"], mia["head_start_ms"]) == ("avoid", "Mia", "boat", 500)
    assert (robot["skill"], robot["games"]) == (0.4, 3)


def test_help_is_each_childs_own(server, tablet):
    knowing(tablet, server, LIGHTS_AT_ONCE, PLAIN_CARDS)
    tablet.open(link_to(server, in_stall(2, ALL_BUT_THE_MOUSE), ["mouse"] * 2, showing="mouse"))
    expect(tablet.page.locator("[data-omen]")).to_have_count(1)
    expect(tablet.stall(2)).to_have_attribute("data-omen", "sparkle")
    expect(tablet.stall(1)).to_have_attribute("data-lit", "")
    tablet.act(tablet.stall(1))
    assert tablet.act(tablet.pile)["fills"] == [2]
    expect(tablet.stall(2)).to_have_attribute("data-look", "cards")
    expect(tablet.page.locator("[data-omen], [data-light]")).to_have_count(0)


def test_her_first_taps_outlast_leaving_the_table_and_move_her_help_when_the_game_ends(server, tablet):
    knowing(tablet, server, "Mia", "Tom")
    almost = "{ progress: { ...h.NO_PROGRESS, step: 2, risk: 11.5 } }"
    at_home(tablet, f"() => h.change((home) => h.changePerson(home, 'tractor-1', {almost}))")
    link = link_to(server, [("duck", 1), ("duck", 2)], ["duck"], showing="duck")
    hold_scenes(tablet.open(link))
    tablet.act(tablet.stall(3))
    go_home(tablet)
    assert progress(tablet, "tractor-1") == (2, 0, 12)
    tablet.open(server.url).open(link).act(tablet.pile)
    tablet.tap(tablet.stall(1))
    tablet.act(tablet.stall(4))
    tablet.result.wait_for()
    assert [progress(tablet, each) for each in ("tractor-1", "apple-1")] == [(3, 0, 0), (2, 1, 0.75)]


def progress(device, person_id):
    hers = entries(device, "child")[person_id]["progress"]
    return hers["step"], hers["misses"], hers["risk"]


def test_a_finished_game_brings_one_thing_and_moves_her_robot_once_however_many_tabs_see_it(edition, tablet):
    knowing(tablet, edition, "Mia", "Tom")
    seats = [{"person": "tractor-1"}, {"bot": "growing", "skill": 0.5}]
    deck = {"pony+goat+rabbit+duck+chicken+mouse": 3}
    link = edition.create(seats=seats, deck=deck, pace=0)["url"]
    other = tablet.open(link).page
    tablet.new_tab()
    grown = play(tablet.open(other.url if tablet.static else link))["grown"]
    for page in (other, tablet.page):
        expect(page.get_by_role("button", name="Something new for Mia's farm")).to_be_visible()
    other.close()
    assert grown["skill"] > 0.5
    assert list(entries(tablet, "thing")) == [f"tractor-1.{tablet.table_id}"]
    assert entries(tablet, "skill") == {"tractor-1.classic": grown}
    expect(tablet.button("Review the game")).to_have_count(0)
    go_home(tablet)
    assert go(tablet, "Mia")["seats"][1]["skill"] == grown["skill"]
    go_home(tablet)
    assert go(tablet, "Tom")["seats"][1]["games"] == 0


@pytest.mark.all_only
def test_a_child_who_is_removed_takes_all_that_is_hers_along(edition, tablet):
    knowing(tablet, edition, "Mia", "Tom")
    finished = tablet.open(played(edition, 52, seats=(None, "gentle"))).table_id
    tablet.button("Something new").wait_for()
    shared = tablet.open(played(edition, 3)).table_id
    tablet.wait(lambda state: names(state) == ["Mia", "Tom"])
    lesson = tablet.open(
        edition.create(seats=[{"person": "tractor-1"}, {"bot": "gentle"}], lesson=True)["url"]
    ).table_id
    taken_over = tablet.open(played(edition, 2, seats=(None, "gentle"))).table_id
    open_sheet(tablet).get_by_role("group", name="Apple").get_by_role("button", name="To this device").click()
    tablet.wait(lambda state: state["seats"][1]["mine"])
    go_home(tablet)
    expect(
        tablet.page.get_by_role("group", name="On the wagon").get_by_role("img", name="Apple")
    ).to_be_visible()
    go(tablet, "Mia", "Bolt")
    unfinished = draw(tablet)
    go_home(tablet)
    remove(tablet, "Mia")
    expect(tablet.page.get_by_role("dialog")).to_have_count(1)
    assert [edition.has(each) for each in (finished, unfinished, lesson)] == [False] * 3
    assert edition.has(shared) and edition.has(taken_over)
    assert (list(entries(tablet, "child")), entries(tablet, "thing")) == (["apple-1"], {})
    assert "Mia" not in all_saved(tablet)
    tablet.state = None
    tablet.turn_to("Saved games").get_by_test_id("resume").filter(has_text="Tom").click()
    state = tablet.wait(lambda state: True)
    assert (tablet.table_id, [seat["named"] for seat in state["seats"]]) == (shared, [False, True])
    go_home(tablet)
    remove(tablet, "Tom")
    assert not edition.has(shared)


def test_two_tabs_do_not_undo_each_others_changes(server, tablet):
    knowing(tablet, server, "Mia", "Tom")
    open_person(tablet, "Mia")
    first = tablet.page
    tablet.new_tab()
    open_person(tablet.open(server.url), "Mia")
    tablet.page.get_by_role("checkbox", name="Any touch counts").check()
    tablet.page.get_by_label("Name (optional)").fill("Mimi")
    expect(first.get_by_label("Name (optional)")).to_have_value("Mimi")
    first.get_by_role("radio", name="Plain cards").check()
    mia = tablet.until(
        lambda: (hers := entries(tablet, "child")["tractor-1"]) and hers["pinnedStep"] and hers
    )
    assert (mia["name"], mia["anyTouch"]) == ("Mimi", True)


def test_an_adult_joins_a_child_who_is_there_twice(server, tablet):
    knowing(tablet, server, "Mia", {"name": "", "learnt": []})
    open_person(tablet, "Mia")
    tablet.page.get_by_label("the same child as").select_option(label="Apple")
    confirm(tablet, "Join the two")
    expect(tablet.button("Mia: name")).to_be_focused()
    assert [each["name"] for each in entries(tablet, "child").values()] == ["Mia"]


def test_with_the_storage_full_nothing_is_shown_that_was_not_saved(server, tablet):
    knowing(tablet, server, "Mia", "Tom").page.evaluate(
        "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }; 0"
    )
    person(tablet, "Tom").click()
    expect(tablet.page.get_by_role("dialog")).to_contain_text("storage is full")
    tablet.page.keyboard.press("Escape")
    expect(person(tablet, "Tom")).to_have_attribute("aria-pressed", "false")


@pytest.mark.all_only
def test_with_a_server_the_file_brings_children_and_farms_to_another_browser(server, new_device):
    old, new = knowing(new_device(), server, "Mia", "Tom"), new_device().open(server.url)
    old.open(played(server, 52, seats=(None, "gentle"))).button("Something new").wait_for()
    with old.open(server.url).page.expect_download() as download:
        open_sheet(old, "Saved games").get_by_role("link", name="Save children").click()
    assert "token" not in Path(download.value.path()).read_text()
    open_sheet(new, "Saved games").get_by_label("Load a saved file").set_input_files(download.value.path())
    expect(new.page.locator("dialog.notice")).to_contain_text("Loaded: the children")
    expect(new.page.locator("dialog.notice")).not_to_contain_text("damaged")
    assert [entries(new, kind) for kind in ("child", "thing")] == [
        entries(old, kind) for kind in ("child", "thing")
    ]
    new.page.keyboard.press("Escape")
    remove(new, "Mia")
    expect(new.page.locator("dialog.notice")).to_contain_text("one game stays on the computer")


@pytest.mark.all_only
def test_the_adult_is_told_when_a_damaged_part_of_a_file_is_left_out(server, tablet):
    whole = (Path(__file__).parent / "samples" / "device-4-farm.json").read_bytes()
    file = {"name": "a.json", "mimeType": "application/json", "buffer": whole.replace(b'"x"', b'"?"', 1)}
    open_sheet(tablet.open(server.url), "Saved games").get_by_label("Load a saved file").set_input_files(file)
    expect(tablet.page.locator("dialog.notice")).to_contain_text("Part of the file is damaged")


@pytest.mark.all_only
def test_with_the_set_up_locked_a_child_picks_only_her_picture(server, new_device):
    tablet = new_device(reduced_motion="reduce")
    knowing(tablet, server, "Mia", {"name": "Tom", "mode": "race", "robot": "strong"}, *"ABCD", mode="avoid")
    open_sheet(tablet, "Who plays?").get_by_label("Lock the set-up").check()
    tablet.page.keyboard.press("Escape")
    assert riders(tablet) == []
    for gone in ("Bolt", "Somebody new", "Collect cards"):
        expect(tablet.button(gone)).to_have_count(0)
    tablet.page.reload()
    expect(person(tablet, "Mia")).to_have_attribute("aria-pressed", "false")
    tablet.page.get_by_test_id("play").click()
    expect(tablet.announced.locator("p").last).to_contain_text("Tap your picture")
    expect(person(tablet, "Mia")).to_have_attribute("aria-pressed", "false")
    state = go(tablet, "Tom")
    assert (names(state), state["mode"]) == (["Tom", "growing"], "avoid")
    open_sheet(tablet)
    confirm(tablet, "Finish now")
    tablet.result.get_by_role("button", name="Start page").click()
    tablet.page.clock.install()
    assert names(go(tablet, "Mia", "Tom", *"ABC")) == ["Mia", "Tom", "A", "B", "C"]
    tablet.page.reload()
    tablet.pile.wait_for()
    tablet.page.clock.fast_forward(121_000)
    expect(person(tablet, "Mia")).to_have_attribute("aria-pressed", "false")


def test_the_modes_with_hands_come_forward_once_she_knows_the_first_three(server, tablet):
    knowing(tablet, server, {"name": "Mia", "learnt": ["classic"]}, {"name": "Tom", "learnt": MODES[:3]})
    expect(tablet.page.locator(".mode:visible")).to_have_count(4)
    expect(tablet.button("cards in hand")).to_have_count(0)
    seat(tablet, "Tom")
    for button in ("cards in hand", "Like to like"):
        tablet.button(button).click()
    assert go(tablet)["mode"] == "match"
    go_home(tablet)
    seat(tablet, "Mia")
    expect(tablet.button("Collect cards")).to_have_attribute("aria-pressed", "true")


def test_a_new_name_and_picture_reach_the_table_and_its_rematch(edition, tablet):
    knowing(tablet, edition, "Mia").open(played(edition, 52, seats=(None, "gentle"))).result.wait_for()
    room = open_person(tablet, "Mia")
    room.get_by_label("Name (optional)").fill("Mimi")
    room.get_by_role("button", name="Picture", exact=True).click()
    for button in ("Snail", "Done", "Back"):
        tablet.button(button).click()
    tablet.button("Play again").click()
    tablet.wait(lambda state: state["phase"] != "over" and state["seats"][0]["name"] == "Mimi")
    assert tablet.state["seats"][0]["picture"] == "snail"


def test_the_enter_that_ends_a_composed_name_stays_in_the_field(server, tablet):
    knowing(tablet, server, "Mia").button("Somebody new").click()
    field = tablet.page.get_by_label("Name")
    field.focus()
    tablet.devtools.send(
        "Input.imeSetComposition", {"text": "さくら", "selectionStart": 3, "selectionEnd": 3}
    )
    tablet.devtools.send(
        "Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 229}
    )
    tablet.devtools.send("Input.insertText", {"text": "さくら"})
    expect(field).to_be_focused()
    expect(field).to_have_value("さくら")


def test_a_lesson_that_an_adult_opens_with_an_empty_wagon_is_nobodys(server, tablet):
    knowing(tablet, server, {"name": "Mia", "learnt": []})
    person(tablet, "Mia").click()
    tablet.open_lesson()
    tablet.button("Skip the lesson").click()
    assert go(tablet)["lesson"]
