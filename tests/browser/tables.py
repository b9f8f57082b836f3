"""Links to tables in a chosen position."""

from collections import Counter
from dataclasses import replace
from random import Random

from barnful import Game, bots
from barnful.rules import Card, Deal, Grabs, Place, Play, Reveal
from barnful.server.tokens import host_link, new_token
from tests.browser.editions import StaticEdition
from tests.harness import opened, seed_table

ALL_BUT_THE_MOUSE = ["pony+goat+rabbit", "duck+chicken"]
ALL_SIX = "pony+goat+rabbit+duck+chicken+mouse"
ROWS_OF_25_AND_7 = [("pony", stall) for stall in (1, 2, 3, 4, *[1] * 23, *[2] * 6)] + [("goat", 1)]


def link_to(
    server, placings=(), then=(), mode="classic", seats=(None, None), pace=0, showing=None, **settings
):
    """A table after the (card, stall) placings, with `showing` open and the cards `then` in the pile."""
    deck = Counter([*(card for card, _ in placings), *then, *([showing] if showing else [])])
    moves = []
    for card, stall in placings:
        moves += [Reveal(Card(card)), *([Grabs()] if mode == "race" else []), Place(stall)]
    moves += [Reveal(Card(showing))] if showing else []
    return _link(server, moves, mode=mode, seats=seats, deck=deck, pace=pace, **settings)


def in_stall(number, cards):
    return [(card, number) for card in cards]


def played(server, cards, mode="classic", seats=(None, None), seed=1, reveal=False, **settings):
    """A table on the standard deck after so many cards, placed as `greedy` would."""
    game, rng, moves = Game.new(len(seats), mode), Random(seed), []
    while game.phase != "over" and (game.card or game.phase == "deal" or game.card_no < cards):
        if game.phase in ("draw", "deal"):
            moves.append((Deal if game.hands else Reveal)(game.unseen.draw(rng)))
        elif game.hands:
            moves.append(Play(*bots.get("greedy")(game, rng)))
        else:
            moves.append(Grabs() if game.phase == "grab" else Place(bots.get("greedy")(game, rng)))
        game = game.play(moves[-1])
    moves += [Reveal(game.unseen.draw(rng))] if reveal else []
    return _link(server, moves, mode=mode, seats=seats, **{"pace": 0, **settings})


def dealt(server, mode, cards, stalls=(), seats=(None, None), then=("duck",), pace=0, **settings):
    """Cards are dealt in this order, and the oldest card has been played to each of the `stalls`."""
    deck = Counter([*cards, *then])
    game, moves, cards, stalls = Game.new(len(seats), mode, deck=deck), [], list(cards), list(stalls)
    while stalls or game.phase == "deal":
        is_deal = game.phase == "deal"
        moves.append(Deal(Card(cards.pop(0))) if is_deal else Play(game.hands[game.turn][0], stalls.pop(0)))
        game = game.play(moves[-1])
    return _link(server, moves, mode=mode, seats=seats, deck=deck, pace=pace, **settings)


def ended(server, scores, mode="classic", pace=0):
    """A finished game with these scores, each 0 or more than 1. Each seat takes one row, in turn."""
    players, placings = len(scores), []

    def pass_turn_to(seat, before):
        while (len(placings) + before) % players != seat:
            placings.append(("pony", 4))

    placings += [("pony", stall) for stall in (1, 2, 3, 4)]  # From now on, a pony may go anywhere.
    for seat, score in enumerate(scores):
        if score:
            pass_turn_to(seat, before=score - 2)
            placings += in_stall(1, ["pony"] * (score - 2) + ["goat+rabbit+duck+chicken+mouse", "pony"])
    return link_to(server, placings, mode=mode, seats=[None] * players, pace=pace, free_take=mode == "avoid")


def _link(server, moves, **table):
    if isinstance(server, StaticEdition):
        return server.seed([_with_ids(opened(None, **table, host=server.key)), *moves])["url"]
    token = new_token()
    log = [_with_ids(opened(token, **table)), *moves]
    return host_link(server.url, seed_table(server.database, log), token)


def _with_ids(opening):
    """The people's seats hold the ids that `families.knowing` gives to its children."""
    seats = (seat if seat.bot else replace(seat, person=f"{seat.picture}-1") for seat in opening.seats)
    return replace(opening, seats=tuple(seats))
