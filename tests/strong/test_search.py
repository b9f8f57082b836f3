from collections import Counter
from fractions import Fraction
from random import Random

import numpy as np
import pytest

from barnful import Game
from barnful.bots.strong import chances, weigh
from barnful.bots.strong.network import shipped
from barnful.bots.strong.positions import Positions, next_seat
from barnful.bots.strong.search import EXACT_PILE
from barnful.rules import ANIMALS, STALLS
from tests.strong.games import RULES, choices, played, random_start, shares


def brute_force(game):
    """Every order of the pile and every placing, by the real rules and in fractions."""

    known = {}

    def value(game):
        # The order of the stalls, and which cards make up a row or a score, change nothing that follows.
        rows = tuple(sorted((sorted(row.missing), len(row.cards)) for row in game.rows))
        key = repr(rows), game.scores, game.unseen.cards, game.card
        if key not in known:
            known[key] = worked_out(game)
        return known[key]

    def worked_out(game):
        if game.over:
            return [Fraction(seat in game.winners, len(game.winners)) for seat in range(game.players)]
        if game.card is None:
            futures = [value(game.reveal(card)) for card in game.unseen]
        else:
            options = [value(game.place(stall)) for stall in game.legal_stalls]
            top = max(option[game.turn] for option in options)
            futures = [option for option in options if option[game.turn] == top]
        return [sum(seat) / len(futures) for seat in zip(*futures, strict=True)]

    return {stall: value(game.place(stall)) for stall in game.legal_stalls}


def agrees_with_brute_force(game):
    """Checks the position, and tells whether the choice in it made a difference."""
    truth, choice = brute_force(game), weigh(game)
    assert choice.after == {stall: pytest.approx(each, abs=1e-12) for stall, each in truth.items()}
    own = {stall: each[game.turn] for stall, each in truth.items()}
    assert {own[stall] for stall in choice.best} == {max(own.values())}
    return len(set(own.values())) > 1


def test_the_endgame_agrees_with_brute_force_on_small_decks():
    games = [game for seed in range(40) for game in choices(random_start(seed, 1 + seed % 10), seed)[-4:]]
    assert sum(map(agrees_with_brute_force, games)) > 20


@pytest.mark.slow
def test_the_last_seven_cards_of_the_standard_deck_agree_with_brute_force():
    games = [choices(random_start(seed), seed, "greedy")[-1 - EXACT_PILE] for seed in range(5)]
    assert {len(game.unseen) for game in games} == {6}
    assert sum(map(agrees_with_brute_force, games)) >= 2


def facts(positions):
    arrays = (positions.pile, positions.missing, positions.lengths, positions.scores)
    kinds = positions.kinds.tolist()
    return sorted(
        ([(kind, count) for kind, count in zip(kinds, pile, strict=True) if count], *rest)
        for pile, *rest in zip(*(array.T.tolist() for array in arrays), strict=True)
    )


@pytest.mark.parametrize("size", [None, 30])
def test_the_search_makes_exactly_the_moves_that_the_rules_allow(size):
    for seed in range(8):
        for game in list(played(random_start(seed, size), seed).positions())[:-1:4]:
            revealed = map(game.reveal, game.unseen.counts())
            by_the_rules = [each.place(stall) for each in revealed for stall in each.legal_stalls]
            assert facts(Positions.of([game]).placings().after) == facts(Positions.of(by_the_rules))


def bits(animals):
    return sum(1 << ANIMALS.index(animal) for animal in animals)


@pytest.mark.parametrize("rules", [*RULES, {"mode": "race"}], ids=str)
@pytest.mark.parametrize("seed", range(6))
def test_the_arrays_keep_step_with_the_rules_from_the_first_card_to_the_winners(rules, seed):
    rng, table = Random(seed), random_start(seed, 30 if seed % 2 else None).setup
    game = Game.new(table.players, first=table.first, deck=table.deck, **rules)
    positions = Positions.of([game])
    kinds = positions.kinds.tolist()
    while not game.over:
        game = game.reveal(game.unseen.draw(rng))
        game = game.grab() if game.variant.grabs else game
        placings, kind = positions.placings(), kinds.index(bits(game.card.animals))
        assert tuple(stall for stall in STALLS if placings.legal[stall - 1, kind, 0]) == game.legal_stalls
        choice = rng.randrange(len(game.legal_stalls))
        game = game.place(game.legal_stalls[choice])
        positions = placings.after.pick(np.flatnonzero(placings.kind == kind)[[choice]])
        unseen = Counter(bits(card.animals) for card in game.unseen)
        assert positions.pile[:, 0].tolist() == [unseen[kind] for kind in kinds]
        assert positions.missing[:, 0].tolist() == [bits(row.missing) for row in game.rows]
        assert positions.lengths[:, 0].tolist() == [len(row.cards) for row in game.rows]
        assert tuple(np.roll(positions.scores[:, 0], next_seat(game))) == game.scores
    assert positions.left == 0
    assert np.roll(positions.outcome()[:, 0], next_seat(game)).tolist() == shares(game)


def test_a_position_is_rated_alike_alone_and_among_thousands():
    positions = Positions.of([list(played(Game.new(), 1).positions())[40]])
    for _ in range(3):
        positions = positions.placings().after
    some = np.arange(0, positions.size, positions.size // 5000)
    evaluate = shipped("classic", 2).evaluate
    together = evaluate(positions.pick(some))
    assert np.ptp(together) > 0.2
    for at in 0, 2047, 2048, len(some) - 1:
        assert evaluate(positions.pick(some[[at]]))[:, 0] == pytest.approx(together[:, at], abs=1e-5)


def test_a_deck_that_lacks_an_animal_is_a_certain_tie():
    assert chances(Game.new(4, deck={"pony": 100, "goat+duck": 100})) == pytest.approx([0.25] * 4)
