"""A game's options, and its rows, say what its moves then do."""

from random import Random

import pytest

from barnful import ANIMALS, Game, IllegalMove, Option, Play
from barnful.rules import MODES, Deal, Reveal, move_of
from tests.positions import NEEDS_A_MOUSE, position


def random_game(mode, seed):
    """Each position of a game of random moves."""
    rng = Random(seed)
    game = Game.new(2 + seed % 4, mode, first=seed % 2, free_take=mode == "avoid" and seed % 3 == 2)
    while not game.over:
        yield game
        if game.phase == "grab":
            game = game.grab([(rng.randrange(game.players), rng.randint(1, 4))] * rng.randrange(2))
        elif game.phase in ("draw", "deal"):
            game = game.play((Deal if game.hands else Reveal)(game.unseen.draw(rng)))
        elif game.card:
            game = game.place(rng.choice(game.legal_stalls))
        else:
            game = game.play(Play(card := rng.choice(list(game.plays)), rng.choice(game.plays[card])))
    yield game


def test_an_option_says_what_it_takes_and_what_is_against_it():
    game = position(NEEDS_A_MOUSE, ["mouse"], mode="avoid").reveal("mouse")
    assert game.options_for(game.card) == [
        Option("mouse", 1, take=3, fits=True, against="would_fill"),
        Option("mouse", 2, take=0, fits=False, against="misfit"),
        Option("mouse", 3, take=0, fits=True, against=None),
        Option("mouse", 4, take=0, fits=True, against=None),
    ]
    assert [game.choice_of(option) for option in game.options] == [3, 4]


def test_a_card_that_fits_no_row_is_allowed_in_each():
    game = Game.new(mode="match")
    for card in ["pony"] * 4 + ["duck"] * 6:
        game = game.deal(card)
    assert game.options == [Option("duck", stall, 1, fits=False, against=None) for stall in (1, 2, 3, 4)]
    assert game.choice_of(game.options[0]) == Play("duck", 1)
    assert game.view(1).options == []


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("seed", [0, 2])
def test_exactly_the_options_can_be_played_and_each_does_what_it_and_its_row_say(mode, seed):
    for game in random_game(mode, seed):
        for row in game.rows:
            assert row.missing == set(ANIMALS).difference(*(card.animals for card in row.cards))
        if game.phase not in ("place", "play"):
            assert game.options == []
            continue
        cards = [game.card] if game.card else game.hands[game.turn]
        for option in (option for card in cards for option in game.options_for(card)):
            move, row = move_of(game.choice_of(option)), game.row(option.stall)
            assert (game.option_of(move), option in game.options) == (option, option.against is None)
            if option.against:
                with pytest.raises(IllegalMove):
                    game.play(move)
                continue
            after = game.play(move)
            assert (
                after.scores[game.turn] - game.scores[game.turn] == option.take == row.take_with(option.card)
            )
            assert after.row(option.stall) == row.after(option.card)
