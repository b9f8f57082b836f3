"""What a guest can do besides playing: wave, clap, send a heart, say who she is, and go off to learn."""

import time

import pytest


@pytest.fixture
def pair(server):
    host, guest = server.pair()
    with host, guest:
        yield host, guest


def reactions_until_a_snapshot(client):
    seen = []
    while (message := client.receive())["type"] != "state":
        seen.append(message)
    return seen


def test_a_reaction_reaches_everybody_and_changes_nothing(pair):
    host, guest = pair
    seq = guest.state["seq"]
    guest.send("react", **{"seat": 1, "with": "wave"})
    assert host.next("reaction") == guest.next("reaction") == {"type": "reaction", "seat": 1, "with": "wave"}
    assert host.act("draw")["seq"] == seq + 1
    host.act("finish")
    host.send("react", **{"seat": 0, "with": "heart"})
    assert guest.next("reaction")["with"] == "heart"


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"seat": 0, "with": "wave"}, "not_your_turn"),
        ({"seat": 7, "with": "wave"}, "not_your_turn"),
        ({"seat": 1, "with": "<b>hello</b>"}, "malformed"),
        ({"seat": 1}, "malformed"),
    ],
)
def test_a_reaction_from_another_seat_or_with_free_text_is_refused(pair, fields, code):
    _, guest = pair
    guest.send("react", **fields)
    assert guest.next("error")["code"] == code


def test_a_flood_of_reactions_is_dropped_and_costs_no_move(pair):
    host, guest = pair
    began = time.monotonic()
    for _ in range(1500):  # These are more than a socket's whole allowance of messages.
        host.send("react", **{"seat": 0, "with": "clap"})
    host.send("draw", seq=host.state["seq"])
    seen = reactions_until_a_snapshot(guest)
    assert 1 <= len(seen) <= 1 + time.monotonic() - began
    assert guest.state["phase"] == "place"
    assert {message["type"] for message in reactions_until_a_snapshot(host)} == {"reaction"}


def test_a_guest_gives_her_seat_a_picture_and_a_name_that_are_saved(server, pair):
    host, guest = pair
    guest.send("introduce", seat=1, picture="grandma", name=" Oma ")
    seat = host.wait(lambda state: state["seats"][1]["picture"] == "grandma")["seats"][1]
    assert (seat["name"], seat["named"], server.record(host.table_id)["players"][1]) == (
        "Oma",
        True,
        "Oma",
    )
    guest.send("introduce", seat=1, picture=host.state["seats"][0]["picture"])
    assert guest.next("error")["reason"] == "picture_taken"
    guest.send("introduce", seat=0, picture="star")
    assert guest.next("error")["code"] == "not_your_turn"


def test_a_seat_keeps_its_id_until_its_next_player_says_who_she_is(server):
    table = server.create(seats=[{"person": "boat-1"}, {"remote": True, "person": "castle-2"}])
    with server.connect(table["id"], server.join(table["id"], 1)) as guest:
        assert [seat["person"] for seat in guest.state["seats"]] == ["boat-1", "castle-2"]
        guest.send("introduce", seat=1, picture="apple", person="<b>")
        assert guest.next("error")["code"] == "malformed"
        guest.send("introduce", seat=1, picture="apple", person="mine")
        guest.wait(lambda state: state["seats"][1]["person"] == "mine")
        guest.send("introduce", seat=1, picture="star")
        seat = guest.wait(lambda state: state["seats"][1]["picture"] == "star")["seats"][1]
        assert seat["person"] not in (None, "mine", "castle-2")


def test_a_guest_learns_that_the_hosts_day_is_over_and_that_a_new_one_has_begun(pair):
    host, guest = pair
    seq = guest.state["seq"]
    for bedtime in (True, False):
        host.send("bedtime", bedtime=bedtime)
        state = guest.wait(lambda state, wanted=bedtime: state["seats"][0]["bedtime"] == wanted)
        assert (state["seq"], state["seats"][1]["bedtime"]) == (seq, False)


def test_the_others_see_that_a_guest_is_learning_while_she_is_away(pair):
    host, guest = pair
    seq = guest.state["seq"]
    guest.send("learn", learning=True)
    guest.wait(lambda state: state["seats"][1]["learning"])
    guest.close()
    state = host.wait(lambda state: state["seats"][1]["away"] and state["seats"][1]["learning"])
    assert (state["seq"], state["seats"][0]["learning"]) == (seq, False)
