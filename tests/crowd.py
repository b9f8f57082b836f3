"""A bounded crowd of players on loopback, for the tests that kill servers and for the load benchmark."""

import asyncio
import json
import time
from contextlib import suppress
from itertools import cycle

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.harness import HOST_AND_GUEST

_BEFORE_THE_FIRST_MOVE = 2  # Entries: the opening, and the guest's joining.


class Pair:
    """Two players of `classic`, each on a socket, who remember every move that either has seen."""

    def __init__(self, table_id, tokens):
        self.table_id, self.tokens = table_id, tokens
        self.seen = {}
        self.states = [None, None]
        self.last_text = ""
        self._sockets, self._listeners = [], []
        self._news = asyncio.Event()
        self._trouble = None

    @classmethod
    def at(cls, site, **options):
        table = site.create(seats=HOST_AND_GUEST, **options)
        return cls(table["id"], [table["token"], site.join(table["id"], 1)])

    @property
    def is_over(self):
        return self.states[0] is not None and self.states[0]["phase"] == "over"

    async def sit_down(self, url):
        address = f"{url.replace('http', 'ws', 1)}/api/tables/{self.table_id}/socket"
        self.states, self._trouble = [None, None], None
        for seat, token in enumerate(self.tokens):
            socket = await connect(address, proxy=None, compression=None, ping_interval=None, open_timeout=30)
            self._sockets.append(socket)
            self._listeners.append(asyncio.create_task(self._listen(seat, socket)))
            await socket.send(json.dumps({"type": "hello", "token": token}))
        await self._until(lambda: all(self.states))

    async def leave(self):
        await asyncio.gather(*(socket.close() for socket in self._sockets), *self._listeners)
        self._sockets, self._listeners = [], []

    async def move(self):
        """Draw or place, and return the seconds until both have seen it."""
        state = self.states[0]
        seq, legal = state["seq"], state["legal"]
        move = {"type": "place", "stall": legal[seq % len(legal)]} if legal else {"type": "draw"}
        sent = time.perf_counter()
        await self._sockets[state["turn"]].send(json.dumps({**move, "seq": seq}))
        await self._until(lambda: self.states[0]["seq"] > seq and self.states[1]["seq"] > seq)
        return time.perf_counter() - sent

    def lost_from(self, record):
        """How many of the moves that were seen the record lacks."""
        return sum(record["moves"][index : index + 1] != [move] for index, move in self.seen.items())

    async def _until(self, condition):
        while not condition():
            if self._trouble:
                raise self._trouble
            self._news.clear()
            await self._news.wait()

    async def _listen(self, seat, socket):
        with suppress(ConnectionClosed):
            async for text in socket:
                message = json.loads(text)
                if message["type"] == "ping":
                    await socket.send(json.dumps({"type": "pong", "n": message["n"]}))
                elif message["type"] == "state":
                    self.states[seat], self.last_text = message, text
                    self._remember(message)
                else:
                    self._trouble = AssertionError(message)
                self._news.set()
        self._trouble = self._trouble or ConnectionError()
        self._news.set()

    def _remember(self, state):
        for event in state["events"]:
            move = {"reveal": event["card"]} if event["type"] == "revealed" else {"place": event["stall"]}
            self.seen.setdefault(state["seq"] - _BEFORE_THE_FIRST_MOVE - 1, move)


async def seat(pairs, url):
    for start in range(0, len(pairs), 50):
        await asyncio.gather(*(pair.sit_down(url) for pair in pairs[start : start + 50]))


async def dismiss(pairs):
    await asyncio.gather(*(pair.leave() for pair in pairs))


async def rush(pairs, moves):
    """Every table makes so many moves, each as soon as the one before has been seen."""

    async def play(pair):
        for _ in range(moves):
            if not pair.is_over:
                await pair.move()

    await asyncio.gather(*map(play, pairs))


async def steadily(pairs, rate, seconds):
    """Moves at a fixed rate, whether or not the server keeps up. Waiting behind a late move counts."""

    async def move(pair, before):
        due = time.perf_counter()
        if before:
            await before
        await pair.move()
        return time.perf_counter() - due

    began, moves, latest = time.perf_counter(), [], {}
    for number, pair in zip(range(rate * seconds), cycle(pairs)):
        await asyncio.sleep(began + number / rate - time.perf_counter())
        latest[pair] = asyncio.create_task(move(pair, latest.get(pair)))
        moves.append(latest[pair])
    return await asyncio.gather(*moves)


async def kill_in_mid_play(server, kills, tables, rng):
    """Kill the server at random moments of full load. Returns how many moves were seen, and how many lost."""
    pairs, finished, lost = [], [], 0
    for _ in range(kills):
        pairs += [Pair.at(server) for _ in range(tables - len(pairs))]
        await seat(pairs, server.url)
        await rush(pairs, 1)  # Play goes on at every table.
        playing = asyncio.gather(*(rush([pair], 104) for pair in pairs), return_exceptions=True)
        await asyncio.sleep(rng.uniform(0.02, 0.15))
        server.kill()
        for ending in await playing:
            assert ending is None or isinstance(ending, ConnectionError | ConnectionClosed), ending
        await dismiss(pairs)
        server.start()
        records = {pair: server.record(pair.table_id) for pair in pairs}
        lost += sum(pair.lost_from(record) for pair, record in records.items())
        pairs = [pair for pair in pairs if len(records[pair]["moves"]) <= 90]
        finished += [pair for pair in records if pair not in pairs]
    return sum(len(pair.seen) for pair in pairs + finished), lost
