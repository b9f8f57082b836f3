import asyncio
import json

from barnful.server.connection import OUTBOX, Connection
from barnful.server.protocol import Ping


class StalledSocket:
    def __init__(self):
        self.reads, self.sent = asyncio.Event(), []

    async def send_text(self, text):
        await self.reads.wait()
        self.sent.append(json.loads(text)["n"])


def test_a_client_that_does_not_read_is_owed_only_the_newest_messages():
    async def scenario():
        socket = StalledSocket()
        connection = Connection(socket, "", proxied=False)
        for n in range(1000):
            connection.send(Ping(n))
            await asyncio.sleep(0)
        socket.reads.set()
        await connection.flushed()
        return socket.sent

    assert asyncio.run(scenario()) == [0, *range(1000 - OUTBOX, 1000)]


def test_the_round_trip_is_the_least_of_the_last_five_pings_and_unasked_pongs_do_not_count(monkeypatch):
    async def scenario():
        socket = StalledSocket()
        socket.reads.set()
        connection = Connection(socket, "", proxied=False)
        known = [connection.round_trip]
        for trip in (0.3, 0.1, 0.4, 0.2, 0.4, 0.4, 0.4):
            connection.keep_pinging()
            connection.stop_pinging()
            await connection.flushed()
            connection.note_pong(-1, 0.0)
            connection.note_pong(socket.sent[-1], trip)
            connection.note_pong(socket.sent[-1], 0.0)
            known.append(connection.round_trip)
        return known

    monkeypatch.setattr("time.monotonic", lambda: 0.0)
    assert asyncio.run(scenario()) == [0, 0.3, 0.1, 0.1, 0.1, 0.1, 0.1, 0.2]
