import pytest
from pettingzoo.test import api_test, render_test, seed_test

from barnful import IllegalMove
from barnful.envs.pettingzoo import env, raw_env

# PettingZoo exempts its own classic games by name from these remarks on observations with a mask.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (space for each agent probably|is not a NumPy)")


@pytest.mark.parametrize("mode", ["classic", "avoid"])
@pytest.mark.parametrize("players", [2, 3, 5])
def test_pettingzoos_own_tests_pass(players, mode):
    api_test(env(players, mode), num_cycles=100)
    seed_test(lambda: env(players=players, mode=mode), num_cycles=60)


def test_the_table_is_rendered_as_text(capsys):
    render_test(env)
    assert "Stall 4" in capsys.readouterr().out
    game = env(render_mode="ansi")
    game.reset(seed=1)
    assert "Pile: 51" in game.render()


def test_the_winner_of_the_rules_gets_the_reward():
    game = env(3, "avoid", first=1)
    game.reset(seed=4)
    assert game.agent_selection == "player_1"
    earned = {}
    for agent in game.agent_iter():
        seen, earned[agent], terminated, _, _ = game.last()
        game.step(None if terminated else seen["action_mask"].argmax())
    [winner] = game.unwrapped.game.winners
    assert earned == {f"player_{seat}": 1 if seat == winner else -0.5 for seat in range(3)}


def second_pony(make):
    game = make(deck={"pony": 4})
    game.reset(seed=1)
    game.step(0)
    return game


def test_an_illegal_action_ends_the_wrapped_game_and_costs_its_agent():
    game = second_pony(env)
    game.step(0)
    assert all(game.terminations.values())
    assert game.rewards == {"player_0": 0, "player_1": -1}


def test_an_illegal_action_raises_in_the_raw_game():
    with pytest.raises(IllegalMove, match="already has the pony"):
        second_pony(raw_env).step(0)
