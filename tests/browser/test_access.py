from io import BytesIO

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.device import DIGITS, LAPTOP, PHONE, TABLET
from tests.browser.families import knowing
from tests.browser.puzzles import TRICKY, climbing, open_puzzle
from tests.browser.scenes import hold_scenes_from_the_start, step_scenes
from tests.browser.tables import ended, link_to, played
from tests.harness import HOST_AND_GUEST
from tools.environment import ROOT

AXE = ROOT / "node_modules/axe-core/axe.min.js"
WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]

# Only the violations are described and sent back, since axe's whole report takes longer than its search.
RUN_AXE = """async (runOnly) => {
    const { passes, violations } = await axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    const places = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
    return { passes: passes.length, violations: places };
}"""


def findings(device):
    if not device.page.evaluate("'axe' in window"):
        device.page.evaluate(f"{{ {AXE.read_text(encoding='utf-8')}\n}}; 0")
    found = device.page.evaluate(RUN_AXE, WCAG_2_2_AA)
    assert found["passes"]
    return found["violations"]


def every_screen(device, server):
    """Goes to each screen in turn, and names it."""
    page = device.page
    knowing(device, server, "", "").open(played(server, 20, seats=[None, "gentle", None, None], reveal=True))
    yield "classic"
    device.open_settings()
    yield "the table's settings"
    device.open(server.url).page.get_by_test_id("play").wait_for()
    yield "start"
    device.tap("For adults")
    yield "gate"
    device.pass_gate()
    for tab in page.get_by_role("tab").all():
        tab.click()
        yield tab.inner_text()
    device.turn_to("This device").get_by_role("button", name="Set a PIN").click()
    yield "keypad"
    page.keyboard.press("Escape")
    device.turn_to("Who plays?").get_by_role("button", name="Tractor: name").click()
    yield "a child's settings"
    device.button("Picture").click()
    yield "pictures"
    device.open(played(server, 20, "race", look_ms=10_000)).act(device.pile)
    yield "race"
    table = server.create(seats=HOST_AND_GUEST)
    device.open(f"{server.url}/t/{table['id']}").button("Tom").wait_for()
    yield "join"
    device.open(server.url).open(table["url"])
    yield "waiting"
    device.tap("Invite")
    device.pass_gate()
    page.locator(".invitation p").first.wait_for()
    yield "invitation"
    page.goto(f"{server.url}/t/cut")
    page.locator(".nobody").wait_for()
    yield "no such game"
    page.goto(f"{server.url}/t/nowhere#token={'x' * 32}")
    page.get_by_role("dialog").wait_for()
    yield "notice"
    climbing(device.open(server.url), solved=12).tap("The owl's puzzles")
    page.get_by_test_id("level-1").wait_for()
    yield "the owl's tree"
    open_puzzle(device, TRICKY, [2])
    yield "a puzzle"
    device.open(played(server, 52, seats=[None] * 3)).button("Play again").wait_for()
    yield "ending"
    device.open_review()
    page.locator(".chart").wait_for()
    yield "review"
    page.keyboard.press("Escape")
    device.turn_to("How long?").get_by_role("button", name="to sleep now").click()
    yield "night"


@pytest.mark.slow
@pytest.mark.parametrize("size", [PHONE, TABLET])
@pytest.mark.exact
@pytest.mark.all_only
def test_axe_finds_nothing_on_any_screen(server, new_device, size):
    device = new_device(size, reduced_motion="reduce")
    assert {screen: found for screen in every_screen(device, server) if (found := findings(device))} == {}


@pytest.mark.slow
@pytest.mark.short_copy
@pytest.mark.all_only
def test_axe_finds_nothing_in_what_only_the_static_edition_has(own_static, new_device):
    static, device = own_static, new_device(secure=True, reduced_motion="reduce")
    static.files.meddle = lambda path, content: None if "wasm" in path else content
    device.open(static.url).tap(device.page.get_by_test_id("play"))
    device.button("Try again").wait_for()
    assert findings(device) == []
    device.page.keyboard.press("Escape")
    static.files.meddle = lambda path, content: content
    device.page.get_by_test_id("offline-ready").wait_for()
    assert findings(device) == []
    device.open_settings("Saved games")
    assert findings(device) == []
    assert findings(device.open(played(static, 20, reveal=True))) == []


