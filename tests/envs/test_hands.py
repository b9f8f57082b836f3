"""The three frameworks with cards in hand: their own tests pass, and no seat learns a hidden card."""

import pickle
from collections import Counter
from random import Random

import gymnasium
import numpy as np
import pyspiel
import pytest
from gymnasium.utils.env_checker import check_env
from open_spiel.python.algorithms import evaluate_bots, ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot
from open_spiel.python.observation import make_observation
from pettingzoo.test import api_test, seed_test

import barnful.envs.gymnasium
import barnful.envs.openspiel
from barnful import Game, IllegalMove, Malformed
from barnful.envs import pettingzoo
from barnful.envs.encoding import Encoding, action_mask

pytestmark = pytest.mark.filterwarnings("ignore:Observation (space for each agent probably|is not a NumPy)")
each_mode = pytest.mark.parametrize(("mode", "players"), [("hand", 2), ("hand_avoid", 5), ("match", 3)])


@each_mode
def test_pettingzoos_and_gymnasiums_own_tests_pass(mode, players):
    api_test(pettingzoo.env(players, mode), num_cycles=60)
    seed_test(lambda: pettingzoo.env(players, mode), num_cycles=20)
    check_env(gymnasium.make("Barnful-v0", players=players, mode=mode).unwrapped)


@pytest.mark.slow
@each_mode
def test_openspiels_own_test_passes(mode, players):
    game = pyspiel.load_game("barnful_hands", {"mode": mode, "players": players})
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_an_observation_and_its_actions():
    encoding = Encoding(2, "match", deck={"pony": 4, "goat": 4, "duck": 2, "pony+duck": 2})
    game = encoding.start
    for card in "pony goat goat duck pony+duck goat pony goat pony duck".split():  # noqa: SIM905
        game = game.deal(card)
    assert np.flatnonzero(action_mask(game, 0)).tolist() == [0, 12, 15]
    assert not action_mask(game, 1).any()
    assert encoding.move(15) == ("pony+duck", 4)
    game = game.play(encoding.move(12)).deal("pony").play_card("duck", 1).deal("pony+duck")
    seen = {name: part.tolist() for name, part in encoding.parts(encoding.observe(game, 1)).items()}
    assert seen["hand"] == pytest.approx([0, 2 / 3, 0, 1 / 3])
    assert seen["animals"][0] == [0, 0, 0, 1, 0, 0]
    assert seen["lengths"] == pytest.approx([3 / 12, 1 / 12, 1 / 12, 1 / 12])
    assert (seen["unseen"], seen["pile"], seen["held"]) == ([3 / 4, 0, 0, 0], [0], [1, 1])


def test_in_gymnasium_a_card_that_is_not_held_changes_nothing_and_a_game_ends_by_the_rules():
    env = gymnasium.make("Barnful-v0", mode="hand_avoid", opponents="careful", seat=1)
    before, info = env.reset(seed=1)
    seen, reward, over, _, info = env.step(info["action_mask"].argmin())
    assert (reward, info["illegal_action"], (seen == before).all()) == (-1, True, True)
    while not over:
        _, reward, over, _, info = env.step(info["action_mask"].argmax())
    theirs, ours = env.unwrapped.game.scores
    assert (reward, ours > theirs) == (-1, True)


def positions(mode, players, every=9):
    state, rng = (
        pyspiel.load_game("barnful", {"mode": mode, "players": players}).new_initial_state(),
        Random(1),
    )
    while not state.is_terminal():
        state = state.child(rng.choice(state.legal_actions()))
        if len(state.history()) % every == 0:
            yield state


def shown_by_openspiel(state, seat):
    public = pyspiel.IIGObservationType(perfect_recall=True, private_info=pyspiel.PrivateInfoType.NONE)
    onlooker = make_observation(state.get_game(), public)
    holder = make_observation(
        state.get_game(), pyspiel.IIGObservationType(public_info=False, perfect_recall=False)
    )
    onlooker.set_from(state, seat)
    holder.set_from(state, seat)
    assert holder.string_from(state, seat).split() == sorted(state.position.hands[seat])
    return (
        (state.information_state_string(seat), state.information_state_tensor(seat)),
        (state.observation_string(seat), state.observation_tensor(seat)),
        (onlooker.string_from(state, seat), onlooker.tensor.tolist(), holder.tensor.tolist()),
        state.is_chance_node() or state.legal_actions(seat),
        state.resample_from_infostate(seat, lambda: 0.5).history(),
    )


