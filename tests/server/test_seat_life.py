"""A seeded walk through all that can happen to seats, on a real server, beside a model of who holds what."""

import secrets
from collections import Counter
from random import Random

import pytest

from tests.harness import HOST_AND_GUEST, UNLIMITED, Server

FREE, LEFT, BOT, HOST = "free", "left", "bot", "host"
GUESTS = ("ida", "tom", "lea", "max")
STEPS = {
    "join": 30,
    "drop": 10,
    "come": 14,
    "leave": 8,
    "hand_over": 10,
    "move": 22,
    "rematch": 8,
    "restart": 1,
}


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


class Evening:
    def __init__(self, server, rng):
        self.server, self.rng, self.happened = server, rng, Counter()
        table = server.create(seats=[{}, *[{"remote": True}] * 3], deck={"pony": 1}, pace=0)
        self.tables, self.owners, self.sockets = [table["id"]], [HOST, FREE, FREE, FREE], {}
        self.tokens = {HOST: table["token"]} | {guest: secrets.token_urlsafe(24) for guest in GUESTS}

    def info(self, device=HOST, table_id=None):
        route = f"/api/tables/{table_id or self.tables[-1]}"
        return self.server.http.get(route, headers=bearing(self.tokens[device])).json()

    def visit(self, device=HOST):
        return self.server.connect(self.tables[-1], self.tokens[device])

    def join(self):
        """The reply is lost as often as not, and then the guest taps again, on any picture."""
        guest = self.rng.choice(GUESTS)
        for tap in range(self.rng.choice([1, 2, 3])):
            seat = self.rng.randrange(4)
            wish = {"seat": seat, "token": self.tokens[guest]}
            reply = self.server.http.post(f"/api/tables/{self.tables[-1]}/join", json=wish)
            self.happened["repeat"] += tap and guest in self.owners
            if guest not in self.owners and self.owners[seat] in (FREE, LEFT):
                self.owners[seat] = guest
            if guest in self.owners:
                assert reply.json() == {"token": self.tokens[guest], "seat": self.owners.index(guest)}
            else:
                assert (reply.status_code, reply.json()["reason"]) == (409, "seat_taken")

    def come(self):
        if absent := [guest for guest in GUESTS if guest in self.owners and guest not in self.sockets]:
            guest = self.rng.choice(absent)
            self.sockets[guest] = self.visit(guest)
            assert self.sockets[guest].state["seats"][self.owners.index(guest)]["mine"]

    def drop(self, *guests):
        for guest in guests or [self.rng.choice(GUESTS)]:
            if socket := self.sockets.pop(guest, None):
                socket.close()

    def leave(self):
        """From any table of the evening, since a guest may still be at an old result."""
        guest, table_id = self.rng.choice(GUESTS), self.rng.choice(self.tables)
        reply = self.server.http.post(f"/api/tables/{table_id}/leave", headers=bearing(self.tokens[guest]))
        assert reply.status_code == 204
        self.happened["left an old table"] += guest in self.owners and table_id != self.tables[-1]
        self.owners = [LEFT if owner == guest else owner for owner in self.owners]
        self.drop(guest)

    def hand_over(self):
        seat, to = self.rng.randrange(4), self.rng.choice(["device", "bot", "host"])
        with self.visit() as host:
            host.insist("hand_over", seat=seat, to=to)
        self.drop(self.owners[seat])
        self.owners[seat] = {"device": FREE, "bot": BOT, "host": HOST}[to]

    def move(self):
        """The game can always go on: here the host takes what is free, and plays for the seat on turn."""
        with self.visit() as host:
            if host.state["phase"] == "over":
                return
            turn = host.state["turn"]
            for seat, owner in enumerate(self.owners):
                if owner in (FREE, LEFT) or (owner == BOT and seat == turn):
                    host.insist("hand_over", seat=seat, to="host")
                    self.owners[seat] = HOST
        with self.visit(self.owners[turn]) as mover:
            while mover.state["phase"] != "over":
                mover.move()

    def rematch(self):
        with self.visit(
            self.rng.choice([HOST, *(guest for guest in GUESTS if guest in self.owners)])
        ) as asker:
            if asker.state["phase"] == "over":
                self.tables.append(asker.act("rematch")["next"])
                self.drop(*GUESTS)

    def restart(self):
        self.server.restart()
        self.drop(*GUESTS)

    def check(self):
        """Every seat is a bot's, or opens to exactly one secret that a device has, or can be claimed."""
        views = {device: self.info(device)["seats"] for device in self.tokens}
        for number, (owner, seat) in enumerate(zip(self.owners, views[HOST], strict=True)):
            holders = [device for device, seats in views.items() if seats[number]["mine"]]
            assert holders == ([owner] if owner in self.tokens else [])
            assert (seat["free"], seat["left"]) == (owner in (FREE, LEFT), owner == LEFT)
            assert (seat["bot"] is not None) == (owner == BOT)
            assert not (seat["away"] and owner in self.sockets)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, pytest.param(2, marks=pytest.mark.all_only)])
def test_every_seat_always_has_an_owner_or_can_be_claimed(tmp_path, seed):
    with Server(tmp_path, env=UNLIMITED) as server:
        evening = Evening(server, Random(seed))
        for step in evening.rng.choices(list(STEPS), list(STEPS.values()), k=300):
            getattr(evening, step)()
            evening.check()
            evening.happened[step] += 1
        evening.drop(*GUESTS)
        assert set(+evening.happened) == {*STEPS, "repeat", "left an old table"}
        assert len(evening.tables) > 5
        assert "Traceback" not in server.log


def test_a_bare_repeat_of_a_join_and_a_weak_secret_are_refused(server):
    route = f"/api/tables/{server.create(seats=HOST_AND_GUEST)['id']}"
    assert server.http.post(f"{route}/join", json={"seat": 1, "token": "1234"}).status_code == 422
    assert [server.http.post(f"{route}/join", json={"seat": 1}).status_code for _ in "12"] == [200, 409]
    assert server.http.post(f"{route}/leave").status_code == 403
    assert not any(seat["mine"] or seat["free"] for seat in server.http.get(route).json()["seats"])
