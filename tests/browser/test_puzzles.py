"""The owl's tree and her puzzles, as a child meets them."""

import pytest
from playwright.sync_api import expect

from barnful.puzzles.hints import hint
from barnful.puzzles.puzzle import Task
from tests.browser.device import PHONE
from tests.browser.families import knowing, set_day
from tests.browser.puzzles import (
    EASY,
    NO_BARN,
    TRICKY,
    climber,
    enter,
    keep,
    open_puzzle,
    place,
    solve,
    under_way,
)
from tests.browser.scenes import hold_scenes, rush_scenes, step_scenes, watch
from tests.browser.test_day import expect_phase, spend

pytestmark = pytest.mark.slow


def waiting(device):
    """The cards in the queue, the open one first."""
    cards = device.page.locator("[data-testid=card] .card, [data-testid=queue] .card")
    return cards.evaluate_all("(all) => all.map((each) => each.dataset.card)")


def acorns(device):
    return device.result.locator(".acorns > :not(.to-come)")


def test_the_start_page_has_no_tree_before_a_game_and_loads_nothing_of_the_puzzles(server, tablet):
    requests = tablet.watch_requests()
    expect(knowing(tablet, server, "Mia").page.get_by_test_id("puzzles")).to_be_hidden()
    expect(climber(tablet, server).page.get_by_test_id("puzzles")).to_be_visible()
    assert requests and [url for url in requests if "puzzles" in url] == []


@pytest.mark.calm
def test_the_fifth_acorn_opens_the_next_level_and_hangs_a_rosette_on_her_barn(edition, tablet):
    page = climber(tablet, edition, solved=3).page
    rush_scenes(tablet)
    enter(tablet, 1)
    solve(tablet, 1)
    expect(acorns(tablet)).to_have_count(4)
    tablet.tap("The next puzzle")
    page.get_by_test_id("card").wait_for()
    solve(tablet, 1)
    expect(tablet.announced).to_contain_text("This rosette is for your barn")
    tablet.tap("The next puzzle")
    expect(page.get_by_test_id("level-2")).to_have_accessible_name("Level 2: 0 of 5 acorns")
    tablet.tap(page.get_by_test_id("level-3"))
    expect(tablet.announced).to_contain_text("Five acorns open the next branch")
    tablet.tap("Start page")
    tablet.tap("Mia's farm")
    expect(page.get_by_test_id("barn")).to_have_accessible_description("1 rosette")


@pytest.mark.calm
def test_she_takes_cards_back_and_a_reload_keeps_the_puzzle(edition, new_device):
    phone = climber(new_device(PHONE), edition, solved=10)
    open_puzzle(phone, TRICKY)
    assert waiting(phone) == list(TRICKY.cards)
    phone.tap(phone.stall(3))
    expect(phone.announced).to_contain_text("already")
    place(phone, 2, 4)
    assert under_way(phone, 3)["attempt"]["placings"] == [2, 4]
    phone.page.reload()
    phone.until(lambda: waiting(phone) == ["duck"])
    phone.tap(phone.page.locator(".undo"))
    phone.until(lambda: waiting(phone) == ["mouse", "duck"])
    place(phone, 2)
    phone.tap("Begin again")
    phone.until(lambda: waiting(phone) == list(TRICKY.cards))
    expect(phone.page.get_by_role("img", name="0 of 2 lanterns are lit")).to_be_attached()


@pytest.mark.parametrize(
    ("puzzle", "stalls", "words"),
    [(TRICKY, (1, 1, 2), "A lantern is still dark"), (NO_BARN, (2, 1), "that barn is full")],
    ids=["lanterns", "no barn"],
)
def test_playing_on_shows_that_the_goal_is_missed_and_the_animals_go_back(
    server, tablet, puzzle, stalls, words
):
    open_puzzle(climber(tablet, server, solved=10), puzzle)
    rush_scenes(tablet)
    place(tablet, *stalls[:-1])
    scenes = watch(tablet, ".unlit, .too-full", ".vacated")
    tablet.tap(tablet.stall(stalls[-1]))
    tablet.until(lambda: list(scenes()) == [".unlit, .too-full", ".vacated"])
    expect(tablet.announced).to_contain_text(words)
    assert (waiting(tablet), under_way(tablet, 3)["attempt"]["placings"]) == (list(puzzle.cards), [])
    expect(tablet.result).to_have_count(0)


