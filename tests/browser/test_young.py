"""A child's young animal: meeting it, finding it in a game, and its show."""

import pytest
from playwright.sync_api import expect

from tests.browser.families import at_home, go_home, knowing, seat
from tests.browser.scenes import rush_scenes
from tests.browser.tables import ended, link_to

pytestmark = [pytest.mark.slow, pytest.mark.young, pytest.mark.calm]

_WITH_YOUNG = """async () => {
    const y = await load("household/young");
    return %s;
}"""


def young_of(device, child):
    return at_home(device, _WITH_YOUNG % f"y.youngOf(h.home(), '{child}')")


def test_each_child_picks_an_animal_and_a_name_and_a_reload_asks_only_what_is_open(server, tablet):
    knowing(tablet, server, "Mia", "Ben").open(ended(server, [4, 2]))
    page, choices = tablet.page, tablet.page.get_by_test_id("young-choice")
    expect(choices).to_have_count(3)
    expect(page.locator(".to-farm:visible")).to_have_count(0)
    kind = choices.nth(1).locator("[data-actor]").get_attribute("data-actor")
    tablet.tap(choices.nth(1))
    expect(choices.locator("b")).to_have_count(3)

    page.reload()
    name = choices.locator("b").first.inner_text()
    expect(choices.first).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".meeting .said")).to_contain_text("Ben, look!")
    mias = young_of(tablet, "tractor-1")
    assert (mias["kind"], mias["name"]) == (kind, name)

    page.locator(".meeting > .close").click()
    expect(tablet.button("Play again")).to_be_visible()
    expect(tablet.result.get_by_test_id("young")).to_have_attribute("data-actor", kind)
    assert f"{name} can do a somersault" in " ".join(tablet.announced.all_inner_texts())
    assert young_of(tablet, "apple-1") is None
    go_home(tablet)
    expect(page.get_by_test_id("person").get_by_test_id("young")).to_have_count(1)


def test_it_comes_with_a_card_of_its_kind_and_shows_the_days_trick_although_the_game_is_left(server, tablet):
    long_ago = "home.at({ ...home.moment, now: 1e12 })"
    adopt = f"h.change((home) => y.noteShown(y.takeIn({long_ago}, 'tractor-1', 'goat'), 'tractor-1'))"
    at_home(knowing(tablet, server, "Mia"), _WITH_YOUNG % f"{adopt}.then(() => null)")
    tablet.open(link_to(server, then=["goat"] * 9, showing="pony"))
    young = tablet.page.get_by_test_id("young")
    tablet.move()
    tablet.until(lambda: young_of(tablet, "tractor-1")["days"] == 2)
    expect(young).to_have_count(0)
    while tablet.state["card_no"] < 4:
        tablet.move()
    expect(young).to_be_visible()
    tablet.page.reload()
    expect(young).to_be_visible()

    tablet.open(server.url)
    seat(tablet, "Mia")
    expect(young).to_have_attribute("data-trick", "header", timeout=10_000)
    rush_scenes(tablet)
    expect(tablet.page.get_by_test_id("person").get_by_test_id("young")).to_be_visible()
    assert not young_of(tablet, "tractor-1")["hasShow"]
