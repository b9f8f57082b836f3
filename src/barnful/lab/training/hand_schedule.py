"""How the networks for the modes with hands are trained: one for two players, and from it one for more."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from barnful.bots.strong.hand_features import features_of
from barnful.bots.strong.hand_turns import Plays
from barnful.bots.strong.network import Network
from barnful.bots.strong.positions import Array
from barnful.lab.hand_games import Games, shuffled
from barnful.lab.training.decks import unusual_deck
from barnful.lab.training.hand_games import practise
from barnful.lab.training.learning import Adam, Memory, backward, blank
from barnful.rules import STANDARD_DECK, Deck, Setup, Variant, short_deck

ROUNDS_FOR_TWO, ROUNDS_FOR_MANY = 1200, 360
CARDS_PER_ROUND = 256 * len(STANDARD_DECK)
STEPS_PER_ROUND = 32
BATCH = 512
MEMORY = 100_000
RATE = 0.002
WARM_UP_ROUNDS = 10
SHORT_SHARE, UNUSUAL_SHARE = 0.06, 0.08  # Of the rounds.
SELF_PLAY_SHARE = 0.3  # So that it does not count on the habits of `careful` alone.
LARGEST_ERROR = 12  # In cards. The long rows of an odd deck would otherwise drown out all else.


def train_variant(variant: Variant, effort: float, seed: int) -> tuple[Network, Network]:
    """From scratch, for two players and for more. An effort of 1 is what the shipped ones had."""
    rng = np.random.default_rng(seed)
    two = train(untrained(variant, rng), variant, [2], max(round(ROUNDS_FOR_TWO * effort), 1), rng)
    return two, train(two, variant, [3, 4, 5], max(round(ROUNDS_FOR_MANY * effort), 1), rng)


def untrained(variant: Variant, rng: np.random.Generator) -> Network:
    """A network that adds nothing to what `careful` sees."""
    setup = Setup(mode=variant.name)
    turns = Games(setup, shuffled(setup, 1, rng)).turns()
    plays = Plays.of(turns.rows, turns.hand)
    return blank(len(features_of(turns, plays, turns.replies(plays))), 1, rng)


def train(
    start: Network, variant: Variant, players: Sequence[int], rounds: int, rng: np.random.Generator
) -> Network:
    learner, memory = Adam(start), Memory(MEMORY)
    for done in range(rounds):
        setup = _setup(variant, players[done % len(players)], rng)
        seats = range(setup.players) if rng.random() < SELF_PLAY_SHARE else [int(rng.integers(setup.players))]
        cards = CARDS_PER_ROUND if setup.deck is STANDARD_DECK else CARDS_PER_ROUND // 2
        games = Games(setup, shuffled(setup, cards // len(setup.deck) // len(seats), rng))
        memory.add(practise(learner.network, games, seats, rng))
        rate = RATE * min((done + 1) / WARM_UP_ROUNDS, 1) * (1 - done / rounds)
        for _ in range(STEPS_PER_ROUND):
            learner.step(gradients(learner.network, memory.sample(BATCH, rng)), rate)
    return learner.network


def gradients(network: Network, examples: Array) -> list[Array]:
    """The slope of half the mean squared error. The last row of the examples is the target."""
    *inputs, outputs = network.layers(examples[:-1])
    error = (outputs - examples[-1]).clip(-LARGEST_ERROR, LARGEST_ERROR)
    return backward(network, inputs, error / examples.shape[1])


def _setup(variant: Variant, players: int, rng: np.random.Generator) -> Setup:
    with_deck, kind = partial(Setup, players, variant.name), rng.random()
    deck: Deck = short_deck(STANDARD_DECK) if kind < SHORT_SHARE else STANDARD_DECK
    if kind > 1 - UNUSUAL_SHARE:
        while len(deck := unusual_deck(rng)) < with_deck().opening_deal:
            pass
    return with_deck(deck=deck)
