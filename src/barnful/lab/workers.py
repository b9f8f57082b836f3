"""Playing a plan's chunks: here, on all cores, or on any `concurrent.futures` executor."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from itertools import islice
from time import perf_counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from barnful.lab.plan import Plan
from barnful.rules import Malformed, is_whole, quote

Sums = NDArray[Any]  # Whole numbers, so that adding them up loses nothing.
Count = Callable[[Plan, int], Sums]

MAX_JOBS = 61 if sys.platform == "win32" else 256
_IN_FLIGHT = 512  # Chunks that are submitted and not yet added up. The bound keeps memory flat.


class WorkerError(RuntimeError):
    """A worker or the cluster failed, through no fault of the input."""


def all_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MAX_JOBS)


def add_up(
    count: Count, plan: Plan, jobs: int, executor: Executor | None, report: Callable[[Sums, float], None]
) -> None:
    """Count every chunk, and after each one report the sums so far and the seconds of play.

    Chunks are taken in order, so a run that is cut short is not biased toward quick games, and the first
    failure is the same one however the work is spread.
    """
    if not is_whole(jobs) or not 1 <= jobs <= MAX_JOBS:
        raise Malformed(f"jobs must be a whole number from 1 to {MAX_JOBS}, not {quote(jobs)}")
    pending: deque[Future[Sums]] = deque()
    try:
        with nullcontext(executor) if executor else _local(plan, min(jobs, len(plan.chunks))) as pool:
            began, sums = perf_counter(), np.zeros((), object)
            for part in _in_order(count, plan, pool, pending):
                sums = sums + part.astype(object)  # Python's integers never overflow.
                report(sums, perf_counter() - began)
    except BrokenExecutor as error:
        raise WorkerError("a worker process died; a bot may have crashed it or run out of memory") from error
    finally:
        for future in pending:
            future.cancel()


def _in_order(
    count: Count, plan: Plan, pool: Executor | None, pending: deque[Future[Sums]]
) -> Iterator[Sums]:
    starts = iter(plan.chunks)
    if pool is None:
        yield from (count(plan, start) for start in starts)
        return
    for _ in plan.chunks:
        pending.extend(pool.submit(count, plan, start) for start in islice(starts, _IN_FLIGHT - len(pending)))
        yield pending[0].result()
        pending.popleft()


def _local(plan: Plan, jobs: int) -> AbstractContextManager[Executor | None]:
    if jobs == 1:
        return nullcontext()
    return _threads(jobs) if plan.engine == "kernel" else _processes(plan, jobs)


@contextmanager
def _threads(jobs: int) -> Iterator[Executor]:
    """The kernel releases the interpreter's lock, so threads are enough."""
    pool = ThreadPoolExecutor(jobs)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _processes(plan: Plan, jobs: int) -> Iterator[Executor]:
    """Processes that end as soon as the run does, even in the middle of a slow bot's move."""
    try:
        pickle.dumps(plan)
    except (pickle.PicklingError, AttributeError, TypeError) as error:
        raise Malformed(f"several jobs need bots defined at the top of a module: {error}") from None
    context = multiprocessing.get_context("spawn")
    lifeline, our_end = context.Pipe(duplex=False)
    with lifeline, our_end, ProcessPoolExecutor(jobs, context, _start_worker, (lifeline,)) as pool:
        try:
            with _ctrl_c_held_back():
                ready = [pool.submit(_load_bots, plan) for _ in range(jobs)]
            for future in ready:
                future.result()
            yield pool
        except BaseException:
            our_end.close()
            raise


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """Processes started in here inherit the block, so an early Ctrl-C draws no tracebacks from them."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(lifeline: Any) -> None:
    def end_with_the_run() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv()
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr  # What a bot prints must not end up in the result.
    threading.Thread(target=end_with_the_run, daemon=True).start()


def _load_bots(plan: Plan) -> None:
    for entrant in plan.entrants:
        entrant.load()
