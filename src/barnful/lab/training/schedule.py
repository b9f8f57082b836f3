"""Which networks are trained, for how long, and from which start."""

from typing import NamedTuple

import numpy as np

from barnful.bots.strong.network import FAMILIES, Family, Network
from barnful.bots.strong.positions import Array
from barnful.lab.training.decks import unusual_deck
from barnful.lab.training.learning import Adam, Memory, gradients, untrained
from barnful.lab.training.selfplay import Examples, play
from barnful.rules import STANDARD_DECK, Game

CARDS_PER_ROUND = 32 * len(STANDARD_DECK)
STEPS_PER_ROUND = 28
BATCH = 256
MEMORY = 100 * CARDS_PER_ROUND
RATE = 0.006
WARM_UP_ROUNDS = 10


class Course(NamedTuple):
    family: Family
    players: int
    rounds: int
    unusual: float  # The share of rounds that are played with an unusual deck.


# In this order, because each network starts from the one before it of the same family.
COURSES = (
    Course("classic", 2, 4800, 0.15),
    *(Course("classic", players, 400, 0.3) for players in (3, 4, 5)),
    Course("free_take", 2, 800, 0.25),
    *(Course("free_take", players, 300, 0.3) for players in (3, 4, 5)),
    Course("avoid", 2, 500, 0.3),
    *(Course("avoid", players, 300, 0.3) for players in (3, 4, 5)),
)


def train_family(family: Family, effort: float, seed: int) -> dict[int, Network]:
    """A family's networks from scratch, by number of players. An effort of 1 is what the shipped ones had."""
    rng = np.random.default_rng(seed)
    latest, networks = untrained(rng), {}
    for course in COURSES:
        if course.family == family:
            shortened = course._replace(rounds=max(round(course.rounds * effort), 1))
            latest = networks[course.players] = train(latest, shortened, rng)
    return networks


def train(start: Network, course: Course, rng: np.random.Generator) -> Network:
    """Take turns at playing a round of games and at learning from the latest rounds."""
    learner, memory = Adam(start), Memory(MEMORY)
    variant, free_take = next(rules for rules, family in FAMILIES.items() if family == course.family)
    for done in range(course.rounds):
        deck, cards = STANDARD_DECK, CARDS_PER_ROUND
        if rng.random() < course.unusual:
            deck, cards = unusual_deck(rng), CARDS_PER_ROUND // 2
        game = Game.new(course.players, variant.name, free_take=free_take, deck=deck)
        memory.add(np.vstack(play(learner.network, game, cards // len(deck), rng)).T)
        rate = RATE * min((done + 1) / WARM_UP_ROUNDS, 1) * (1 - done / course.rounds)
        for _ in range(STEPS_PER_ROUND):
            examples = _examples(memory.sample(BATCH, rng), course.players)
            learner.step(gradients(learner.network, examples), rate)
    return learner.network


def _examples(columns: Array, players: int) -> Examples:
    features, leads, stake, chances = np.split(columns, [-2 * players - 1, -players - 1, -players])
    return Examples(features, leads.copy(), stake[0], chances.copy())
