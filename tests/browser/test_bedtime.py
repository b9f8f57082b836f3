"""Short games, finishing early, and the adults' rules."""

import pytest
from playwright.sync_api import expect

from barnful.rules import MODES
from tests.browser.device import PHONE
from tests.browser.families import confirm, entries, knowing, open_sheet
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
