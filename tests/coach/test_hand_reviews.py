import json
import re
from dataclasses import asdict, replace
from itertools import pairwise
from random import Random

import pytest
from pydantic import TypeAdapter

from barnful import Game, Record, bots
from barnful.bots.strong import weigh_plays
from barnful.coach import Review, review
from barnful.rules import MODES, STANDARD_DECK, Deal, Finish, Play, short_deck
from tests.bots.test_hands import HAND_MODES
from tests.coach.test_analyse import analysed
from tests.records.test_records import SAMPLES
from tests.strong.games import played, shares


def short_game(mode, *names, players=2):
    return played(Game.new(players, mode, first=1, deck=short_deck(STANDARD_DECK)), 1, *names)


@pytest.mark.parametrize("mode", HAND_MODES)
def test_the_steps_show_every_hand_and_who_took_what(mode):
    record = short_game(mode, players=3)
    reviewed, games = review(record), list(record.positions())
    for step, (before, game), move in zip(reviewed.steps[1:], pairwise(games), record.moves, strict=True):
        assert (step.hands, step.stalls, step.left) == (game.hands, game.stalls, game.left)
        assert (step.card, step.chances, step.loss, step.better) == (move.card, (), 0, None)
        if isinstance(move, Deal):
            assert step.kind == "deal"
            assert (game.hands[step.seat] if step.stall is None else game.row(step.stall).cards)[
                -1
            ] == move.card
        else:
            assert (step.kind, step.seat, step.stall) == ("play", before.turn, move.stall)
            assert before.won[step.seat] + sum((row.cards for row in step.taken), ()) == game.won[step.seat]
    assert any(step.taken for step in reviewed.steps)
    assert (reviewed.luck, reviewed.skill, reviewed.luck_share) == ((), (), None)
    assert TypeAdapter(Review).validate_json(json.dumps(asdict(reviewed), allow_nan=False)) == reviewed


@pytest.mark.parametrize("mode", HAND_MODES)
def test_the_advice_is_what_strong_would_play_and_the_worst_slips_are_marked(mode):
    record = short_game(mode, "strong", "gentle")
    games, advised = list(record.positions()), [step for step in review(record).steps if step.advice]
    assert {step.seat for step in advised} == {1}
    for step in advised:
        view = games[step.move - 1].view(1)
        assert Play(step.advice.card, step.advice.stall) in {
            bots.get("strong")(view, Random(n)) for n in range(9)
        }
    costs = sorted((step.advice.cards for step in advised if step.advice.cards >= 3), reverse=True)
    assert sorted((step.advice.cards for step in advised if step.mattered), reverse=True) == costs[:5] != []


def test_the_text_has_a_line_for_each_play_and_none_for_deals(tmp_path):
    record = Record.read(SAMPLES / "match-whole-game.json")
    text, steps = analysed(record, tmp_path), review(record).steps
    assert re.findall(r"^ *(\d+)  ", text, re.MULTILINE) == [str(s.move) for s in steps if s.kind == "play"]
    assert (
        re.findall(r"^! Move (\d+)", text, re.MULTILINE) == [str(s.move) for s in steps if s.mattered] != []
    )
    assert "The rows begin with rabbit, goat, duck, goat+mouse." in text
    assert "no chances of winning" in text


@pytest.mark.parametrize("moves", [0, 1, 2, 29, 30])
@pytest.mark.parametrize("mode", MODES)
def test_a_record_may_be_finished_anywhere(mode, moves, tmp_path):
    whole = short_game(mode, "greedy")
    stopped = replace(whole, moves=whole.moves[:moves])
    finished = replace(whole, moves=(*stopped.moves, Finish()))
    before, reviewed, end = review(stopped), review(finished), finished.game()
    *steps, last = reviewed.steps
    assert (last.kind, last.open, last.stalls, last.scores) == ("finish", None, end.stalls, end.scores)
    assert list(last.chances) == (shares(end) if steps[0].chances else [])
    assert replace(reviewed, steps=tuple(steps)) == replace(before, over=True, winners=end.winners)
    text = analysed(finished, tmp_path)
    assert f"Move {moves + 1} finished the game early" in text
    assert ("Before the finish" in text) == (reviewed.luck_share is not None)


def test_a_loss_is_less_than_the_networks_noisy_gap_but_whole_where_the_end_is_exact():
    record = short_game("hand", "gentle")
    games, shortfalls = list(record.positions()), {True: [], False: []}
    for step in review(record).steps:
        if step.advice:
            before = games[step.move - 1]
            values = weigh_plays(before)
            gap = max(values.values()) - values[record.moves[step.move - 1]]
            shortfalls[before.left == 0].append(gap - step.advice.cards)
    assert set(shortfalls[True]) == {0}
    assert 0.3 < min(shortfalls[False]) <= max(shortfalls[False]) < 0.6
