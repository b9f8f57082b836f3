import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barnful import ANIMALS, STANDARD_DECK, Card, Deck, Game, IllegalMove, Malformed
from barnful.rules import STALLS
from barnful.rules.cards import ALL_CARDS
from tests.positions import NEEDS_A_MOUSE, position


def test_the_standard_deck_has_the_counts_of_the_box():
    assert Counter(len(card.animals) for card in STANDARD_DECK) == {1: 42, 2: 6, 3: 4}
    for animal in ANIMALS:
        assert Counter(len(c.animals) for c in STANDARD_DECK if animal in c.animals) == {1: 7, 2: 2, 3: 2}


def test_the_rulebooks_three_examples_follow_each_other_on_one_table():
    game = position(["pony", "rabbit+chicken+mouse"], ["mouse"], ["rabbit"], ["rabbit"], players=3)
    game = game.reveal("rabbit")
    assert game.legal_stalls == (2,)
    game = game.place(2).reveal("pony+rabbit")
    assert game.legal_stalls == (2, 3, 4)
    game = game.place(3).reveal("goat+rabbit+duck")
    assert game.legal_stalls == (1, 2, 3, 4)
    game = game.place(1)
    assert (game.scores, game.stalls[0]) == ((0, 3, 0), ())


def test_a_move_leaves_the_old_game_as_it_was():
    game = Game.new()
    game.reveal("pony").place(1)
    assert game == Game.new()
    with pytest.raises(AttributeError):
        game.card = "duck"


def test_a_game_survives_pickling_and_can_be_a_key():
    game = position(NEEDS_A_MOUSE).reveal("duck")
    assert {game: "found"}[pickle.loads(pickle.dumps(game))] == "found"


def test_a_card_is_the_same_in_any_case_order_and_language():
    assert Card(" Hase + PONY ") is Card("pony+rabbit")


def test_avoid_forbids_needless_filling_unless_free_take_lifts_the_ban():
    assert position(NEEDS_A_MOUSE, mode="avoid").reveal("mouse").legal_stalls == (2, 3, 4)
    assert position(NEEDS_A_MOUSE, mode="avoid", free_take=True).reveal("mouse").legal_stalls == STALLS


def test_in_race_nothing_is_placed_before_the_grabs_are_judged():
    game = Game.new(mode="race").reveal("pony")
    assert (game.phase, game.legal_stalls) == ("grab", ())
    with pytest.raises(IllegalMove, match="grabs come first"):
        game.place(1)
    assert game.grab().place(1).turn == 1


@pytest.mark.parametrize(
    ("move", "error", "cause"),
    [
        (lambda game: game.place(1), IllegalMove, "revealed first"),
        (lambda game: game.reveal("pony").reveal("goat"), IllegalMove, "placed first"),
        (lambda game: game.reveal("pony+goat"), IllegalMove, r"no pony\+goat left"),
        (lambda game: game.reveal("pony").grab(), IllegalMove, "no grabbing in classic"),
        (lambda game: game.reveal("cow"), Malformed, "unknown animal 'cow'"),
        (lambda game: game.reveal("pony").place(0), Malformed, "from 1 to 4"),
        (lambda game: game.reveal("pony").place(True), Malformed, "from 1 to 4"),
        (lambda game: Game.new(players=6), Malformed, "2 to 5 players"),
        (lambda game: Game.new(first=2), Malformed, "seat from 0 to 1"),
        (lambda game: Game.new(mode="race", free_take=True), Malformed, "house rule of avoid"),
        (lambda game: Game.new(deck={"pony": 201}), Malformed, "1 to 200 cards"),
    ],
)
def test_a_refusal_tells_malformed_from_illegal_and_names_the_cause(move, error, cause):
    with pytest.raises(error, match=cause):
        move(Game.new())


decks = st.just(STANDARD_DECK) | st.dictionaries(
    st.sampled_from(ALL_CARDS), st.integers(1, 6), min_size=1, max_size=12
).map(Deck.from_counts)


def random_positions(game, rng):
    while not game.over:
        if game.phase == "draw":
            game = game.reveal(game.unseen.draw(rng))
        elif game.phase == "grab":
            grabbers = rng.choice((0, 0, 1, 1, 2))
            game = game.grab(
                zip(rng.sample(range(game.players), grabbers), rng.sample(STALLS, grabbers), strict=True)
            )
        else:
            game = game.place(rng.choice(game.legal_stalls))
        yield game


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    st.integers(0, 2**32),
    st.integers(2, 5),
    st.sampled_from(("classic", "avoid", "race")),
    st.booleans(),
    decks,
)
def test_random_games_keep_every_card_a_legal_stall_and_no_full_row(seed, players, mode, free, deck):
    start = Game.new(players, mode, seed % players, free and mode == "avoid", deck)
    for game in random_positions(start, Random(seed)):
        places = [game.unseen, [game.card] if game.card else [], game.penalties, *game.stalls, *game.won]
        assert Counter(card for place in places for card in place) == deck.counts()
        for cards in game.stalls:
            assert {animal for card in cards for animal in card.animals} != set(ANIMALS)
        if game.card:
            assert (game.grab() if game.phase == "grab" and mode == "race" else game).legal_stalls
    assert game.winners
    assert game.card_no == len(deck)
