"""The lab in the modes with hands."""

import pytest

from barnful import lab
from barnful.lab.report import as_text


@pytest.mark.parametrize("mode", ["hand", "hand_avoid", "match"])
def test_care_wins_on_the_plain_rules_and_the_report_names_the_engine(mode):
    result = lab.tournament(["random", "careful"], mode=mode, games=12, seed=1)
    assert result.ranking[0].bot == "careful"
    assert result.ranking[0].win_rate.value > 0.75
    assert f"on the plain rules (the kernel lacks {mode})" in as_text(result)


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
