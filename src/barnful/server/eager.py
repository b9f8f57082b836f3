"""Starts a coroutine at once, and makes a task of it only if it has to wait.

Sending to a socket hardly ever waits, and a task for each message would cost more than encoding it. From
Python 3.12 on, `asyncio.Task` can do this with `eager_start`.
"""

import asyncio
import types
from collections.abc import Coroutine, Generator
from typing import Any


def start_eagerly(work: Coroutine[Any, None, None]) -> asyncio.Task[None] | None:
    """Run the work until it waits. Returns the task that finishes it, or None if it is done."""
    try:
        awaited = work.send(None)
    except StopIteration:
        return None

    async def finish() -> None:
        await _resumed(work, awaited)

    return asyncio.create_task(finish())


@types.coroutine
def _resumed(work: Coroutine[Any, None, None], awaited: object) -> Generator[Any, None, None]:
    """Hand whatever the work waits for to the task, and the task's errors to the work, as `await` does."""
    try:
        while True:
            try:
                yield awaited
            except BaseException as error:
                awaited = work.throw(error)
            else:
                awaited = work.send(None)
    except StopIteration:
        return
