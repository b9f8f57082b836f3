"""The quicker reaction wins, not the better connection. On real clocks, through a delaying proxy."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from barnful.rules import Card, Grabs, Place, Reveal
from barnful.table.seats import Seat
from tests.harness import key_of, opened, seed_table
from tests.server.proxy import DelayingProxy

NEAR, FAR = 0, 1
FILLING = ("pony+goat+rabbit", "duck+chicken")


@contextmanager
def two_players(server, round_trip, far_head_start_ms=0):
    """Seat 0 is on loopback and seat 1 behind the proxy. The next card, a mouse, fills stall 1."""
    far_seat = Seat("apple", holder=key_of("far"), head_start_ms=far_head_start_ms)
    log = [opened("near", "race", (None, far_seat), deck=dict.fromkeys((*FILLING, "mouse"), 1))]
    for card in FILLING:
        log += [Reveal(Card(card)), Grabs(), Place(1)]
    table_id = seed_table(server.database, log)
    with (
        DelayingProxy(server, round_trip) as line,
        line.connect(table_id, "far") as far,
        server.connect(table_id, "near") as near,
    ):
        for player in (near, far):
            player.next("ping")
            assert player.refused("draw", seq=0) == "stale"  # So the pong before it has arrived.
        yield near, far


def winner(near, far, *, near_grabs, far_grabs):
    """Each grab is (seconds after this player sees the card, the reaction that they claim in ms)."""

    def react(player, seat, wait, claim):
        player.wait(lambda state: state["card"])
        time.sleep(wait)
        player.grab(seat, 1, claim)
        return player.wait(lambda state: state["phase"] == "over")["winners"]

    with ThreadPoolExecutor() as players:
        near.send("draw", seq=near.state["seq"])
        seen = [players.submit(react, near, NEAR, *near_grabs), players.submit(react, far, FAR, *far_grabs)]
    assert seen[0].result() == seen[1].result()
    return seen[0].result()


def test_a_player_with_a_200_ms_round_trip_who_reacts_100_ms_sooner_wins(server):
    with two_players(server, round_trip=0.2) as players:
        assert winner(*players, near_grabs=(0.4, 400), far_grabs=(0.3, 300)) == [FAR]


@pytest.mark.slow
def test_the_measured_round_trip_is_what_makes_a_far_players_claim_believable(server):
    with two_players(server, round_trip=0.5) as players:
        assert winner(*players, near_grabs=(0.6, 600), far_grabs=(0.3, 300)) == [FAR]


def test_a_claim_of_0_ms_sent_late_does_not_win(server):
    with two_players(server, round_trip=0.2) as players:
        assert winner(*players, near_grabs=(0, 150), far_grabs=(0.4, 0)) == [NEAR]


@pytest.mark.slow
def test_with_a_2_s_head_start_a_grab_at_2500_ms_beats_one_at_700_ms(server):
    with two_players(server, round_trip=0.2, far_head_start_ms=2000) as players:
        assert winner(*players, near_grabs=(0.7, 700), far_grabs=(2.5, 2500)) == [FAR]


def test_the_card_may_be_placed_once_the_looking_time_is_over(site):
    with site.sit("race", look_ms=200) as host:
        shown = host.act("draw")
        assert (shown["phase"], shown["legal"]) == ("grab", [])
        ready = host.next("state")
        assert (ready["seq"], ready["legal"]) == (shown["seq"], [1, 2, 3, 4])
        host.act("place", stall=2)
    assert site.record(host.table_id)["moves"][1:] == [{"grabs": []}, {"place": 2}]


@pytest.mark.slow
def test_a_card_has_one_round_of_grabs_and_a_seat_one_grab(server):
    host, guest = server.pair("race", look_ms=4000)
    with host, guest:
        host.act("draw")
        assert host.refused("place", stall=1) == "too_early"
        assert host.refused("grab", seat=1, stall=1, card_no=1, reaction_ms=5) == "not_your_turn"
        assert host.refused("grab", seat=0, stall=1, card_no=0, reaction_ms=5) == "stale"
        host.grab(0, 3, 5)
        assert host.refused("grab", seat=0, stall=1, card_no=1, reaction_ms=5) == "too_late"
        assert guest.wait(lambda state: state["calls"])["calls"] == [{"seat": 0, "stall": None}]
        guest.wait(lambda state: state["phase"] == "place")
        assert guest.refused("grab", seat=1, stall=1, card_no=1, reaction_ms=5) == "too_late"
    assert server.record(host.table_id)["moves"][1] == {"grabs": [{"seat": 0, "stall": 3}]}
