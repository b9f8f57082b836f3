"""The parade. tests/page/ending.test.js checks its arithmetic and the kind words."""

from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from barnful.rules import Finish
from barnful.server.tokens import host_link, new_token
from tests.browser.device import LAPTOP, PHONE, PHONE_SIDEWAYS, TABLET
from tests.browser.families import knowing
from tests.browser.scenes import hold_scenes_from_the_start, rush_scenes, step_scenes
from tests.browser.tables import ended, played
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
    for (const lane of all(".lane"))
        for (const selector of [".shelter", ".marcher", ".leader > :not(.reward)", ".garden img"])
            parts.push(span(selector, all(selector, lane)));
    // The parade begins under the barn's eaves.
    for (const part of parts) if (part.name === ".shelter") part.right -= 10;
    const over = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]) > 1;
    const isCut = (e) => e.scrollHeight > e.clientHeight + 1 || parseFloat(getComputedStyle(e).fontSize) < 12;
    return [
        ...parts.filter((a) => a.name !== ".shelter")
            .filter((a) => a.left < 0 || a.top < 0 || a.right > innerWidth || a.bottom > innerHeight),
        ...parts.flatMap((a, at) => parts.slice(at + 1)
            .filter((b) => over(a, b, "left", "right") && over(a, b, "top", "bottom")).map((b) => [a, b])),
        ...all(".ending :is(h2, .caption, footer)").filter(isCut).map((e) => e.textContent),
    ];
}"""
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
    assert [line.locator(".marcher").count() for line in result.locator(".line").all()] == scores
    for size in (PHONE, PHONE_SIDEWAYS, TABLET, LAPTOP):
        assert faults(device, size) + device.page.evaluate(FLAWS) == [], size
        expect(result.locator(".caption")).to_contain_text("Bauernhof", use_inner_text=True)
        expect(result.locator(".caption")).to_be_in_viewport(ratio=1)
        fronts = zip(scores, result.locator(".leader").evaluate_all(FRONTS), strict=True)
        assert all((a < b) == (x < y) for (a, x), (b, y) in combinations(fronts, 2))


def test_where_the_fewest_win_each_winner_has_a_crown_and_flowers_and_the_counts_are_told(server, tablet):
    lines = tablet.open(ended(server, [0, 7, 0], "avoid")).result.locator(".line")
    expect(tablet.announced).to_contain_text("Tractor: 0 cards. Apple: 7 cards. Flower: 0 cards.")
    for part in (CROWN, ".garden img"):
        assert [line.locator(part).first.is_visible() for line in lines.all()] == [True, False, True]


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
    expect(device.result.locator(".caption")).to_contain_text("Tractor, you filled a whole barn!")


def test_a_marchers_planted_foot_stays_where_it_is_and_all_end_glad(server, new_device):
    device = new_device()
    hold_scenes_from_the_start(device)
    device.open(ended(server, [0, 3], pace=1))
    hoof = device.result.locator("[data-actor=pony] [data-part=fore-near]").first
    hoof.wait_for(state="attached")
    step_scenes(device, 1600)
    spots = []
    for _ in range(24):
        step_scenes(device, 20)
        spots.append(hoof.evaluate(FOOT))
    assert spots[-1] - spots[0] > 20
    assert sum(abs(after - before) < 0.3 for before, after in pairwise(spots)) >= 3
    rush_scenes(device)
    expect(device.result.locator("[data-feeling=glad]")).to_have_count(2 + 3)
