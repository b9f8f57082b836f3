"""The modes with hands."""

from collections import Counter
from random import Random

import pytest

from barnful import ANIMALS, STANDARD_DECK, Game, IllegalMove, Malformed

WITH_HANDS = ("hand", "hand_avoid", "match")


def dealt(game, pile):
    while game.phase == "deal":
        game, pile = game.deal(pile[0]), pile[1:]
    return game, pile


def shuffled(seed):
    return Random(seed).sample(STANDARD_DECK.cards, len(STANDARD_DECK))


def positions(mode, players, seed):
    game, rng = Game.new(players, mode, first=seed % players), Random(seed)
    while not game.over:
        yield game
        if game.phase == "deal":
            game = game.deal(game.unseen.draw(rng))
        else:
            card, stalls = rng.choice(list(game.plays.items()))
            game = game.play_card(card, rng.choice(stalls))
    yield game


def perft(game, pile, depth):
    """How many ways there are to make so many plays, and how many cards they win in all."""
    game, pile = dealt(game, pile)
    if not depth:
        return 1, sum(game.scores)
    plays = [(card, stall) for card, stalls in game.plays.items() for stall in stalls]
    return tuple(
        map(sum, zip(*(perft(game.play_card(*play), pile, depth - 1) for play in plays), strict=True))
    )


def perft_by_the_book(matches, rows, hands, pile, depth, won=0):
    """The same from the rulebook's sentences, on plain lists. The player on turn has the first hand."""
    if not depth:
        return 1, won
    counts = []
    for card in set(hands[0]):
        animals, hand = set(card.split("+")), list(hands[0])
        hand.remove(card)
        shown = [set("+".join(row[-1:] if matches else row).split("+")) for row in rows]
        good = [at for at in range(4) if (animals & shown[at] if matches else animals - shown[at])]
        for at in good or range(4):
            row = [*rows[at], card]
            if matches:
                left = [card] if not good or len(row) == 6 else row
            else:
                left = [] if shown[at] | animals >= set(ANIMALS) else row
            after, passed = [*rows[:at], left, *rows[at + 1 :]], [*hands[1:], hand + pile[:1]]
            counts.append(
                perft_by_the_book(matches, after, passed, pile[1:], depth - 1, won + len(row) - len(left))
            )
    return tuple(map(sum, zip(*counts, strict=True)))


@pytest.mark.parametrize(
    ("mode", "players", "plays_before", "depth", "counts"),
    [
        ("hand", 2, 0, 3, (1476, 0)),
        ("hand", 3, 14, 4, (1340, 3722)),
        ("hand_avoid", 2, 47, 5, (350, 12822)),
        ("match", 2, 0, 5, (3912, 15008)),
        ("match", 5, 15, 5, (2110, 31343)),
    ],
)
def test_perft_from_a_fixed_deal(mode, players, plays_before, depth, counts):
    game, pile = dealt(Game.new(players, mode), shuffled(1))
    for turn in range(plays_before):
        card, stalls = min(game.plays.items())
        game, pile = dealt(game.play_card(card, stalls[turn % len(stalls)]), pile)
    hands = [*game.hands[game.turn :], *game.hands[: game.turn]]
    by_the_book = perft_by_the_book(mode == "match", game.stalls, hands, pile, depth, sum(game.scores))
    assert perft(game, pile, depth) == by_the_book == counts


@pytest.mark.parametrize("players", [2, 3, 5])
@pytest.mark.parametrize("mode", WITH_HANDS)
def test_every_card_is_somewhere_and_a_view_knows_all_but_the_other_hands(mode, players):
    rng = Random(0)
    for game in positions(mode, players, seed=players + 1):
        piles = (game.unseen, *game.hands, *game.stalls, *game.won)
        assert Counter(card for cards in piles for card in cards) == STANDARD_DECK.counts()
        assert game.hand_sizes == tuple(map(len, game.hands))
        for seat in (None, *range(players)):
            view = game.view(seat)
            public = ("phase", "turn", "left", "card_no", "hand_sizes", "over", "winners")
            assert [getattr(view, fact) for fact in public] == [getattr(game, fact) for fact in public]
            assert view.hand == (() if seat is None else game.hands[seat])
            assert len(view.unseen) == game.left + sum(game.hand_sizes) - len(view.hand)
            assert view.sample(rng).view(seat) == view == view.view(seat)
    assert not any(game.hands)


def test_a_sample_deals_other_hands_and_a_view_cannot_be_widened():
    game, _ = dealt(Game.new(3, "hand"), shuffled(2))
    view = game.view(0)
    assert len({view.sample(Random(seed)).hands for seed in range(5)}) == 5
    assert view.view(1).hands == ((), (), ())


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda game: game.play_card("mouse", 1), "seat 0 holds no mouse"),
        (lambda game: game.play_card("duck", 1), "stall 1 ends in pony, which shares no animal with duck"),
        (lambda game: game.deal("mouse"), "a card must be played from the hand first"),
        (lambda game: game.play_card("duck", 2).play_card("goat", 3), "a card must be dealt first"),
        (lambda game: game.play_card("duck", 2).deal("pony+mouse"), r"no pony\+mouse left"),
        (lambda game: game.reveal("mouse"), "in match cards are dealt and played from the hand"),
        (lambda game: game.place(1), "in match cards are dealt and played from the hand"),
        (lambda game: game.grab(), "no grabbing in match"),
        (lambda game: game.finish().play_card("duck", 2), "the game is over"),
        (lambda _: Game.new().deal("pony"), "nobody holds cards in classic"),
        (lambda _: Game.new().play_card("pony", 1), "nobody holds cards in classic"),
    ],
)
def test_a_wrong_move_names_its_cause(move, cause):
    game, _ = dealt(Game.new(mode="match"), ["pony", "duck", "goat", "rabbit", *["duck", "goat"] * 3])
    with pytest.raises(IllegalMove, match=cause):
        move(game)


@pytest.mark.parametrize(("mode", "needed"), [("hand", 9), ("match", 13)])
def test_a_deck_must_last_for_the_deal(mode, needed):
    assert dealt(Game.new(3, mode, deck={"pony": needed}), ["pony"] * needed)[0].left == 0
    with pytest.raises(Malformed, match=f"dealing {needed} cards, but the deck has only {needed - 1}"):
        Game.new(3, mode, deck={"pony": needed - 1})
