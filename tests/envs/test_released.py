"""What the frameworks show in `classic` and `avoid` is what was released, byte for byte."""

from hashlib import sha256
from pathlib import Path
from random import Random

import gymnasium
import pyspiel
import pytest

import barnful.envs.gymnasium
import barnful.envs.openspiel  # noqa: F401
from barnful.envs import pettingzoo


def pettingzoo_game(rules, rng):
    env = pettingzoo.env(**rules, render_mode="ansi")
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, reward, over, _, info = env.last()
        yield agent, seen["observation"].tolist(), seen["action_mask"].tolist(), reward, info, env.render()
        env.step(None if over else rng.choice(seen["action_mask"].nonzero()[0].tolist()))


def gymnasium_game(rules, rng):
    env, over = gymnasium.make("Barnful-v0", **rules, render_mode="ansi"), False
    yield int(env.action_space.n), env.reset(seed=1)[0].tolist()
    while not over:
        seen, reward, over, _, info = env.step(rng.randrange(4))
        yield seen.tolist(), reward, info["action_mask"].tolist(), info["illegal_action"], env.render()


def openspiel_game(rules, rng):
    game = pyspiel.load_game("barnful", rules)
    state, kind = game.new_initial_state(), game.get_type()
    yield str(game), game.num_distinct_actions(), game.max_game_length(), kind.information.name
    released = ("deck", "free_take", "mode", "players")
    yield (
        kind.provides_information_state_tensor,
        [(name, kind.parameter_specification[name]) for name in released],
    )
    while not state.is_terminal():
        yield [(action, state.action_to_string(action)) for action in state.legal_actions()]
        state.apply_action(rng.choice(state.legal_actions()))
        yield state.observation_tensor(1), state.observation_string(1), state.information_state_string(1)
    yield str(state), state.returns()


def digest(game):
    rng, rules = Random(1), ({"players": 2, "mode": "classic"}, {"players": 3, "mode": "avoid"})
    return sha256(repr([list(game(each, rng)) for each in rules]).encode()).hexdigest()[:16]


# The digests come from this file, run on commit bccfb4c.
@pytest.mark.parametrize(
    ("game", "released"),
    [
        (pettingzoo_game, "81b83e0fd11830fa"),
        (gymnasium_game, "a6e7fcb7a72dee29"),
        (openspiel_game, "20c2e4c518b0c0c2"),
    ],
)
def test_whole_games_are_unchanged(game, released):
    assert digest(game) == released


# Commit 6caea7e wrote these files, with `serialize_game_and_state` after 17 actions.
@pytest.mark.parametrize("mode", ["classic", "match"])
def test_a_state_that_a_release_serialised_plays_on(mode):
    text = (Path(__file__).parent / "serialised" / f"{mode}.txt").read_text()
    game, stored = pyspiel.deserialize_game_and_state(text)
    replayed = game.new_initial_state()
    for action in stored.history():
        replayed.apply_action(action)
    assert len(stored.history()) == 17
    while not replayed.is_terminal():
        assert stored.position == replayed.position
        assert stored.observation_tensor(0) == replayed.observation_tensor(0)
        stored, replayed = (state.child(state.legal_actions()[0]) for state in (stored, replayed))
    assert stored.returns() == replayed.returns()
