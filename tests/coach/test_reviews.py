import json
import subprocess
import sys
from dataclasses import asdict, replace
from itertools import accumulate, chain, pairwise

import pytest
from pydantic import TypeAdapter

from barnful import ANIMALS, Game, Record
from barnful.coach import Hint, JudgedGrab, Review, TakenRow, review
from barnful.rules import Card, Grab, Grabs, Place, Reveal
from tests.positions import NEEDS_A_MOUSE, moves_for
from tests.records.test_records import SAMPLES
from tests.strong.games import played, random_start, shares


def record_of(moves, **setup):
    return Record(Game.new(**setup).setup, ("Mia", "Tom"), tuple(moves))


@pytest.mark.parametrize(("seed", "size"), [*((seed, None) for seed in range(6)), (6, 1), (7, 9), (8, 80)])
def test_the_steps_follow_the_game_and_luck_and_skill_add_up(seed, size):
    record = played(random_start(seed, size), seed)
    reviewed, games = review(record), list(record.positions())
    for number, (step, game) in enumerate(zip(reviewed.steps, games, strict=True)):
        assert (step.move, step.stalls, step.scores) == (number, game.stalls, game.scores)
        assert step.left == len(game.unseen)
        assert sum(step.chances) == pytest.approx(1)
    for (before, step), game, move in zip(pairwise(reviewed.steps), games, record.moves, strict=False):
        assert step.seat == game.turn
        if isinstance(move, Place):
            assert (step.kind, step.card, step.stall) == ("place", game.card, move.stall)
            assert step.loss == pytest.approx(before.chances[step.seat] - step.chances[step.seat])
            assert step.better in {None, *game.legal_stalls} - {move.stall}
        else:
            assert (step.kind, step.card, step.stall, step.loss) == ("reveal", move.card, None, 0)
    parts = zip(reviewed.steps[0].chances, reviewed.luck, reviewed.skill, strict=True)
    assert reviewed.steps[-1].chances == pytest.approx(shares(games[-1]))
    assert [sum(part) for part in parts] == pytest.approx(shares(games[-1]))
    assert 0 <= reviewed.luck_share <= 1
    assert (reviewed.over, reviewed.winners) == (True, games[-1].winners)


def test_an_overlooked_row_is_marked_with_the_better_stall():
    reviewed = review(record_of([*moves_for([], ANIMALS[:5]), Reveal(Card("mouse")), Place(4)]))
    last = reviewed.steps[-1]
    assert (last.seat, last.better, last.mattered) == (1, 2, True)
    assert 0.1 < last.loss < 0.3
    assert (reviewed.over, reviewed.winners) == (False, ())


def test_a_thrown_game_is_put_down_to_skill():
    deck = {"pony+goat+rabbit": 1, "duck+chicken+mouse": 1}
    thrown = review(record_of(moves_for(*([card] for card in deck)), deck=deck))
    assert [step.chances for step in thrown.steps] == [(0, 1)] * 4 + [(0.5, 0.5)]
    assert (thrown.luck, thrown.skill, thrown.luck_share) == ((0, 0), (0.5, -0.5), 0)


def test_only_the_few_worst_placings_are_marked():
    reviews = (review(played(Game.new(), seed)).steps for seed in range(20))
    steps = next(steps for steps in reviews if sum(step.loss > 0.03 for step in steps) > 5)
    marked, others = ([step.loss for step in steps if step.mattered == wanted] for wanted in (True, False))
    assert len(marked) == 5
    assert min(marked) > max(others) > 0.03


def test_the_strong_bot_finds_no_fault_with_itself():
    reviewed = review(played(Game.new(), 2, "strong"))
    assert not any(step.loss or step.better or step.mattered for step in reviewed.steps)
    assert reviewed.luck_share == pytest.approx(1)


def test_a_step_is_rated_without_knowing_what_came_later():
    record = played(Game.new(3), 3)
    whole = [step.chances for step in review(record).steps]
    for moves in 0, 1, 30:
        steps = review(replace(record, moves=record.moves[:moves])).steps
        assert [step.chances for step in steps] == whole[: moves + 1]


def test_race_shows_right_and_false_grabs_and_no_chances():
    reviewed = review(Record.read(SAMPLES / "race-right-and-wrong.json"))
    step = reviewed.steps[-2]
    assert (step.kind, step.seat, step.card, step.missed) == ("grabs", None, "mouse", ())
    assert step.grabs == (JudgedGrab(0, 1, True), JudgedGrab(1, 2, False))
    assert not any(step.chances for step in reviewed.steps)
    assert (reviewed.luck, reviewed.skill, reviewed.luck_share) == ((), (), None)


@pytest.mark.parametrize("name", ["classic-whole-game", "race-whole-game", "race-two-right"])
def test_the_taken_rows_and_the_open_card_account_for_every_card(name):
    steps = review(Record.read(SAMPLES / f"{name}.json")).steps
    assert any(step.taken for step in steps)
    for before, step in pairwise(steps):
        had = [*chain(*before.stalls), before.open or step.card]
        has = [*chain(*step.stalls, *(row.cards for row in step.taken)), *filter(None, [step.open])]
        assert sorted(has) == sorted(had)
        for row in step.taken:
            assert row.cards in (lay := before.stalls[row.stall - 1], (*lay, before.open))
            assert step.scores[row.seat] - before.scores[row.seat] == len(row.cards)


@pytest.mark.parametrize(
    ("grabs", "cards", "still_open"),
    [([(1, 1)], (*NEEDS_A_MOUSE, "mouse"), None), ([(1, 1), (0, 2)], tuple(NEEDS_A_MOUSE), "mouse")],
)
def test_the_open_card_goes_with_a_grabbed_row_only_after_a_lone_grab(grabs, cards, still_open):
    moves = [
        *moves_for(NEEDS_A_MOUSE, mode="race"),
        Reveal(Card("mouse")),
        Grabs(tuple(Grab(*g) for g in grabs)),
    ]
    step = review(record_of(moves, mode="race")).steps[-1]
    assert (step.taken, step.open) == ((TakenRow(1, 1, cards),), still_open)


def test_a_record_with_no_moves_has_no_share_of_luck():
    assert review(record_of([])).luck_share is None


def test_race_shows_the_stall_that_nobody_grabbed():
    steps = review(Record.read(SAMPLES / "race-nobody-noticed.json")).steps
    assert [(step.move, step.missed) for step in steps if step.missed] == [(8, (1,))]


@pytest.mark.parametrize("name", ["avoid-forced.json", "race-right-and-wrong.json"])
def test_a_review_is_json_that_its_own_schema_accepts(name):
    reviewed = review(Record.read(SAMPLES / name))
    assert TypeAdapter(Review).validate_json(json.dumps(asdict(reviewed), allow_nan=False)) == reviewed
    assert "reason" in TypeAdapter(Hint).json_schema()["required"]


def test_importing_the_coach_does_not_load_numpy():
    code = "import sys, barnful.coach; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_a_review_of_together_has_the_goal_and_each_step_the_barns_filled():
    record = played(Game.new(2, "together", barns=3), 1)
    reviewed = review(record)
    taken = accumulate(len(step.taken) for step in reviewed.steps)
    assert (reviewed.barns, reviewed.steps[-1].filled) == (3, 3)
    assert [step.filled for step in reviewed.steps] == list(taken)
    rivals = review(record_of([]))
    assert (rivals.barns, rivals.steps[0].filled) == (None, None)
