"""Hands through a real server: whole games, and what a socket or a route gives away."""

import json

import pytest

from barnful import Record
from barnful.server.tokens import new_token
from barnful.table.seats import Seat
from tests.harness import opened, play, seed_table
from tests.table.test_hands import HAND_MODES
from tests.table.twins import DECK, cards_named, twins


@pytest.mark.parametrize("mode", HAND_MODES)
def test_two_devices_and_strong_play_to_the_end_and_only_then_get_the_record(server, mode):
    seats = [{}, {"remote": True}, {"bot": "strong"}]
    with server.sit(mode, seats, pace=0, deck=dict(list(DECK.items())[:16])) as host:
        with server.connect(host.table_id, server.join(host.table_id, 1)) as guest:
            play(host, guest, moves=2)
            assert [[hand is None for hand in each.state["hands"]] for each in (host, guest)] == [
                [False, True, True],
                [True, False, True],
            ]
            for route in "record", "review":
                refusal = server.http.get(f"/api/tables/{host.table_id}/{route}")
                assert (refusal.status_code, refusal.json()["reason"]) == (409, "secret_hands")
            end = play(host, guest)
        assert list(Record.parse(json.dumps(server.record(host.table_id))).game().scores) == end["scores"]


def all_that_the_host_is_told(server, mode, moves):
    token = new_token()
    seats = (None, Seat("apple", holder="guest"), "greedy")
    table_id = seed_table(server.database, [opened(token, mode, seats, deck=DECK), *moves])
    with server.connect(table_id, token) as host:
        told, seq = [host.state], host.state["seq"]
        host.send("hint", seq=seq)
        told.append(host.next("hint"))
        for card in DECK.keys() - host.state["plays"].keys():
            host.send("play", seq=seq, card=card, stall=1)
            told.append(host.next("error"))
        for route in "", "/record", "/review":
            answer = server.http.get(
                f"/api/tables/{table_id}{route}", headers={"Authorization": f"Bearer {token}"}
            )
            told.append(answer.text.replace(table_id, ""))
    return told


@pytest.mark.parametrize("mode", HAND_MODES)
def test_no_message_or_route_depends_on_a_hidden_card_or_names_one(server, mode):
    moves, others, seen = twins(mode, players=3, plays=6, seed=1)
    told = all_that_the_host_is_told(server, mode, moves)
    assert told == all_that_the_host_is_told(server, mode, others)
    assert set(told[0]["hands"][0]) <= cards_named(json.dumps(told)) <= seen


def test_when_the_host_takes_a_seat_its_player_and_the_others_are_told(server):
    with server.sit("hand", [{}, {"remote": True}, {"remote": True}]) as host:
        one, two = (server.connect(host.table_id, server.join(host.table_id, seat)) for seat in (1, 2))
        with one, two:
            host.wait(lambda state: state["phase"] == "play")
            seq = host.act("hand_over", seat=1, to="host")["seq"]
            assert "the host has handed its seat over" in one.next("error")["message"]
            state = two.wait(lambda state: state["seq"] == seq)
            assert state["events"] == [{"type": "handed_over", "seat": 1, "to": "host"}]
            assert (state["handovers"], state["hands"][1]) == ([{"seat": 1, "to": "host", "seq": seq}], None)
