"""The parade. tests/page/ending.test.js checks its arithmetic and the kind words."""

from itertools import combinations, pairwise
from math import dist

import pytest
from playwright.sync_api import expect

from barnful.rules import Finish
from barnful.server.tokens import host_link, new_token
from tests.browser.device import LAPTOP, PHONE, PHONE_SIDEWAYS, TABLET, play
from tests.browser.families import knowing
from tests.browser.scenes import hold_scenes_from_the_start, rush_scenes, step_scenes
from tests.browser.tables import ALL_SIX, ended, played
from tests.browser.test_layout import faults
from tests.harness import opened, seed_table

pytestmark = pytest.mark.slow

# What is off the screen, lies over another part, or is a text that is cut off or too small.
FLAWS = """() => {
    const all = (selector, within = document) => [...within.querySelectorAll(selector)];
    const span = (name, elements) => {
        const boxes = elements.map((e) => e.getBoundingClientRect()).filter(({ width }) => width);
        const edge = (side, most) => most(...boxes.map((box) => box[side]));
        const [left, top] = [edge("left", Math.min), edge("top", Math.min)];
        return { name, left, top, right: edge("right", Math.max), bottom: edge("bottom", Math.max) };
    };
    const parts = all(".board > :is(.round, .owl), .ending :is(h2, .caption, .round)")
        .map((e) => span(e.className, [e]));
    const inLane = [".pen", ".marcher", ".leader > :not(.reward, .rained-on)", ".company > *", ".spared"];
    for (const lane of all(".lane, .partner"))
        for (const selector of inLane) parts.push(span(selector, all(selector, lane)));
    parts.push(span(".refuge", all(".refuge")));
    const over = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
    const isCut = (e) => e.scrollHeight > e.clientHeight + 1 || parseFloat(getComputedStyle(e).fontSize) < 12;
    return [
        ...parts.filter((a) => a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight),
        ...parts.flatMap((a, at) => parts.slice(at + 1)
            .filter((b) => over(a, b, "left", "right") && over(a, b, "top", "bottom")).map((b) => [a, b])),
        ...all(".ending :is(h2, .caption, footer, .name:not(:empty))").filter(isCut)
            .map((e) => e.textContent),
    ];
}"""
# What can be read on each tag: its letters up to where it is cut off.
READABLE = """(tags) => tags.map(({ textContent: name, clientWidth, scrollWidth }) =>
    scrollWidth > clientWidth ? name.slice(0, name.length * clientWidth / scrollWidth - 2) : name)"""
