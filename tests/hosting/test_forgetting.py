"""A seat's name is taken out of all that a server has of a table."""

from pathlib import Path

import pytest

from barnful.server.store import Append, Conflict
from barnful.server.store.summaries import Summary
from barnful.table.seats import Seat
from tests.harness import Server, opened, play

SEATS = ({"name": "Philippa"}, {"name": "Thaddeus", "remote": True})


def forget(site, table_id, token, seat):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return site.http.post(f"/api/tables/{table_id}/forget-name", json={"seat": seat}, headers=headers)


def names(site, table_id):
    info = site.http.get(f"/api/tables/{table_id}").json()
    assert [seat["name"] for seat in info["seats"]] == site.record(table_id)["players"]
    return [seat["name"] if seat["named"] else None for seat in info["seats"]]


def test_the_players_see_the_name_go_and_play_on_to_a_rematch_without_it(site):
    host, guest = site.pair()
    with host, guest:
        play(host, guest, moves=3)
        assert forget(site, host.table_id, host.token, 1).status_code == 204
        for player in (host, guest):
            player.wait(lambda state: not state["seats"][1]["named"])
        play(host, guest, moves=3)
        host.act("finish")
        rematch = host.act("rematch")["next"]
    assert names(site, host.table_id) == names(site, rematch) == ["Mia", None]

    assert forget(site, host.table_id, host.token, 0).status_code == 204
    assert (names(site, host.table_id), names(site, rematch)) == ([None, None], ["Mia", None])


def test_a_guest_can_take_only_her_own_name_away_also_after_she_has_left(server):
    table = server.create(seats=SEATS)
    guest = server.join(table["id"], 1)
    for token, seat, status in [(guest, 0, 403), (None, 1, 403), ("x" * 32, 1, 403), (guest, 2, 422)]:
        assert forget(server, table["id"], token, seat).status_code == status
    assert names(server, table["id"]) == ["Philippa", "Thaddeus"]
    server.http.post(f"/api/tables/{table['id']}/leave", headers={"Authorization": f"Bearer {guest}"})
    assert forget(server, table["id"], guest, 1).status_code == 204
    assert names(server, table["id"]) == ["Philippa", None]


def test_no_file_of_the_database_holds_any_name_that_the_seat_has_had(tmp_path):
    with Server(tmp_path) as server:
        table = server.create(seats=SEATS)
        with server.connect(table["id"], server.join(table["id"], 1)) as guest:
            guest.act("introduce", seat=1, picture="boat", name="Barnaby")
        forget(server, table["id"], table["token"], 1).raise_for_status()
        saved = b"".join(Path(f"{server.database}{end}").read_bytes() for end in ("", "-wal"))
        assert [name in saved for name in (b"Philippa", b"Thaddeus", b"Barnaby")] == [True, False, False]


def test_a_process_that_still_knows_the_name_cannot_save_it_again(store):
    store.append([Append("table", 0, [opened("token", seats=(None, Seat("boat", "Thaddeus")))])])
    named = store.load("table")
    store.forget_name("table", 1, named)
    with pytest.raises(Conflict):
        store.append([Append("table", named.seq, [named.settings])])
    store.summarise([Summary.of("table", named)])
    assert [listed.unfinished for listed in store.maybe_unfinished()] == [None]

    nameless = store.load("table")
    store.forget_name("table", 1, nameless)
    assert store.load("table").seq == nameless.seq
