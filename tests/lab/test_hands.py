"""The lab in the modes with hands."""

import pytest

from barnful import lab
from barnful.lab.report import as_text


@pytest.mark.parametrize("mode", ["hand", "hand_avoid", "match"])
@pytest.mark.parametrize(
    ("plain", "engine", "why", "words"),
    [(False, "batches", None, "in batches."), (True, "plain", "as asked", "on the plain rules (as asked).")],
)
def test_care_wins_and_the_report_names_the_engine(mode, plain, engine, why, words):
    result = lab.tournament(["random", "careful"], mode=mode, games=12, seed=1, plain=plain)
    assert result.ranking[0].bot == "careful"
    assert result.ranking[0].win_rate.value > 0.75
    assert (result.to_json()["engine"], result.to_json()["why_plain"]) == (engine, why)
    assert as_text(result).endswith(words)


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        (lambda view, rng: 1, r"returns \(card, stall\), not int"),
        (lambda view, rng: (1, view.hand[0]), r"not \(int, Card\)"),
        (lambda view, rng: ("pony+goat+mouse", 1), "seat 1 holds no pony"),
        (lambda view, rng: (view.hand[0], 0), "a stall is a number from 1 to 4"),
        (lambda view, rng: view.hands[0][0], "raised IndexError"),
    ],
)
def test_a_failing_bot_is_named_with_the_position_that_it_was_given(bot, cause):
    with pytest.raises(lab.BotFailure, match=cause) as caught:
        lab.simulate(["random", bot], mode="hand", games=1, seed=1)
    game = caught.value.record.game()
    assert (game.phase, game.turn, game.card_no) == ("play", 1, 1)