# Where the middle of each is, at the first moment of its move.
MIDDLES = """(all) => all.map((e) => {
    for (const move of e.getAnimations()) move.currentTime = 0;
    const { x, y, width, height } = e.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""
CARDS = "(all) => all.map((e) => e.dataset.card)"
FOOT = """(leg) => new DOMPoint(...leg.dataset.foot.split(" ")).matrixTransform(leg.getScreenCTM()).x"""
CROWN = '[href$="crown.svg"]'
FRONTS = "(all) => all.map((e) => e.getBoundingClientRect().left)"


@pytest.mark.exact
@pytest.mark.parametrize(("mode", "players"), [("hand_avoid", 2), ("hand", 5)])
def test_more_cards_make_a_longer_parade_and_nothing_covers_anything(server, new_device, mode, players):
    device = new_device(locale="de-DE", reduced_motion="reduce")
    knowing(device, server, *["Kind"] * players)
    device.open(played(server, 52, mode, [None] * players, seed=3))
    scores, result = device.state["scores"], device.result
    expect(result.locator(".to-farm:visible")).to_have_count(players)
    lines = [line.locator(".marcher").evaluate_all(CARDS) for line in result.locator(".line").all()]
    assert lines == device.state["won"]
    for size in (PHONE, PHONE_SIDEWAYS, TABLET, LAPTOP):
        assert faults(device, size) + device.page.evaluate(FLAWS) == [], size
        expect(result.locator(".caption")).to_contain_text("Bauernhof", use_inner_text=True)
        expect(result.locator(".caption")).to_be_in_viewport(ratio=1)
        fronts = zip(scores, result.locator(".leader").evaluate_all(FRONTS), strict=True)
        assert all((a < b) == (x < y) for (a, x), (b, y) in combinations(fronts, 2))


def test_where_the_fewest_win_a_long_line_has_mud_and_a_cloud_and_the_counts_are_told(server, tablet):
    lines = tablet.open(ended(server, [0, 7, 0], "avoid")).result.locator(".line")
    expect(tablet.announced).to_contain_text("Tractor: 0 cards. Apple: 7 cards. Flower: 0 cards.")
    shown = {CROWN: True, ".company .actor": True, ".rained-on": False, ".bed": False}
    for part, is_a_winners in shown.items():
        seen = [line.locator(part).first.is_visible() for line in lines.all()]
        assert seen == [is_a_winners, not is_a_winners, is_a_winners], part
    flowers = [line.locator(".spared").count() for line in lines.all()]
    assert flowers[0] > flowers[1]
    expect(lines.nth(1).locator(".marcher [data-feeling=glad]")).to_have_count(0)


@pytest.mark.parametrize("mode", ["classic", "avoid"])
def test_a_game_that_is_finished_before_any_card_has_no_winner(server, tablet, mode):
    token = new_token()
    table_id = seed_table(
        server.database, [opened(token, mode=mode, seats=(None, "gentle"), pace=0), Finish()]
    )
    result = tablet.open(host_link(server.url, table_id, token)).result
    expect(tablet.button("Play again")).to_be_visible()
    expect(result.locator("h2")).to_have_text("Nobody wins, and nobody loses.")
    expect(tablet.announced).not_to_contain_text("Hooray")
    assert tablet.page.locator(f"{CROWN}:visible, .cheering, .rained-on").count() == 0
    assert tablet.state["winners"] == [0, 1]
    review = tablet.open_review()
    review.get_by_role("button", name="Next move").click()
    expect(review).to_contain_text("Nobody wins")


def test_a_touch_ends_the_march_and_does_not_cut_the_kind_words_off(server, new_device):
    device = new_device()
    hold_scenes_from_the_start(device)
    device.open(ended(server, [2, 9], pace=1))
    expect(device.page.locator(".ended")).to_be_attached()
    expect(device.page.locator(".counted")).to_have_count(0)
    device.page.touchscreen.tap(500, 400)
    expect(device.result.locator(".count")).to_have_text(["2", "9"])
    expect(device.button("Play again")).to_have_count(0)
    rush_scenes(device)
    expect(device.button("Play again")).to_be_visible()
    expect(device.result.locator(".caption")).to_contain_text("Tractor: all six kinds of animal")


def test_the_animals_leave_her_paddock_with_planted_feet_and_all_end_glad(server, new_device):
    device = new_device()
    hold_scenes_from_the_start(device)
    device.open(ended(server, [0, 3], pace=1))
    hoof = device.result.locator(".marcher [data-actor=pony] [data-part=fore-near]").last
    hoof.wait_for(state="attached")
    starts = device.result.locator(".marcher").evaluate_all(MIDDLES)
    places = device.page.get_by_test_id("paddock-1").locator(".place").evaluate_all(MIDDLES)
    assert [dist(*pair) for pair in zip(starts, places, strict=True)] == pytest.approx([0, 0, 0], abs=2)
    step_scenes(device, 2400)
    spots = []
    for _ in range(24):
        step_scenes(device, 20)
        spots.append(hoof.evaluate(FOOT))
    assert spots[-1] - spots[0] > 20
    assert sum(abs(after - before) < 0.3 for before, after in pairwise(spots)) >= 3
    rush_scenes(device)
    # Two players, the one visitor of her who has no cards, and two ponies with a card of five animals.
    expect(device.result.locator("[data-feeling=glad]")).to_have_count(2 + 1 + 7)
    expect(device.result.locator(".count")).to_have_text(["0", "3"])
    expect(device.announced).to_contain_text("Tractor: somebody from the barn has come to see you!")


@pytest.mark.exact
@pytest.mark.parametrize("mode", ["classic", "together"])
def test_long_names_are_legible_and_told_apart_and_the_heading_is_whole(server, new_device, mode):
    names = ["Maximilian", "Maximiliane", "Grandma Rosemarie", "Grandpa Wolfgang", "MARIANNA-SOPHIE"]
    device = new_device(locale="de-DE", reduced_motion="reduce")
    seats = [{"name": name} for name in names]
    table = server.create(mode, seats, deck={ALL_SIX if mode == "together" else "pony": 1}, pace=0)
    device.open(table["url"])
    assert play(device)["winners"] == [0, 1, 2, 3, 4]
    device.result.locator(".green").wait_for()
    for size in ((320, 568), (740, 360), PHONE, TABLET):
        device.resize(size)
        assert device.page.evaluate(FLAWS) == [], size
        read = device.result.locator(".name").evaluate_all(READABLE)
        assert read[0].endswith("ian") and read[1].endswith("ane"), (size, read)
        assert len(set(read)) == 5 and min(map(len, read)) >= 5, (size, read)
    assert read[:2] == names[:2]
