"""Random games for the tests of `strong` and of the coach."""

from collections import Counter
from random import Random

from barnful import Game, Record, bots
from barnful.rules import Deal, Grabs, Place, Reveal
from barnful.rules.cards import ALL_CARDS

RULES = [{"mode": "classic"}, {"mode": "avoid"}, {"mode": "avoid", "free_take": True}]


def random_start(seed, size=None):
    """Any goal, table and first seat, with the standard deck or with so many cards of any kinds."""
    rng = Random(seed)
    players = rng.randint(2, 5)
    deck = size and Counter(rng.choices(rng.sample(ALL_CARDS, rng.randint(3, 63)), k=size))
    return Game.new(players, first=rng.randrange(players), deck=deck, **rng.choice(RULES))


def played(start, seed, *names):
    """The seats take turns at the bots' names. Nobody grabs."""
    rng, game, moves, names = Random(seed), start, [], names or ["random"]
    while not game.over:
        if game.phase in ("place", "play"):
            choice = bots.get(names[game.turn % len(names)])(game, rng)
            moves.append(choice if game.hands else Place(choice))
        else:
            moves.append(Grabs() if game.card else (Deal if game.hands else Reveal)(game.unseen.draw(rng)))
        game = game.play(moves[-1])
    return Record(start.setup, tuple("ABCDE"[: start.players]), tuple(moves))


def choices(start, seed, bot="random"):
    """Each position of a game in which a card waits to be placed."""
    return [game for game in played(start, seed, bot).positions() if game.card]


def shares(end):
    return [(seat in end.winners) / len(end.winners) for seat in range(end.players)]