@pytest.mark.slow
def test_forced_colours_leave_the_pictures_as_they_are_and_the_caption_legible(server, tablet):
    page = tablet.open(played(server, 20, reveal=True)).page

    def colours(**options):
        page.emulate_media(**options)
        look = "(all) => all.map((e) => ['background', 'border'].map((name) => getComputedStyle(e)[name]))"
        return page.locator(".card, .silhouette, .medal, .gable-sign").evaluate_all(look)

    assert colours() == colours(forced_colors="active", color_scheme="dark") != []
    picture = Image.open(BytesIO(page.screenshot(clip=page.locator(".caption").bounding_box())))
    assert ImageStat.Stat(picture.convert("L")).median[0] > 150  # Of 255. The ink has 53.


@pytest.mark.slow
def test_zooming_to_200_percent_does_not_shrink_the_open_card(server, tablet):
    def width(size, zoom):
        tablet.resize([side // zoom for side in size])
        return tablet.page.get_by_test_id("card").bounding_box()["width"] * zoom

    tablet.open(played(server, 20, reveal=True))
    for size in (TABLET, LAPTOP, (1920, 1000)):
        assert width(size, 2) >= width(size, 1), size


@pytest.mark.slow
def test_a_translated_invitation_is_said_once(server, tablet):
    tablet.page.clock.install()
    tablet.open(f"{server.url}/t/{server.create(seats=HOST_AND_GUEST)['id']}").button("Tom").wait_for()
    tablet.page.locator(".caption").evaluate("(caption) => caption.textContent = 'Qui es-tu ?'")
    for _ in range(2):
        with tablet.page.expect_response("**/api/tables/*"):
            tablet.page.clock.run_for(2000)
    expect(tablet.announced.locator("p")).to_have_count(1)


def test_a_game_is_played_by_keyboard_with_moves_announced_and_focus_kept(edition, new_device):
    link = link_to(edition, then=["pony"] * 3, seats=[None, "gentle"], hints=False)
    laptop = new_device(LAPTOP, has_touch=False).open(link)
    keys = laptop.page.keyboard
    expect(laptop.pile).to_be_focused()
    keys.press("Enter")
    expect(laptop.announced).to_contain_text("It fits: 1, 2, 3 and 4.")
    keys.press("Tab")
    keys.press("Space")
    laptop.wait(lambda state: state["card_no"] == 2 and state["phase"] == "draw")
    expect(laptop.announced).to_contain_text("Tractor chose stall 1.")
    expect(laptop.announced).to_contain_text("Apple chose stall")
    expect(laptop.stall(1)).to_be_focused()
    expect(laptop.stall(1)).to_have_css("outline-style", "dashed")
    expect(laptop.stall(1)).to_have_accessible_name(
        "Stall 1, 1 card: the pony. Lacks the goat, the rabbit, the duck, the chicken and the mouse"
    )
    keys.press("Shift+Tab")
    keys.press("Enter")
    keys.press(str(laptop.wait(lambda state: state["legal"])["legal"][0]))
    expect(laptop.result.get_by_role("heading", name="Tractor and Apple win!")).to_be_focused()


def test_the_gate_opens_by_keyboard_and_the_focus_returns_afterwards(server, new_device):
    laptop = new_device(LAPTOP, has_touch=False).open(server.url)
    laptop.button("For adults").press("Enter")
    for word in laptop.page.locator(".code").inner_text().split():
        laptop.page.keyboard.press(str(DIGITS.split().index(word) + 1))
    laptop.page.get_by_role("tabpanel").wait_for()
    for key in ("Tab", "ArrowDown"):
        laptop.page.keyboard.press(key)
    expect(laptop.page.get_by_role("tabpanel", name="Who plays?")).to_be_visible()
    laptop.page.keyboard.press("Escape")
    expect(laptop.button("For adults")).to_be_focused()


@pytest.mark.slow
@pytest.mark.parametrize(("preference", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_is_respected(server, new_device, preference, moves):
    device = new_device(reduced_motion=preference)
    hold_scenes_from_the_start(device)
    device.open(ended(server, [2, 0], pace=1))
    device.until(lambda: step_scenes(device, 200) or device.page.locator(".counted").count())
    lasting = "document.getAnimations().some((each) => each.effect.getTiming().duration > 0)"
    assert device.page.evaluate(lasting) == moves
