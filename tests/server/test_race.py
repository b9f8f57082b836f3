"""The quicker reaction wins, not the better connection. The tests move the server's clock by hand."""

from contextlib import contextmanager

import pytest

from barnful.rules import Card, Grabs, Place, Reveal
from barnful.table.seats import Seat
from tests.harness import key_of, opened, seed_table

pytestmark = pytest.mark.slow

NEAR, FAR = 0, 1
FILLING = ("pony+goat+rabbit", "duck+chicken")
WORTH_A_LOOK = {"pony+goat+rabbit+duck+chicken+mouse": 2}


def catch_up(player):
    """Returns once the server has handled all that this player has sent."""
    assert player.refused("draw", seq=0) == "stale"


def let_pass(server, clock, seconds, player):
    """Move the clock on. A new socket makes the table look at it at once."""
    clock.advance(seconds)
    server.connect(player.table_id, player.token).close()


@pytest.fixture
def winner(stepped, clock):
    """Plays a mouse that fills stall 1. A grab is (seconds after seeing the card, the claim in ms)."""

    def race(round_trip, near_grabs, far_grabs, far_head_start_ms=0):
        with two_players(stepped, far_head_start_ms) as (near, far):
            ping = far.next("ping")
            clock.advance(round_trip)
            far.send("pong", n=ping["n"])
            catch_up(far)
            near.act("draw")
            far.wait(lambda state: state["card"])
            arrivals = [(near_grabs[0], NEAR, near_grabs[1]), (far_grabs[0] + round_trip, FAR, far_grabs[1])]
            passed = 0
            for arrival, seat, claim in sorted(arrivals):
                clock.advance(arrival - passed)
                passed, player = arrival, (near, far)[seat]
                player.grab(seat, 1, claim)
                catch_up(player)
            let_pass(stepped, clock, 5, near)
            seen = [player.wait(lambda state: state["phase"] == "over")["winners"] for player in (near, far)]
        assert seen[0] == seen[1]
        return seen[0]

    return race


@contextmanager
def two_players(server, far_head_start_ms):
    """Neither answers a ping by itself, so the server takes their round trips for 0 until one does."""
    far_seat = Seat("apple", holder=key_of("far"), head_start_ms=far_head_start_ms)
    log = [opened("near", "race", (None, far_seat), deck=dict.fromkeys((*FILLING, "mouse"), 1), pace=0)]
    for card in FILLING:
        log += [Reveal(Card(card)), Grabs(), Place(1)]
    table_id = seed_table(server.database, log)
    with (
        server.connect(table_id, "near", pong=False) as near,
        server.connect(table_id, "far", pong=False) as far,
    ):
        near.wait(lambda state: not state["seats"][FAR]["away"])
        yield near, far


def test_a_player_with_a_200_ms_round_trip_who_reacts_100_ms_sooner_wins(winner):
    assert winner(round_trip=0.2, near_grabs=(0.4, 400), far_grabs=(0.3, 300)) == [FAR]


def test_the_measured_round_trip_is_what_makes_a_far_players_claim_believable(winner):
    assert winner(round_trip=0.5, near_grabs=(0.6, 600), far_grabs=(0.3, 300)) == [FAR]


def test_a_claim_of_0_ms_sent_late_does_not_win(winner):
    assert winner(round_trip=0.2, near_grabs=(0, 150), far_grabs=(0.4, 0)) == [NEAR]


def test_with_a_2_s_head_start_a_grab_at_2500_ms_beats_one_at_700_ms(winner):
    assert winner(0.2, near_grabs=(0.7, 700), far_grabs=(2.5, 2500), far_head_start_ms=2000) == [FAR]


def test_the_card_may_be_placed_once_the_looking_time_is_over(site):
    with site.sit("race", look_ms=200, deck=WORTH_A_LOOK) as host:
        shown = host.act("draw")
        assert (shown["phase"], shown["legal"]) == ("grab", [])
        ready = host.next("state")
        assert (ready["seq"], ready["legal"]) == (shown["seq"], [1, 2, 3, 4])
        host.act("place", stall=2)
    assert site.record(host.table_id)["moves"][1:] == [{"grabs": []}, {"place": 2}]


def test_a_card_has_one_round_of_grabs_and_a_seat_one_grab(stepped, clock):
    host, guest = stepped.pair("race", look_ms=4000)
    with host, guest:
        host.act("draw")
        assert host.refused("grab", seat=1, stall=1, card_no=1, reaction_ms=5) == "not_your_turn"
        assert host.refused("grab", seat=0, stall=1, card_no=0, reaction_ms=5) == "stale"
        host.grab(0, 3, 5)
        assert host.refused("place", stall=1) == "too_early"
        assert host.refused("grab", seat=0, stall=1, card_no=1, reaction_ms=5) == "too_late"
        assert guest.wait(lambda state: state["calls"])["calls"] == [{"seat": 0, "stall": None}]
        let_pass(stepped, clock, 5, host)
        guest.wait(lambda state: state["phase"] == "place")
        assert guest.refused("grab", seat=1, stall=1, card_no=1, reaction_ms=5) == "too_late"
    assert stepped.record(host.table_id)["moves"][1] == {"grabs": [{"seat": 0, "stall": 3}]}
