import gymnasium
import pytest
from gymnasium.utils.env_checker import check_env

import barnful.envs.gymnasium  # noqa: F401
from barnful import Malformed


def make(**options):
    return gymnasium.make("Barnful-v0", **options)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options", [{}, {"players": 3, "mode": "avoid", "opponents": ["random", "careful"], "seat": 2}]
)
def test_gymnasiums_own_check_passes_without_a_warning(options):
    check_env(make(**options).unwrapped)


def play(env, seed, choose):
    _, info = env.reset(seed=seed)
    cards, earned, over = [], [], False
    while not over:
        cards.append(env.unwrapped.game.card)
        _, reward, over, _, info = env.step(choose(info["action_mask"].nonzero()[0]))
        earned.append(reward)
    return cards, earned


def test_the_reward_comes_with_the_last_step_and_follows_the_rules():
    env, seen = make(opponents="random"), set()
    for seed in range(12):
        _, earned = play(env, seed, min)
        game, seat = env.unwrapped.game, env.unwrapped.seat
        lead = game.scores[seat] - game.scores[1 - seat]
        assert earned == [0] * 25 + [(lead > 0) - (lead < 0)]
        seen.add((seat, lead > 0))
    assert len(seen) == 4


def test_a_seed_gives_the_same_cards_whatever_is_played():
    assert play(make(), 3, min)[0] == play(make(), 3, max)[0] != play(make(), 4, max)[0]


def test_opponents_are_listed_from_the_agents_left():
    turns = []

    def neighbour(game, rng):
        turns.append(game.turn)
        return game.legal_stalls[0]

    play(make(players=3, seat=1, opponents=[neighbour, "random"]), 1, min)
    assert set(turns) == {2}


def test_an_illegal_action_is_flagged_costs_a_penalty_and_changes_nothing():
    env = make(deck={"pony": 4}, seat=1)
    before, info = env.reset(seed=1)
    illegal = info["action_mask"].argmin()
    assert not env.unwrapped.action_masks()[illegal]
    seen, reward, terminated, truncated, info = env.step(illegal)
    assert (reward, terminated, truncated, info["illegal_action"]) == (-1, False, False, True)
    assert (seen == before).all()
    assert any(env.step(illegal)[3] for _ in range(500))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seat": 2}, "seat"),
        ({"opponents": "clever"}, "unknown bot"),
        ({"opponents": ["random", "random"]}, "opponents"),
        ({"deck": {"pony": 1}}, "a card for each"),
    ],
)
def test_bad_options_are_refused(options, cause):
    with pytest.raises(Malformed, match=cause):
        make(**options)


def test_what_make_returns_has_the_mask_also_when_made_again_from_its_spec():
    for env in make(), gymnasium.make(make().spec), make(render_mode="ansi", max_episode_steps=9):
        _, info = env.reset(seed=1)
        assert env.action_masks().tolist() == info["action_mask"].astype(bool).tolist()
    assert len(gymnasium.make_vec("Barnful-v0", 2).reset(seed=1)[0]) == 2
