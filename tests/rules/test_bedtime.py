"""Short decks, and games that are finished early."""

import json
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barnful import ANIMALS, STANDARD_DECK, Deck, Game, IllegalMove, Record, RecordError
from barnful.rules import MODES, short_deck
from barnful.rules.cards import ALL_CARDS

ALL_SIX = "+".join(ANIMALS)


def animals(deck):
    return Counter(animal for card in deck for animal in card.animals)


def test_the_short_deck_is_a_fair_half_of_the_standard_one():
    short = short_deck(STANDARD_DECK)
    assert (len(short), animals(short)) == (24, dict.fromkeys(ANIMALS, 5))
    assert Counter(short) <= Counter(STANDARD_DECK)
    assert Counter(len(card.animals) for card in short) == {1: 19, 2: 4, 3: 1}


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.dictionaries(st.sampled_from(ALL_CARDS), st.integers(1, 12), min_size=1, max_size=12))
def test_any_deck_has_a_short_one_with_every_animal_equally_often(counts):
    deck = Deck.from_counts(counts)
    short = short_deck(deck)
    assert len(short) <= len(deck)
    assert (len(animals(short)) == 6 and len(set(animals(short).values())) == 1) or short == deck
    assert short != deck or len(deck) <= 6
    assert abs(len(short) - len(deck) / 2) <= 6


@pytest.mark.parametrize("counts", [{"pony": 1}, {"pony": 2}, {"pony": 5}, {"pony+goat": 1, "duck": 1}])
def test_a_deck_too_small_to_level_stays_as_it_is(counts):
    deck = Deck.from_counts(counts)
    assert short_deck(deck) == deck


@pytest.mark.parametrize(("mode", "winners"), [("classic", (0,)), ("avoid", (1,))])
def test_the_cards_won_so_far_decide_and_an_open_card_is_nobodys(mode, winners):
    game = Game.new(mode=mode, deck={ALL_SIX: 5}).reveal(ALL_SIX).place(1).reveal(ALL_SIX).finish()
    assert (game.phase, game.turn, game.card, game.scores, game.winners) == (
        "over",
        None,
        None,
        (1, 0),
        winners,
    )
    for move in (game.finish, lambda: game.reveal(ALL_SIX), lambda: game.place(1)):
        with pytest.raises(IllegalMove, match="the game is over"):
            move()


@pytest.mark.parametrize("mode", MODES)
def test_a_finish_is_a_records_last_move(mode):
    written = {"format": 1, "mode": mode, "players": ["A", "B"], "moves": [{"finish": True}]}
    record = Record.parse(json.dumps(written))
    assert (record.to_json(), record.game().winners) == (written, () if mode == "together" else (0, 1))
    for moves, cause in (
        ([{"finish": True}] * 2, "move 2: the game is over"),
        ([{"finish": 1}], "must be true"),
    ):
        with pytest.raises(RecordError, match=cause):
            Record.parse(json.dumps(written | {"moves": moves}))
