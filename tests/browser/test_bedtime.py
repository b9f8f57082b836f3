"""Short games, finishing early, the last game, and the adults' rules."""

import pytest
from playwright.sync_api import expect

from barnful.rules import MODES
from tests.browser.device import PHONE, play
from tests.browser.families import confirm, entries, go, go_home, knowing, open_sheet
from tests.browser.tables import played

pytestmark = [pytest.mark.slow, pytest.mark.calm]


def test_an_adult_finishes_a_game_and_the_next_one_is_short(edition, tablet):
    scores = knowing(tablet, edition, "Mia").open(played(edition, 30, reveal=True)).state["scores"]
    open_sheet(tablet, "How long?").get_by_label("Short games").check()
    tablet.turn_to("This game").get_by_role("button", name="Finish now and count").click()
    assert tablet.commands("finish") == []
    # Only one button asks at a time, and none moves meanwhile.
    place = tablet.button("Give up").bounding_box()
    tablet.button("Give up").click()
    assert tablet.button("Really?").bounding_box() == place
    tablet.button("Finish now and count").click()
    tablet.button("Really?").click()
    expect(tablet.result.locator(".count")).to_have_text([str(score) for score in scores])
    assert edition.record(tablet.table_id)["moves"][-1] == {"finish": True}
    assert len(entries(tablet, "thing")) == 1
    tablet.button("Play again").click()
    assert tablet.wait(lambda state: state["short"])["left"] == 24


@pytest.mark.all_only
def test_after_the_last_game_the_animals_sleep_in_every_tab_until_an_adult_wakes_them(server, tablet):
    other = knowing(tablet, server, "Mia").open(played(server, 0)).page
    tablet.new_tab()
    open_sheet(tablet.open(played(server, 51)), "How long?").get_by_label("Last game").check()
    tablet.page.keyboard.press("Escape")
    expect(tablet.announced).to_contain_text("This is the last game")
    last = tablet.table_id
    go_home(tablet)
    expect(tablet.button("Everyone at once")).to_have_count(0)
    go(tablet)
    assert tablet.table_id == last
    play(tablet)
    expect(tablet.button("Something new for Mia's farm")).to_be_visible()
    expect(tablet.button("Play again")).to_have_count(0)
    expect(other.get_by_role("heading", name="Good night")).to_be_visible()
    tablet.button("Good night").click()
    for way_back in (tablet.page.go_back, tablet.page.reload):
        way_back()
        expect(tablet.page.get_by_role("heading", name="Good night")).to_be_visible()
    tablet.button("Turn the lamp off").click()
    expect(other.locator(".dusk")).to_have_count(0)
    buttons = tablet.page.get_by_role("button").evaluate_all("(all) => all.map((each) => each.ariaLabel)")
    assert buttons == ["Say it again", "For adults"]
    open_sheet(tablet).get_by_role("button", name="Wake the animals").click()
    expect(other.get_by_test_id("table")).to_have_attribute("data-card-no", "0")
    assert not go(tablet)["lesson"]


def test_she_puts_the_animals_to_bed_or_they_go_by_themselves_and_a_reload_gains_nothing(server, tablet):
    page = tablet.page
    page.clock.install()
    open_sheet(tablet.open(server.url), "How long?").get_by_role("button", name="to sleep now").click()
    up, asleep = page.get_by_role("button", name="to bed"), page.locator(".sleeper")
    expect(up).to_have_count(6)
    tablet.tap("Put the goat to bed")
    expect(page.locator('[data-animal="goat"] > .sleeper')).to_be_visible()
    entries(tablet, "child")  # This waits until all is saved.
    page.clock.run_for(20_000)
    assert asleep.count() >= 3
    page.reload()
    page.get_by_role("heading", name="Good night").wait_for()
    page.clock.run_for(9000)
    assert (asleep.count(), up.count(), page.locator(".dusk").count()) == (6, 0, 0)


@pytest.mark.all_only
def test_a_last_game_that_ends_after_she_has_left_counts_in_every_way(server, tablet, new_device):
    link = played(server, 51)
    knowing(tablet, server, "Mia", lastGame=True).open(link)
    expect(tablet.announced).to_contain_text("This is the last game")
    go_home(tablet)
    play(new_device().open(link))
    tablet.page.reload()
    expect(tablet.page.get_by_role("heading", name="Good night")).to_be_visible()
    assert len(entries(tablet, "thing")) == 1


def test_sleep_now_also_reaches_a_tab_that_shows_a_result(server, tablet):
    other = tablet.open(played(server, 52)).page
    tablet.result.wait_for()
    tablet.new_tab()
    open_sheet(tablet.open(server.url), "How long?").get_by_role("button", name="to sleep now").click()
    expect(other.get_by_role("heading", name="Good night")).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "digits", "rules", "edition_of_hands"),
    [
        ("en-GB", "one two three four five six seven eight nine", "The rules", "edition of 2020"),
        ("de", "eins zwei drei vier fünf sechs sieben acht neun", "Die Regeln", "Verlags von 2020"),
    ],
    ids=["en", "de"],
)
def test_every_mode_has_its_rules_with_pictures(server, new_device, locale, digits, rules, edition_of_hands):
    phone = new_device(PHONE, locale=locale).open(server.url)
    phone.page.locator(".adults").click()
    phone.pass_gate(digits)
    book, texts = phone.page.get_by_role("tabpanel"), []
    book.wait_for()
    for chapter in book.get_by_role("radiogroup", name=rules).get_by_role("radio").all():
        chapter.check()
        texts.append(book.locator(".rules").inner_text())
        assert book.locator("li").count() == book.locator("li:has(img)").count() >= 3
        assert book.evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
    assert len(set(texts)) == len(MODES)
    assert [edition_of_hands in text for text in texts] == [False] * 3 + [True] * 3 + [False]


def test_the_hosts_options_hold_when_a_guest_taps_play_again_first(server, tablet, new_device):
    seats = [{}, {"remote": True}]
    table = server.create(mode="race", seats=seats, pace=0)
    guest = new_device().open(f"{server.url}/t/{table['id']}")
    guest.button("Apple").click()
    guest.wait(lambda state: state["phase"] == "draw")
    expect(open_sheet(guest)).to_contain_text("whoever has invited the others sets the head starts")
    guest.page.keyboard.press("Escape")
    sheet = open_sheet(tablet.open(table["url"]), "How long?")
    sheet.get_by_label("Short games").check()
    tablet.turn_to("This game").get_by_label("Head start for Apple").select_option("1500")
    tablet.until(lambda: any(each.get("head_starts_ms") for each in tablet.commands("plan")))
    confirm(tablet, "Finish now and count")
    guest.button("Play again").click()
    state = guest.wait(lambda state: state["phase"] != "over")
    assert (state["short"], [seat["head_start_ms"] for seat in state["seats"]]) == (True, [0, 1500])
