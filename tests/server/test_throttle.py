"""What stands between a socket and uvicorn, with both of them mocked."""

import asyncio
from unittest.mock import Mock

import pytest

from barnful.server import throttle
from barnful.server.throttle import SLICE_BYTES, Throttled


@pytest.fixture
def line(monkeypatch):
    inner, transport = Mock(asyncio.Protocol), Mock(asyncio.Transport)
    transport.is_closing.return_value = False
    monkeypatch.setattr(throttle, "AutoWebSocketsProtocol", lambda: inner)
    monkeypatch.setattr(throttle, "SLICE_EVERY", 0)
    monkeypatch.setattr(throttle, "LINGER", 0)
    throttled = Throttled()
    throttled.connection_made(transport)
    throttled.data_received(bytes(3 * SLICE_BYTES))
    assert passed_on(inner) == [3 * SLICE_BYTES]  # The request is never cut.
    inner.reset_mock()
    return throttled, inner, transport


def passed_on(inner):
    return [len(call.args[0]) for call in inner.data_received.call_args_list]


async def some_turns():
    for _ in range(20):
        await asyncio.sleep(0)


@pytest.mark.parametrize("direction", ["reading", "writing"])
def test_a_large_read_goes_on_in_slices_and_only_while_neither_side_is_behind(line, direction):
    throttled, inner, transport = line

    async def scene():
        getattr(throttled, f"pause_{direction}")()
        throttled.data_received(bytes(2 * SLICE_BYTES + 1))
        await some_turns()
        assert passed_on(inner) == []
        getattr(throttled, f"resume_{direction}")()
        transport.resume_reading.assert_not_called()
        await some_turns()
        assert passed_on(inner) == [SLICE_BYTES, SLICE_BYTES, 1]
        transport.resume_reading.assert_called_once()

    asyncio.run(scene())


@pytest.mark.parametrize("peer_reads", [True, False])
def test_a_close_that_does_not_finish_is_cut_short(line, peer_reads):
    throttled, _, transport = line

    async def scene():
        throttled.close()
        transport.close.assert_called_once()
        if peer_reads:
            throttled.connection_lost(None)
        await some_turns()

    asyncio.run(scene())
    assert transport.abort.called != peer_reads


def test_the_socket_is_paused_only_when_more_comes_while_uvicorn_is_busy(line):
    throttled, _, transport = line
    throttled.pause_reading()
    transport.pause_reading.assert_not_called()
    throttled.data_received(b"more")
    transport.pause_reading.assert_called_once()
    throttled.resume_reading()
    transport.resume_reading.assert_called_once()
