from itertools import combinations, pairwise
from operator import itemgetter

import pytest

from tests.browser.device import PHONE, PHONE_SIDEWAYS, SIZES, TABLET
from tests.browser.families import knowing
from tests.browser.tables import ROWS_OF_25_AND_7, link_to, played

pytestmark = [pytest.mark.slow, pytest.mark.exact]

# For each button: its own size, whether all of it is on the screen, and whether a tap on it reaches it.
MEASURE = """(layer) => [...layer.querySelectorAll("button")]
  .filter((e) => e.checkVisibility({ visibilityProperty: true }))
  .map((e) => {
    const box = e.getBoundingClientRect();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    return {
        name: e.dataset.testid ?? e.ariaLabel ?? e.innerText,
        side: Math.min(e.offsetWidth, e.offsetHeight),
        adults: e.matches(".adults, .plain"),
        inside: box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1,
        reached: e.contains(hit) || (e.matches(".pile") && Boolean(hit.closest(".open-card"))),
    };
})"""


def faults(device, size, layer="main"):
    device.resize(size)
    found = []
    for button in device.page.locator(layer).evaluate(MEASURE):
        large = button["name"].startswith(("pile", "stall-"))
        # A present is as high as its line of the result.
        is_small = button["adults"] or button["name"].startswith(("Something new", "Etwas Neues"))
        least = 44 if is_small else 48 if min(size) < 600 else 100 if large else 76
        if button["side"] < least or not button["inside"] or not button["reached"]:
            found.append((size, button))
    return found


def boxes(elements):
    return elements.evaluate_all("(all) => all.map((e) => e.getBoundingClientRect().toJSON())")


def faults_at_every_size(device, layer="main"):
    return [fault for size in SIZES for fault in faults(device, size, layer)]


# tests/page/layout.test.js checks the boxes of every layout, at every size and for any number of players.
# These tests check that the page puts its elements in those boxes.
@pytest.mark.parametrize("mode", ["classic", "race"])
def test_the_table_fits_the_screen_and_is_large_enough_for_small_hands(server, tablet, mode):
    tablet.open(link_to(server, ROWS_OF_25_AND_7, ["duck"], mode, [None] * 5))
    for size, least in {TABLET: 77, PHONE: 44, PHONE_SIDEWAYS: 44}.items():
        assert faults(tablet, size) == []
        assert tablet.page.locator(".berth").first.bounding_box()["width"] >= least
        one, two, three, four = boxes(tablet.page.locator(".stall"))
        assert (
            one["x"] == three["x"] < two["x"] == four["x"] and one["y"] == two["y"] < three["y"] == four["y"]
        )


# Pairs of things on the table that lie over each other by more than a few pixels.
OVERLAPS = """(field) => {
    const things = ".stall, .hand, .small-hand, .pile, .turn, .round, .picture, .paddock";
    const all = [...field.parentNode.querySelectorAll(things)]
        .map((e) => [e.className, e.getBoundingClientRect()]);
    const over = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 3;
    return all.flatMap(([name, a], at) => all.slice(at + 1)
        .filter(([, b]) => over(a, b, "left", "right") && over(a, b, "top", "bottom"))
        .map(([other]) => [innerWidth, innerHeight, name, other]));
}"""


@pytest.mark.parametrize(("mode", "players"), [("hand", 5), ("match", 2)])
def test_a_table_with_hands_fits_the_screen_and_nothing_covers_anything(server, tablet, mode, players):
    tablet.open(played(server, 11, mode, [None] * players))
    found = []
    for size in (TABLET, (568, 320), (320, 568)):
        found += faults(tablet, size) + tablet.page.locator(".field").evaluate(OVERLAPS)
    assert found == []


def test_alike_names_are_told_apart_on_a_phone(server, new_device):
    names = [
        {"name": name} for name in ("Grandma Rosemarie", "Grandpa Wolfgang", "Annabella", "Annabelle", "Tom")
    ]
    phone = new_device(PHONE).open(server.create("classic", names)["url"])
    shown = phone.page.locator(".player .name")
    assert len({name[:8] for name in shown.all_inner_texts()}) == 5
    assert all(
        one["right"] <= other["left"] for one, other in pairwise(sorted(boxes(shown), key=itemgetter("x")))
    )


@pytest.mark.parametrize("children", [3, 12, 30])
def test_the_start_page_fits_a_family_and_a_kindergarten(server, tablet, children):
    knowing(tablet, server, *[{"name": "Maximilian", "robot": "gentle"}] * children)
    tablet.open(played(server, 52)).result.wait_for()
    tablet.open(played(server, 2, seats=(None, "gentle")))
    tablet.open(server.url).button("Play on").wait_for()
    # Thirty pictures of a tablet's full size would leave no room for the rest.
    assert [fault for fault in faults_at_every_size(tablet) if children < 30 or not _will_do(*fault)] == []


def _will_do(size, button):
    return button["inside"] and button["reached"] and button["side"] >= (40 if min(size) < 600 else 60)


def test_with_aids_off_a_row_of_any_length_stays_in_its_stall_in_reading_order(server, new_device):
    device = new_device(reduced_motion="reduce")
    knowing(device, server, {"aids": {"places": False}})
    device.open(link_to(server, ROWS_OF_25_AND_7, ["duck"]))
    for size in SIZES:
        device.resize(size)
        for number, length in (1, 25), (2, 7):
            stall = device.stall(number).bounding_box()
            cards = boxes(device.stall(number).locator(".card"))
            assert len(cards) == length
            assert all(
                (one["y"], one["x"]) < (other["y"], other["x"]) for one, other in combinations(cards, 2)
            )
            assert all(stall["x"] < card["x"] < stall["x"] + stall["width"] - card["width"] for card in cards)
