"""What went wrong for the players of other online games, as far as a server can help it."""

import time

import pytest

from barnful.table.pauses import BEFORE_REVEALING, SHOWING
from tests.harness import WITHOUT_NEWS, Server, play, until
from tests.server.dead_line import Line


def away(state):
    return [seat["away"] for seat in state["seats"]]


def test_the_others_see_who_is_away_and_who_is_back(site):
    host, guest = site.pair()
    with host:
        guest.close()
        assert away(host.next("state")) == [False, True]
        with site.connect(host.table_id, guest.token):
            state = host.next("state")
        assert (away(state), state["seq"]) == ([False, False], 2)


def test_the_host_hands_a_frozen_players_seat_to_a_new_device(site):
    host, frozen = site.pair()
    with host, frozen:
        play(host, frozen, moves=2)
        assert host.act("hand_over", seat=1, to="device")["phase"] == "wait"
        assert frozen.next("error")["code"] == "forbidden"
        assert frozen.closed()
        with site.connect(host.table_id, site.join(host.table_id, 1)) as back:
            assert back.act("draw")["card_no"] == 2
    with site.connect(host.table_id) as old:
        old.send("hello", token=frozen.token)
        assert old.receive()["code"] == "forbidden"


def test_the_host_hands_a_frozen_players_seat_to_a_bot(site):
    host, frozen = site.pair(pace=0, deck={"pony": 4})
    with host, frozen:
        host.act("hand_over", seat=1, to="bot")
        assert play(host)["phase"] == "over"


def test_a_dead_connection_does_not_keep_its_seat(server):
    table = server.create()
    with Line(server) as line, line.connect(table["id"], table["token"]):
        line.go_dead()
        with server.connect(table["id"], table["token"]) as newer:
            assert play(newer, moves=4)["card_no"] == 2


@pytest.mark.slow
@pytest.mark.all_only
def test_a_dead_peer_is_found_and_a_program_that_never_answers_a_ping_is_kept(server):
    table = server.create(seats=[{}, {"remote": True}])
    token = server.join(table["id"], 1)
    with Line(server) as line, line.connect(table["id"], token):
        line.go_dead()
        with server.connect(table["id"], table["token"], pong=False) as program:
            assert away(program.state) == [False, False]
            assert program.next("ping") != program.next("ping")
            assert away(program.next("state")) == [False, True]
            assert program.act("draw")["card"]


def test_no_bot_reveals_while_a_player_is_away(server):
    table = server.create(seats=[{"bot": "gentle"}, {}, {"remote": True}], pace=0)
    token = server.join(table["id"], 2)
    with server.connect(table["id"], table["token"]) as host:
        with pytest.raises(TimeoutError):
            host.receive(timeout=0.2)
        with server.connect(table["id"], token):
            assert host.wait(lambda state: state["turn"] == 1)["card_no"] == 1


def test_a_bots_draw_and_placing_are_shown_apart(server):
    began = time.monotonic()
    with server.sit(seats=[{"bot": "gentle"}, {}], pace=0.1) as host:
        assert [host.next("state")["phase"], host.next("state")["phase"]] == ["place", "draw"]
    assert time.monotonic() - began > 0.1 * (BEFORE_REVEALING + SHOWING)


def test_after_a_kill_every_game_is_as_it_was_and_plays_on(tmp_path, database):
    seats = [{"name": "Zoë", "picture": "star"}, {"remote": True, "head_start_ms": 700}, {"bot": "greedy"}]
    with Server(tmp_path, database=database) as server:
        host = server.sit("avoid", seats, pace=0, first=1, free_take=True)
        with host, server.connect(host.table_id, server.join(host.table_id, 1)) as guest:
            before = play(host, guest, moves=13)
            server.restart()
        with server.connect(host.table_id, guest.token) as guest:
            with server.connect(host.table_id, host.token) as host:
                assert host.state | WITHOUT_NEWS == before | WITHOUT_NEWS
                host.send("draw", seq=before["seq"] - 1)  # A page that repeats its last move doubles nothing.
                assert host.next("error")["code"] == "stale"
                assert play(host, guest)["phase"] == "over"


@pytest.mark.slow
def test_a_pending_grab_does_not_survive_a_restart_and_the_card_is_shown_again(tmp_path):
    with Server(tmp_path) as server:
        deck = {"pony+goat+rabbit+duck+chicken+mouse": 2}
        with server.sit("race", [{}, {"head_start_ms": 3000}], deck=deck) as host:
            card = host.act("draw")["card"]
            host.grab(0, 1, 100)
            assert host.next("state")["calls"]
            server.restart()
        with server.connect(host.table_id, host.token) as host:
            assert (host.state["card"], host.state["calls"], host.state["legal"]) == (card, [], [])
            assert host.state["countdown_ms"] > 0
            shown = host.wait(lambda state: not state["countdown_ms"])
            assert (shown["seq"], shown["card"]) == (2, card)
            assert shown["look_left_ms"] > 3000
            host.grab(0, 2, 100)
            until(lambda: len(server.record(host.table_id)["moves"]) == 2)
        assert server.record(host.table_id)["moves"][1] == {"grabs": [{"seat": 0, "stall": 2}]}
