import pickle
from random import Random
from statistics import mean

import numpy as np
import pytest

from barnful import ANIMALS, Game, Malformed, bots
from barnful.bots.growth import FIRST_SKILL, next_skill
from barnful.bots.reactions import plan_grab
from barnful.rules import MODES, STANDARD_DECK, Card, Deck, Play
from tests.positions import NEEDS_A_MOUSE, position

AGAINST_EACH_OTHER = [mode for mode in MODES if mode != "together"]


def played(players, rng, mode="classic"):
    game = Game.new(len(players), mode, rng.randrange(len(players)))
    while not game.over:
        if game.phase in ("draw", "deal"):
            game = (game.deal if game.hands else game.reveal)(game.unseen.draw(rng))
            game = game.grab() if game.phase == "grab" else game
        else:
            choice = players[game.turn](game.view(game.turn), rng)
            game = game.play(choice) if isinstance(choice, Play) else game.place(choice)
    return game


def child(fills):
    def place(view, rng):
        harmless = [stall for stall in view.legal_stalls if not view.take_with(view.card, stall)]
        return bots.get("greedy")(view, rng) if rng.random() < fills or not harmless else rng.choice(harmless)

    return place


def ended(scores, mode="classic", cards=52):
    """A game that was finished after so many cards."""
    won = tuple((Card("pony"),) * score for score in scores)
    return Game.new(len(scores), mode)._replace(
        played=cards, deals_due=0, unseen=Deck(STANDARD_DECK.cards[cards:]), won=won, finished=True
    )


def step(scores, games=0, people=(0,), **how):
    return next_skill(0.5, games, ended(scores, **how), people) - 0.5


@pytest.mark.parametrize("skill", [-0.1, 1.01, float("nan"), np.float32("nan"), True, "0.5", None, 10**400])
def test_a_skill_is_a_number_from_0_to_1(skill):
    with pytest.raises(Malformed, match="a skill is a number from 0 to 1"):
        bots.at_skill(skill)


@pytest.mark.parametrize("skill", [1, np.float32(1), np.float64(1), np.int64(1)])
def test_at_full_skill_it_is_careful_in_any_process(skill):
    bot = pickle.loads(pickle.dumps(bots.at_skill(skill)))
    assert played([bot] * 2, Random(1)) == played([bots.get("careful")] * 2, Random(1))


def test_at_skill_0_it_leaves_a_row_that_it_could_take_and_prepares_another():
    game = position(NEEDS_A_MOUSE, ANIMALS[:4]).reveal("mouse")
    assert {bots.at_skill(0)(game, Random(seed)) for seed in range(20)} == {2}


@pytest.mark.parametrize("mode", [mode for mode in AGAINST_EACH_OTHER if mode != "avoid"])
def test_more_skill_wins(mode):
    assert played([bots.at_skill(0), bots.at_skill(1)], Random(1), mode).winners == (1,)


def test_the_skill_sets_the_reflexes_from_below_gentle_to_strong():
    game = position(NEEDS_A_MOUSE, mode="race").reveal("mouse")

    def reflexes(name, skill=None):
        rng = Random(1)
        delays = [plan.delay for _ in range(300) if (plan := plan_grab(name, game, rng, skill))]
        return len(delays), -round(mean(delays), 6)

    rising = [reflexes("growing", 0), reflexes("gentle"), *(reflexes("growing", x) for x in (0.4, 0.7, 1))]
    for measure in zip(*rising, strict=True):
        assert list(measure) == sorted(set(measure))
    assert rising[-1] == reflexes("strong")


def test_the_margin_counts_as_well_as_the_result():
    steps = [step(scores) for scores in [(5, 35), (19, 21), (20, 20), (24, 16), (35, 5)]]
    assert steps == sorted(set(steps))
    assert steps[2] < 0 < steps[3]


@pytest.mark.parametrize("mode", AGAINST_EACH_OTHER)
def test_a_win_is_what_the_mode_says(mode):
    assert (step((30, 10), mode=mode) > 0) == (0 in ended((30, 10), mode).winners)


def test_steps_shrink_but_never_vanish():
    assert step((30, 10)) > step((30, 10), 5) > step((30, 10), 1000) == step((30, 10), 100) > 0.01


def test_a_game_counts_by_how_much_of_it_was_played():
    assert step((0, 0), cards=0) == 0
    assert abs(step((0, 0), cards=3)) < step((3, 0), cards=3) < 0.02
    assert 0 < step((17, 3), cards=26) < 0.6 * step((30, 10))


def test_the_best_person_is_measured_against_the_best_robot():
    assert step((0, 20, 8, 3), people=(0, 1)) == step((20, 15, 0, 8), people=(0, 1)) > 0
    assert step((0, 20, 8, 3), people=(0, 2, 3)) < 0
    assert step((30, 10), people=(0, 1)) == step((30, 10), people=()) == 0


def test_the_skill_stays_from_0_to_1():
    assert (next_skill(0.1, 0, ended((0, 45)), [0]), next_skill(0.9, 0, ended((45, 0)), [0])) == (0, 1)


@pytest.mark.slow
def test_against_greedy_the_wins_rise_from_none_to_over_half():
    rng, greedy = Random(1), bots.get("greedy")
    rates = [
        mean(0 in played([bots.at_skill(x), greedy], rng).winners for _ in range(150)) for x in (0, 0.5, 1)
    ]
    assert rates[0] < 0.05
    assert rates[1:] == pytest.approx([0.21, 0.59], abs=0.09)


@pytest.mark.slow
@pytest.mark.parametrize(("fills", "settles"), [(0, 0.03), (0.5, 0.35), (1, 0.74)])
def test_the_skill_settles_where_a_child_wins_about_six_in_ten(fills, settles):
    rng, skills, wins = Random(1), [], []
    for _ in range(16):
        skill = FIRST_SKILL
        for games in range(16):
            end = played([child(fills), bots.at_skill(skill)], rng)
            skill = next_skill(skill, games, end, [0])
            wins += [0 in end.winners] * (games >= 6)
        skills.append(skill)
    assert mean(skills) == pytest.approx(settles, abs=0.08)
    assert 0.5 <= mean(wins) <= 0.7
