"""The limits on waiting, by the games of `benchmarks/waiting.py`."""

import pytest

from barnful.rules import MODES
from barnful.table.messages import NewSeat
from benchmarks.waiting import share_waited, spent_in

pytestmark = pytest.mark.slow

# The imposed waiting in a race of two people if every card has a looking time.
WITH_EVERY_CARD_LOOKED_AT_S = 164


@pytest.mark.parametrize("mode", MODES)
def test_a_child_who_takes_four_seconds_a_turn_waits_for_at_most_45_percent_of_a_game(mode):
    assert share_waited(8, mode) <= 0.45


def test_a_race_of_two_people_imposes_at_most_half_the_waiting_of_a_look_at_every_card():
    games = 20
    spent = spent_in(games, "race", [NewSeat(), NewSeat()])
    assert spent["imposed"] / games <= WITH_EVERY_CARD_LOOKED_AT_S / 2