def shown_by_the_others(game, seat):
    table = pettingzoo.raw_env(game.players, game.mode, render_mode="ansi")
    alone = barnful.envs.gymnasium.BarnfulEnv(game.players, game.mode, seat=seat, render_mode="ansi")
    table.game = alone.game = game
    shown = [table.observe(f"player_{seat}"), table.render(), alone.render(), alone.action_masks()]
    if game.phase == "play" and game.turn == seat:
        shown.append(alone.step(alone.action_masks().argmin()))
    return pickle.dumps(shown)


@each_mode
def test_games_that_differ_only_in_hidden_cards_look_the_same(mode, players):
    rng, differed = Random(1), 0
    for number, state in enumerate(positions(mode, players)):
        seat = state.position.turn if number % 2 and not state.is_terminal() else number % players
        twin = state.resample_from_infostate(seat, rng.random)
        assert twin.position.view(seat) == state.position.view(seat)
        assert shown_by_openspiel(twin, seat) == shown_by_openspiel(state, seat)
        assert shown_by_the_others(twin.position, seat) == shown_by_the_others(state.position, seat)
        differed += twin.position.hands != state.position.hands
    assert differed > 7


def after(*actions):
    state = pyspiel.load_game("barnful_hands").new_initial_state()
    for action in actions:
        state.apply_action(state.string_to_action(action if " " in action else f"deal {action}"))
    return state


def test_an_information_state_recalls_what_the_observation_forgets():
    deal = ("pony", "duck", "goat", "duck", "mouse", "duck")
    rest = ("rabbit", "duck in stall 3", "pony")
    one = after(*deal, "pony in stall 1", *rest, "goat in stall 2")
    other = after(*deal, "goat in stall 2", *rest, "pony in stall 1")
    assert one.information_state_string(1).startswith("seat 1: 0 gets ?, 1 gets duck, 0 gets ?")
    for seat in 0, 1:
        assert one.observation_tensor(seat) == other.observation_tensor(seat)
        assert one.information_state_string(seat) != other.information_state_string(seat)
        assert one.information_state_tensor(seat) != other.information_state_tensor(seat)
    assert pickle.loads(pickle.dumps(one)).information_state_string(0) == one.information_state_string(0)
    with pytest.raises(IllegalMove, match="holds no duck"):
        after(*deal).apply_action(12)


def test_resampled_hands_follow_the_unseen_cards():
    state, rng = after("pony", "duck", "pony", "duck", "pony", "duck", "pony in stall 1", "pony"), Random(1)
    twins = [state.resample_from_infostate(1, rng.random) for _ in range(400)]
    held = Counter(card for twin in twins for card in twin.position.hands[0])
    for card, unseen in ("pony", 6), ("duck", 4), ("goat", 7), ("pony+rabbit", 1):
        assert held[card] / 1200 == pytest.approx(unseen / 48, abs=0.03)


def test_each_registered_game_says_what_it_is():
    kinds = pyspiel.GameType.Information
    registered = {each.short_name: each.information for each in pyspiel.registered_games()}
    assert (registered["barnful"], registered["barnful_hands"]) == (
        kinds.PERFECT_INFORMATION,
        kinds.IMPERFECT_INFORMATION,
    )
    game = pyspiel.load_game("barnful(mode=match)")
    assert game.get_type().information == kinds.IMPERFECT_INFORMATION
    assert pyspiel.load_game(str(game)).encoding.start == Game.new(mode="match")
    with pytest.raises(Malformed, match="nobody holds cards in avoid"):
        pyspiel.load_game("barnful_hands(mode=avoid)")


@each_mode
def test_the_stock_ismcts_bot_plays_a_game_to_its_end(mode, players, tmp_path):
    (deck := tmp_path / "deck.json").write_text('{"pony+goat": 6, "rabbit+duck": 5, "chicken+mouse": 5}')
    game = pyspiel.load_game("barnful_hands", {"mode": mode, "players": players, "deck": str(deck)})
    state, rng = game.new_initial_state(), np.random.RandomState(1)
    search = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 2, 8, random_state=rng)
    search.restart_at = lambda state: None  # `evaluate_bots` calls it, and this bot lacks it.
    others = [UniformRandomBot(seat, rng) for seat in range(1, players)]
    returns = evaluate_bots.evaluate_bots(state, [search, *others], rng)
    assert state.position.over
    assert returns[state.position.winners[0]] == max(returns)
