from random import Random

import pytest

from barnful import Game, Malformed
from barnful.envs.encoding import Encoding, action_mask, rewards


def after(game, *moves):
    for card, stall in moves:
        game = game.reveal(card).place(stall)
    return game


def test_an_observation_counts_the_table_from_the_observers_seat():
    deck = {"pony": 4, "goat": 3, "pony+goat+rabbit": 1, "duck+chicken+mouse": 2}
    encoding = Encoding(3, deck=deck)
    moves = [("pony+goat+rabbit", 1), ("duck+chicken+mouse", 1), ("pony", 2), ("goat", 2)]
    game = after(encoding.start, *moves).reveal("pony")
    seen = {name: part.tolist() for name, part in encoding.parts(encoding.observe(game, 2)).items()}
    assert seen["card"] == [1, 0, 0, 0, 0, 0]
    assert seen["animals"] == [[0] * 6, [1, 1, 0, 0, 0, 0], [0] * 6, [0] * 6]
    assert seen["lengths"] == pytest.approx([0, 0.2, 0, 0])
    assert seen["unseen"] == pytest.approx([2 / 4, 2 / 3, 0, 1 / 2])
    assert seen["pile"] == [0.5]
    assert seen["scores"] == pytest.approx([0, 0, 0.2])
    assert seen["turn"] == [0, 0, 1]
    assert action_mask(game, 1).tolist() == [1, 0, 1, 1]
    assert action_mask(game, 2).tolist() == [0, 0, 0, 0]


def test_observations_stay_between_zero_and_one():
    encoding, rng = Encoding(5, "avoid"), Random(1)
    game = encoding.start
    while not game.over:
        game = game.reveal(game.unseen.draw(rng))
        seen = encoding.observe(game, game.turn)
        assert seen.shape == (encoding.size,)
        assert 0 <= seen.min() <= seen.max() <= 1
        game = game.place(rng.choice(game.legal_stalls))


@pytest.mark.parametrize(
    ("mode", "expected"), [("classic", [1, -0.5, -0.5]), ("avoid", [-0.5, 0.25, 0.25])], ids=["sole", "tied"]
)
def test_rewards_come_at_the_end_and_sum_to_zero(mode, expected):
    everyone = "pony+goat+rabbit+duck+chicken+mouse"
    game = after(Game.new(3, mode, deck={everyone: 1, "pony": 1}), (everyone, 1))
    assert rewards(game) == [0, 0, 0]
    assert rewards(after(game, ("pony", 1))) == expected


def test_race_is_refused():
    with pytest.raises(Malformed, match="game of reflexes; the frameworks play classic, avoid, hand"):
        Encoding(mode="race")
