"""Whole games and refusals, over real sockets."""

import json

import pytest

from barnful import Record
from barnful.rules import Card, Place, Reveal
from barnful.table import lessons
from tests.harness import HOST_AND_GUEST, opened, play, seed_table

SHORT = {"pony": 2, "goat": 2}


@pytest.mark.parametrize("mode", ["classic", "avoid", "race"])
def test_a_whole_game_across_two_devices_ends_where_its_record_does(site, mode):
    host = site.sit(mode, [*HOST_AND_GUEST, {"bot": "careful"}], pace=0, look_ms=0, deck=deck_for(mode))
    with host, site.connect(host.table_id, site.join(host.table_id, 1)) as guest:
        end = play(host, guest)
    game = Record.parse(json.dumps(site.record(host.table_id))).game()
    assert game.over
    assert (end["turn"], end["scores"], end["winners"]) == (None, list(game.scores), list(game.winners))
    assert end["stalls"] == [list(cards) for cards in game.stalls]


def deck_for(mode):
    """In race a bot grabs in real time, so it gets nothing to grab."""
    return {"pony": 5, "goat": 5} if mode == "race" else None


def test_a_table_waits_until_its_remote_seat_is_claimed_once(site):
    with site.sit(seats=HOST_AND_GUEST) as host:
        path = f"/api/tables/{host.table_id}"
        assert host.state["phase"] == "wait"
        assert host.refused("draw") == "too_early"
        assert [seat["free"] for seat in site.http.get(path).json()["seats"]] == [False, True]
        site.join(host.table_id, 1)
        assert host.next("state")["phase"] == "draw"
        again = [site.http.post(f"{path}/join", json={"seat": seat}) for seat in (1, 0, 2, -1)]
        assert [response.status_code for response in again] == [409, 409, 422, 422]


def test_refusals_go_to_the_sender_alone_and_change_nothing(site):
    host, guest = site.pair()
    with host, guest:
        assert guest.refused("draw") == "not_your_turn"
        assert host.refused("place", stall=1) == "illegal"
        assert host.refused("draw", seq=1) == "stale"
        assert host.refused("draw", seq=3) == "stale"
        assert guest.refused("hand_over", seat=0, to="bot") == "forbidden"
        assert host.act("draw")["seq"] == guest.next("state")["seq"] == 3
        assert host.refused("place", stall=5) == "malformed"
        assert len(site.record(host.table_id)["moves"]) == 1


def test_a_move_sent_twice_or_from_two_sockets_counts_once(site):
    with site.sit() as first, site.connect(first.table_id, first.token) as second:
        for client in (first, first, second):
            client.send("draw", seq=1)
        answers = [first.receive(), first.receive(), second.receive()]
        assert {answer.get("code") for answer in answers} == {None, "stale"}
        assert len(site.record(first.table_id)["moves"]) == 1


def test_a_placing_can_be_taken_back_and_leaves_the_record(site):
    with site.sit() as host:
        card = host.act("draw")["card"]
        host.move()
        state = host.act("undo")
    assert (state["seq"], state["phase"], state["card"]) == (4, "place", card)
    assert site.record(host.table_id)["moves"] == [{"reveal": card}]


def test_a_rematch_keeps_everyone_together_and_moves_the_start_on(site):
    host, guest = site.pair(deck=SHORT)
    with host, guest:
        play(host, guest)
        next_id = guest.act("rematch")["next"]
        assert host.wait(lambda state: state["next"])["next"] == next_id
        host.send("rematch", seq=host.state["seq"])
        assert host.next("state")["next"] == next_id
    with site.connect(next_id, host.token) as host, site.connect(next_id, guest.token) as guest:
        assert (guest.state["phase"], guest.state["turn"], guest.state["left"]) == ("draw", 1, 4)
        assert play(host, guest)["phase"] == "over"


def test_the_host_alone_can_delete_a_table_and_its_sockets_are_told(site):
    host, guest = site.pair()
    path = f"/api/tables/{host.table_id}"
    with host, guest:
        for wrong in ({}, {"Authorization": f"Bearer {guest.token}"}, {"Authorization": host.token}):
            assert site.http.delete(path, headers=wrong).status_code == 403
        assert site.http.delete(path, headers={"Authorization": f"Bearer {host.token}"}).status_code == 204
        assert guest.next("error")["code"] == "gone"
        assert guest.closed()
    assert site.http.get(path).status_code == site.http.get(f"{path}/record").status_code == 404


def test_a_new_table_has_a_link_pictures_and_tidy_names(server):
    table = server.create(seats=[{"name": "  Mia "}, {"name": " ", "picture": "tractor"}, {"bot": "gentle"}])
    assert table["url"] == f"{server.url}/t/{table['id']}#token={table['token']}"
    info = server.http.get(f"/api/tables/{table['id']}").json()
    assert [seat["name"] for seat in info.pop("seats")] == ["Mia", "Tractor", "Flower"]
    no_goal = {"barns": None, "filled": None, "next_level": None}
    rest = {"mode": "classic", "phase": "draw", "scores": [0, 0, 0], "left": 52, "next": None, "grown": None}
    assert info == {"id": table["id"], "card_no": 0, "admitted": False, "short": False, **rest, **no_goal}
    download = server.http.get(f"/api/tables/{table['id']}/record").headers["content-disposition"]
    assert download == f'attachment; filename="barnful-classic-{table["id"][:6]}.json"'


def test_a_lesson_is_played_on_its_own_deck(server):
    with server.sit(seats=[{}, {"bot": "gentle"}], lesson=True, pace=0) as learner:
        assert learner.state["left"] == len(lessons.deck("classic"))
        assert learner.act("draw")["lesson"]["topic"] == "first"
        assert play(learner)["phase"] == "over"


def test_a_seeded_log_opens_at_its_position(server):
    table_id = seed_table(server.database, [opened("secret"), Reveal(Card("pony")), Place(3)])
    with server.connect(table_id, "secret") as host:
        assert host.state["stalls"] == [[], [], ["pony"], []]


def test_the_server_pings_right_after_hello(server):
    with server.sit() as host:
        ping = host.receive(pings=True)
        assert (ping["type"], type(ping["n"])) == ("ping", int)


def test_a_bot_is_hurried_and_its_card_comes_again_after_each_way_back(site):
    with site.sit(seats=[{}, {"bot": "greedy"}], tempo="slow") as host:
        first = host.act("draw")["card"]
        placed = host.act("place", stall=1)
        assert (placed["tempo"], placed["may_hurry"]) == ("slow", True)
        while (state := host.state)[
            "may_hurry"
        ]:  # On a busy machine the bot may be first, and the hurry stale.
            host.send("hurry", seq=state["seq"])
            host.receive()
        assert state["turn"] == 1
        host.wait(lambda state: state["turn"] == 0)
        second = site.record(host.table_id)["moves"][2]["reveal"]
        assert host.act("undo")["events"] == [{"type": "taken_back", "seat": 0, "card": first, "stall": 1}]
        assert host.act("settings", tempo="quick")["tempo"] == "quick"
        host.act("hand_over", seat=1, to="host")
        for _ in range(2):
            host.act("place", stall=2)
            assert host.act("draw")["card"] == second
            assert host.act("rewind")["card"] == first