def test_a_hint_is_one_step_with_its_reason_and_costs_the_acorn(server, tablet):
    page = climber(tablet, server, solved=10).page
    open_puzzle(tablet, TRICKY, [1, 4])
    rush_scenes(tablet)
    tablet.tap("Give me a hint")
    expect(page.locator(".undo[data-next]")).to_be_visible()
    tablet.tap(page.locator(".undo"))
    tablet.until(lambda: len(waiting(tablet)) == 2)
    tablet.tap("Give me a hint")
    expect(page.locator(".barn-lamp.imagined")).to_have_count(1)
    expect(page.locator(".stall.hinted")).to_have_attribute("data-testid", "stall-2")
    expect(page.locator(".waiting .lifted .card")).to_have_attribute("data-card", "duck")
    page.reload()
    page.get_by_test_id("goal").wait_for()
    rush_scenes(tablet)
    solve(tablet, 3)
    expect(acorns(tablet)).to_have_count(0)


@pytest.mark.parametrize(
    ("puzzle", "sign"), [(EASY, ".bubble .barn-lamp[data-lit]"), (NO_BARN, ".bubble .lit-up")]
)
def test_each_kind_is_acted_until_she_has_seen_it_and_again_on_a_tap(server, tablet, puzzle, sign):
    bubble = climber(tablet, server, solved=10, has_seen=False).page.locator(".daydream")
    hold_scenes(tablet)
    open_puzzle(tablet, puzzle)
    scenes = watch(tablet, sign)
    step_scenes(tablet, 15_000)
    expect(bubble).to_have_count(0)
    assert list(scenes()) == [sign]
    tablet.tap("The owl's tree")
    enter(tablet, puzzle.level)
    expect(bubble).to_have_count(0)
    tablet.tap(tablet.page.get_by_test_id("goal"))
    expect(bubble).to_have_count(1)


@pytest.mark.calm
def test_a_puzzle_is_solved_by_keyboard_and_a_damaged_one_is_replaced(server, new_device):
    laptop = climber(new_device(has_touch=False), server)
    keep(laptop, EASY, [7])
    rush_scenes(laptop)
    laptop.page.get_by_test_id("puzzles").press("Enter")
    expect(laptop.page.get_by_test_id("level-1")).to_be_focused()
    laptop.page.keyboard.press("Enter")
    laptop.page.get_by_test_id("goal").wait_for()
    attempt = under_way(laptop, 1)["attempt"]
    laptop.page.keyboard.press(str(hint(Task(attempt["stalls"], attempt["cards"], 1), []).stall))
    expect(laptop.button("The next puzzle")).to_be_focused()


@pytest.mark.calm
@pytest.mark.parametrize("is_solved", [False, True])
def test_puzzles_use_the_days_time_and_the_one_on_the_screen_may_be_finished(server, tablet, is_solved):
    tablet.page.clock.install(time="2027-01-05T18:00:00")
    page = set_day(climber(tablet, server), 10, used=8).page
    open_puzzle(tablet, EASY)
    rush_scenes(tablet)
    spend(tablet, 3)
    expect_phase(page, "last")
    if is_solved:
        solve(tablet, 1)
        expect(page.get_by_test_id("next-puzzle")).to_have_count(0)
    tablet.tap("The owl's tree")
    expect_phase(page, "dusk")
    expect(page.get_by_test_id("level-1")).to_have_count(0)
    assert bool(under_way(tablet, 1)) != is_solved
