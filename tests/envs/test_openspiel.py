import copy
import gc
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import evaluate_bots, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import barnful.envs.openspiel  # noqa: F401
from barnful import IllegalMove


@pytest.mark.parametrize(
    "name", ["barnful", "barnful(players=3,mode=avoid)", "barnful(players=5,mode=avoid,free_take=True)"]
)
def test_openspiels_own_test_passes(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=2, serialize=True, verbose=False)


def test_chance_follows_the_unseen_cards(tmp_path):
    (tmp_path / "deck.json").write_text('{"pony": 1, "goat": 1, "duck": 3}')
    state = pyspiel.load_game("barnful", {"deck": str(tmp_path / "deck.json")}).new_initial_state()
    assert state.action_to_string(1) == "reveal goat"
    state.apply_action(1)
    state.apply_action(0)
    assert state.chance_outcomes() == [(0, 0.25), (2, 0.75)]


def test_an_illegal_action_raises_and_a_clone_goes_its_own_way():
    state = pyspiel.load_game("barnful").new_initial_state()
    for action in 0, 0, 0:
        state.apply_action(action)
    assert state.legal_actions() == [1, 2, 3]
    with pytest.raises(IllegalMove):
        state.apply_action(0)
    assert state.child(1).is_chance_node()
    assert state.history() == [0, 0, 0]
    assert state.current_player() == 1


def test_games_and_states_survive_pickling():
    game = pickle.loads(pickle.dumps(pyspiel.load_game("barnful(players=3)")))
    state = game.new_initial_state().child(2)
    assert pickle.loads(pickle.dumps(state)).position == state.position
    assert state.position.players == 3


def test_openspiels_learning_environment_sees_the_shared_encoding():
    env = rl_environment.Environment("barnful")
    seen = env.reset().observations["info_state"][0]
    assert seen == env.game.encoding.observe(env.get_state.position, 0).tolist()


def test_the_stock_mcts_bot_plays_a_game_to_its_end():
    game, rng = pyspiel.load_game("barnful"), np.random.RandomState(1)
    search = mcts.MCTSBot(game, 2, 8, mcts.RandomRolloutEvaluator(1, rng), random_state=rng)
    state = game.new_initial_state()
    returns = evaluate_bots.evaluate_bots(state, [search, UniformRandomBot(1, rng)], rng)
    assert state.position.over
    assert returns[state.position.winners[0]] == max(returns) == -min(returns)


def test_a_pickled_state_brings_its_deck_along_whatever_the_files_name(tmp_path):
    file = tmp_path / "Mia, Tom (a=b).json"
    file.write_text('{"pony": 2, "goat": 1}')
    state = pyspiel.load_game("barnful", {"deck": str(file)}).new_initial_state().child(0).child(3)
    pickled = pickle.dumps(state)
    file.unlink()
    for back in pickle.loads(pickled), copy.deepcopy(state):
        gc.collect()  # The game is only the state's now.
        assert (back.position, back.history()) == (state.position, [0, 3])
        assert back.child(1).position == state.child(1).position
        assert back.observation_tensor(0) == state.observation_tensor(0)


@pytest.mark.parametrize(
    "name",
    [
        "Mia, Tom.json", "a=b.json", "deck (2).json", "half).json", "(half", "[a]|{b}.json", " two  spaces ",
        "Hühner 🐔.json", "Größe, さくら.json", "50%2C.json", "50%2C,.json", "two\nlines",
        "12", "1-2", "True",
    ],
)  # fmt: skip
@pytest.mark.parametrize("mode", ["classic", "hand", "together"])
def test_openspiels_own_serialisation_keeps_any_path_of_a_deck(name, mode, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text('{"pony+goat+rabbit": 4, "duck+chicken+mouse": 3}')
    game = pyspiel.load_game("barnful", {"deck": name, "mode": mode})
    state = game.new_initial_state().child(1)
    game_again, state_again = pyspiel.deserialize_game_and_state(
        pyspiel.serialize_game_and_state(game, state)
    )
    assert (state_again.position, state_again.history()) == (state.position, [1])
    for again in (
        game_again,
        pyspiel.load_game(str(game)),
        pyspiel.load_game("barnful", game.get_parameters()),
    ):
        assert (str(again), again.encoding.start) == (str(game), game.encoding.start)
    assert len(game.encoding.start.unseen) == 7


def test_the_listed_defaults_load_the_default_game():
    game = pyspiel.load_game("barnful")
    assert str(pyspiel.load_game("barnful", game.get_type().parameter_specification)) == str(game)
