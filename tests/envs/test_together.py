"""The three frameworks with one goal for all."""

import pickle
from random import Random

import gymnasium
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

import barnful.envs.gymnasium
import barnful.envs.openspiel  # noqa: F401
from barnful import Malformed
from barnful.envs import pettingzoo
from barnful.envs.encoding import Encoding

pytestmark = pytest.mark.filterwarnings("ignore:Observation (space for each agent probably|is not a NumPy)")
SIX = "pony+goat+rabbit+duck+chicken+mouse"


def in_gymnasium(**rules):
    return gymnasium.make("Barnful-v0", **rules)


def in_openspiel(**rules):
    return pyspiel.load_game("barnful", rules)


@pytest.mark.parametrize("goal", [{"players": 2}, {"players": 5, "barns": 1}, {"players": 3, "barns": 11}])
def test_the_frameworks_own_tests_pass(goal):
    rules = {"mode": "together", **goal}
    api_test(pettingzoo.env(**rules), num_cycles=60)
    seed_test(lambda: pettingzoo.env(**rules), num_cycles=30)
    check_env(in_gymnasium(**rules).unwrapped)
    pyspiel.random_sim_test(in_openspiel(**rules), num_sims=1, serialize=True, verbose=False)


def pettingzoo_end(**rules):
    env, earned = pettingzoo.env(**rules), []
    env.reset(seed=1)
    for _ in env.agent_iter():
        seen, reward, over, _, _ = env.last()
        earned += [reward] * over
        assert over or reward == 0
        env.step(None if over else seen["action_mask"].argmax())
    return env.unwrapped.game, earned


def gymnasium_end(**rules):
    env, over = in_gymnasium(**rules, opponents="random"), False
    env.reset(seed=1)
    while not over:
        _, reward, over, _, _ = env.step(env.action_masks().argmax())
        assert over or reward == 0
    return env.unwrapped.game, [reward] * rules["players"]


def openspiel_end(**rules):
    state, rng = in_openspiel(**rules).new_initial_state(), Random(1)
    while not state.is_terminal():
        assert not any(state.returns())
        state.apply_action(rng.choice(state.legal_actions()))
    return state.position, state.returns()


@pytest.mark.parametrize("end", [pettingzoo_end, gymnasium_end, openspiel_end])
def test_all_get_one_for_a_win_and_minus_one_for_a_loss(end):
    game, earned = end(players=3, mode="together", barns=2)
    assert (game.filled, game.left > 0, earned) == (2, True, [1, 1, 1])
    game, earned = end(players=3, mode="together", barns=11)
    assert (game.filled < 11, game.left, earned) == (True, 0, [-1, -1, -1])


def test_the_observation_tells_the_goal_and_the_progress():
    encoding = Encoding(2, "together", deck={SIX: 10}, barns=3)
    game = encoding.start.reveal(SIX).place(1).reveal(SIX).place(1)
    for seat in 0, 1:
        seen = encoding.parts(encoding.observe(game, seat))
        assert [*seen["barns"], *seen["filled"]] == pytest.approx([0.3, 0.2])


@pytest.mark.parametrize("make", [pettingzoo.env, in_gymnasium, in_openspiel])
def test_bad_barns_are_refused(make):
    for barns in 0, -1, 12:
        with pytest.raises(Malformed, match=f"barns is a whole number from 1 to 11, not {barns}"):
            make(mode="together", barns=barns)
    for mode in "classic", "hand":
        with pytest.raises(Malformed, match="barns is for another goal"):
            make(mode=mode, barns=3)


def test_a_gymnasium_episode_never_ends_before_its_first_step():
    env = in_gymnasium(mode="together", deck={SIX: 3, "pony": 1}, barns=1, seat=1)
    for seed in range(20):
        assert env.reset(seed=seed)[1]["action_mask"].any()
    with pytest.raises(Malformed, match="reached before seat 1 has a turn"):
        in_gymnasium(mode="together", deck={SIX: 3}, barns=1, seat=1).reset()


def test_openspiels_game_type_says_that_the_utilities_are_identical():
    identical = pyspiel.GameType.Utility.IDENTICAL
    registered = {each.short_name: each.utility for each in pyspiel.registered_games()}
    game = in_openspiel(mode="together", players=4, barns=5)
    assert game.get_type().utility == registered[game.get_type().short_name] == identical
    assert (game.min_utility(), game.max_utility(), game.utility_sum()) == (-1, 1, None)
    for again in pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game)):
        assert again.new_initial_state().position.barns == 5
    assert pyspiel.load_game("barnful_together").encoding.start.barns == 7
    with pytest.raises(Malformed, match="the players of avoid are rivals"):
        pyspiel.load_game("barnful_together(mode=avoid)")
