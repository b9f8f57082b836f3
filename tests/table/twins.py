"""Pairs of games that differ only in cards that seat 0 cannot see."""

from random import Random

from barnful.rules import Deal, Deck, Game, Play
from barnful.rules.cards import ALL_CARDS

# Each card once and none with one animal, so that a card's name can only mean that card.
DECK = {str(card): 1 for card in ALL_CARDS if len(card.animals) in (2, 3)}


def twins(mode, players, plays, seed):
    """Two lists of moves, and the cards that seat 0 has seen in both."""
    rng, moves, held = Random(seed), [], []
    game = Game.new(players, mode, deck=Deck.from_counts(DECK))
    while game.phase == "deal" or game.card_no < plays:
        if game.phase == "deal":
            move = Deal(game.unseen.draw(rng))
            held += [len(moves)] if game.receiver else []
        else:
            card = rng.choice(list(game.plays))
            move = Play(card, rng.choice(game.plays[card]))
        game = game.play(move)
        moves.append(move)
    unseen = game.view(0).unseen.cards
    secret = [at for at in held if moves[at].card in unseen]
    others = list(moves)
    for at, card in zip(secret, rng.sample(game.unseen.cards, len(secret)), strict=True):
        others[at] = Deal(card)
    assert secret
    return moves, others, set(DECK) - set(unseen)


def cards_named(text):
    return {
        word for word in "".join(c if c.isalpha() or c == "+" else " " for c in text).split() if word in DECK
    }
