import re
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from barnful import Record, coach
from barnful.rules import Finish, Setup
from tests.browser.device import PHONE_SIDEWAYS
from tests.browser.tables import played

pytestmark = [pytest.mark.slow, pytest.mark.calm]

RECORDS = Path(__file__).parents[1] / "records" / "format-1"


def upload(device, edition, path):
    room = device.open(edition.url).open_settings("Saved games")
    room.get_by_label("Review a record").set_input_files(path)
    return device.page.get_by_role("dialog", name="Review the game")


def test_after_a_game_the_review_is_behind_the_gate_and_steps_through_the_moves(edition, tablet):
    tablet.open(played(edition, 52)).open_settings().get_by_role("button", name="Review the game").click()
    review = tablet.page.get_by_role("dialog", name="Review the game")
    expect(review.get_by_role("img", name="chance of winning").locator("polyline")).to_have_count(2)
    expect(review).to_contain_text("% of this game was the luck of the draw")
    for _ in range(2):
        review.get_by_role("button", name="Next move").click()
    expect(review.locator(".remark")).to_contain_text("Move 2: Tractor chose stall")
    expect(review.locator(".stall .card")).to_have_count(1)
    expect(review.locator(".played .card")).to_be_visible()
    review.get_by_role("slider").press("End")
    expect(review.locator(".remark")).to_contain_text("wins!")
    while not review.locator(".taker").count():
        review.get_by_role("button", name="Previous move").click()
    cards = review.locator(".chosen-stall .card").count()
    expect(review.locator(".remark")).to_contain_text(f"gets {cards} cards")
    tablet.resize(PHONE_SIDEWAYS)
    review.get_by_role("slider").press("End")
    chances = review.locator(".standings li > b")
    assert sorted(chances.all_inner_texts()) == ["0%", "100%"]
    assert len({round(each.bounding_box()["height"]) for each in chances.all()}) == 1, "one is broken in two"


def test_an_uploaded_record_shows_the_better_stall_where_it_mattered(edition, tablet):
    path = RECORDS / "classic-whole-game.json"
    marked = [step for step in coach.review(Record.read(path)).steps if step.mattered]
    marks = upload(tablet, edition, path).locator(".marks button")
    expect(marks).to_have_count(len(marked))
    marks.first.click()
    expect(tablet.page.locator('.stall[data-light="fits"]')).to_have_attribute(
        "data-stall", str(marked[0].better)
    )


def test_a_race_shows_missed_and_false_grabs_instead_of_chances(server, tablet):
    review = upload(tablet, server, RECORDS / "race-whole-game.json")
    expect(review.locator(".marks")).to_contain_text("Wrong.")
    expect(review.locator(".chart")).to_have_count(0)


def test_with_hands_it_steps_from_play_to_play_with_every_hand_open(server, tablet, tmp_path):
    whole = Record.read(RECORDS / "match-whole-game.json")
    record = replace(whole, moves=(*whole.moves[:40], Finish()))
    (path := tmp_path / "match.json").write_text(record.dumps())
    review = upload(tablet, server, path)
    expect(review.locator(".remark")).to_have_text("The cards are dealt.")
    expect(review.locator(".open-hand .card")).to_have_count(12)
    for _ in range(2):
        review.get_by_role("button", name="Next move").click()
    expect(review.locator(".remark")).to_contain_text("Move 19: D plays the pony to stall 2. D takes 1 card.")
    expect(review.locator(".chosen-card")).to_have_attribute("data-card", "pony")
    expect(review.locator(".chosen-stall .card")).to_have_count(2)
    advice = next(step.advice for step in coach.review(record).steps if step.mattered)
    review.locator(".marks button").first.click()
    expect(review.locator(".better-card")).to_have_attribute("data-card", advice.card)
    expect(review.locator('.stall[data-light="fits"]')).to_have_attribute("data-stall", str(advice.stall))
    review.get_by_role("slider").press("End")
    expect(review.locator(".remark")).to_contain_text(
        re.compile("Move 41: The game is finished early.* wins?!")
    )


def test_a_bad_upload_gets_the_line_that_replay_prints(edition, tablet):
    path = RECORDS / "rulebook-rabbit-refused.json"
    with pytest.raises(ValueError) as refusal:
        Record.read(path)
    expect(upload(tablet, edition, path).get_by_role("alert")).to_have_text(f"{path.name}: {refusal.value}")


def test_a_record_without_moves_claims_no_luck_and_its_names_bring_their_pictures(server, tablet, tmp_path):
    (path := tmp_path / "new.json").write_text(Record(Setup(), ("Stern", "Mia")).dumps())
    review = upload(tablet, server, path)
    expect(review.locator(".standings li")).to_have_text([re.compile("Star: 0"), re.compile("Mia: 0")])
    expect(review.locator(".standings .medal img")).to_have_attribute("src", re.compile("player-star"))
    expect(review).not_to_contain_text("luck")


def test_in_german_an_empty_file_and_a_photo_are_explained_in_german(edition, new_device):
    device = new_device(locale="de-DE").open(edition.url)
    device.tap("Für Erwachsene")
    device.pass_gate("eins zwei drei vier fünf sechs sieben acht neun")
    device.turn_to("Spielstände")
    for content, reason in {b"": "leer", b"\xff\xd8\xff\xe0\x80\x81": "kein"}.items():
        file = {"name": "foto.jpg", "mimeType": "image/jpeg", "buffer": content}
        device.page.get_by_label("Ein Protokoll auswerten").set_input_files(file)
        expect(device.page.locator("dialog.review").get_by_role("alert")).to_contain_text(reason)
        device.page.keyboard.press("Escape")
