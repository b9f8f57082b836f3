import json
import re
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from barnful import Record
from tests.browser.device import PHONE, play
from tests.browser.families import knowing
from tests.browser.tables import played
from tests.harness import WITHOUT_NEWS, Server

pytestmark = [pytest.mark.slow, pytest.mark.calm]


def start(device):
    device.have_learnt()
    device.tap(device.page.get_by_role("button", name="Play", exact=True))
    return device.wait(lambda state: True)


@pytest.mark.pyodide
def test_the_first_card_is_two_taps_away_also_without_a_secure_context(edition, tablet):
    tablet.open(edition.url)
    assert not tablet.page.evaluate("isSecureContext")
    assert [seat["bot"] for seat in start(tablet)["seats"]] == [None, "growing"]
    tablet.act(tablet.pile)
    expect(tablet.page.locator(".open-card .card")).to_be_visible()


@pytest.mark.all_only
def test_after_a_closed_tab_and_a_killed_server_the_start_page_offers_the_game_as_it_was(tmp_path, tablet):
    with Server(tmp_path) as server:
        seats = [{"name": "Mia", "person": "tractor-1"}, {"bot": "growing"}]
        knowing(tablet, server, "Mia").open(server.create(seats=seats, pace=0)["url"])
        play(tablet, moves=7)
        before = tablet.state
        tablet.page.close()
        server.restart()
        tablet.new_tab()
        tablet.open(server.url).tap("Play on")
        assert tablet.wait(lambda state: True) | WITHOUT_NEWS == before | WITHOUT_NEWS
        assert play(tablet, moves=2)["card_no"] == before["card_no"] + 2


def test_the_page_speaks_the_browsers_language_and_has_a_switch(server, new_device):
    device = new_device(PHONE, locale="de-AT").open(server.url)
    expect(device.page.locator("html")).to_have_attribute("lang", "de")
    device.tap("Für Erwachsene")
    device.pass_gate("eins zwei drei vier fünf sechs sieben acht neun")
    device.turn_to("Dieses Gerät").get_by_label("English").click()
    expect(device.page.get_by_role("radiogroup", name="Language").get_by_label("English")).to_be_focused()
    device.page.reload()
    expect(device.button("Collect cards")).to_be_visible()
    expect(device.page.locator("html")).to_have_attribute("lang", "en")


def test_the_page_is_set_in_the_typeface_that_it_brings(edition, tablet):
    loaded = "document.fonts.load('1em Nunito').then((faces) => faces.map((face) => face.status))"
    assert tablet.open(edition.url).page.evaluate(loaded) == ["loaded"]
    expect(tablet.page.locator(".mode .label").first).to_have_css("font-family", "Nunito, sans-serif")


def test_it_can_be_added_to_a_home_screen(edition, tablet):
    tablet.open(edition.url)
    manifest = tablet.devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == tablet.page.url
    icons = [urljoin(manifest["url"], icon["src"]) for icon in json.loads(manifest["data"])["icons"]]
    icons.append(tablet.page.locator("link[rel=apple-touch-icon]").get_attribute("href"))
    width = "async (src) => { const i = new Image(); i.src = src; await i.decode(); return i.naturalWidth; }"
    assert [tablet.page.evaluate(width, icon) for icon in icons] == [192, 512, 180]


def test_at_a_table_the_room_stays_open_in_the_new_language_and_the_record_has_its_names(server, tablet):
    tablet.open(played(server, 4)).open_settings("This device").get_by_label("Deutsch").click()
    expect(tablet.page.get_by_role("radiogroup", name="Sprache").get_by_label("Deutsch")).to_be_focused()
    with tablet.page.expect_download() as download:
        tablet.turn_to("Dieses Spiel").get_by_role("link", name="Protokoll herunterladen").click()
    assert Record.read(download.value.path()).players == ("Traktor", "Apfel")
    tablet.page.keyboard.press("Escape")
    expect(tablet.pile).to_be_focused()


def test_the_start_page_and_the_table_have_the_season_of_the_date(server, tablet):
    ground = "(e) => getComputedStyle(e).getPropertyValue('--grass')"
    grounds = []
    for date in "2027-07-01T10:00", "2027-10-01T10:00":
        tablet.context.clock.set_system_time(date)
        places = [tablet.open(server.url).page.get_by_test_id("play").evaluate(ground)]
        places.append(tablet.open(played(server, 2)).pile.evaluate(ground))
        hills = tablet.page.locator(".scenery .farm")
        expect(hills).to_have_css("background-image", re.compile("blob:"))
        grounds.append(set(places))
    assert [len(each) for each in grounds] == [1, 1] and grounds[0] != grounds[1]
