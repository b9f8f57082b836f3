import asyncio

from barnful.server.eager import start_eagerly


def test_work_that_does_not_wait_is_done_at_once_and_needs_no_task():
    done = []

    async def work():
        done.append(True)

    assert start_eagerly(work()) is None
    assert done


def test_work_that_waits_gets_its_results_its_errors_and_its_cancellation():
    async def scene():
        futures, seen = [asyncio.Future() for _ in range(3)], []

        async def work():
            for future in futures:
                try:
                    seen.append(await future)
                except (KeyError, asyncio.CancelledError) as error:
                    seen.append(type(error))

        task = start_eagerly(work())
        futures[0].set_result("first")
        futures[1].set_exception(KeyError())
        while len(seen) < 2:
            await asyncio.sleep(0)
        task.cancel()
        await task
        return seen

    assert asyncio.run(scene()) == ["first", KeyError, asyncio.CancelledError]
