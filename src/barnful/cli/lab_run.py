"""Running `simulate` or `tournament` for a person or a script: progress, Ctrl-C, failures and output."""

import json
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import AbstractContextManager, contextmanager, nullcontext, redirect_stdout
from hashlib import sha256
from pathlib import Path
from typing import NoReturn

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

from barnful import extras
from barnful.cli.common import complain, fail
from barnful.lab import BotFailure, Simulation, Tournament, WorkerError
from barnful.lab.entrants import enter
from barnful.lab.report import as_text
from barnful.lab.workers import all_cores
from barnful.writing import NotWritten, Target

Result = Simulation | Tournament
_CTRL_C = 130  # The exit status that shells expect.


def run(
    play: Callable[..., Result],
    bots: list[str],
    jobs: int | None,
    scheduler: str | None,
    plot: str | None,
    as_json: bool,
) -> None:
    if plot is not None:
        extras.require("lab", "matplotlib")
        from barnful.lab import plots

        plots.check_target(plot)
    finished: Result | None = None
    status = 0

    def keep(result: Result) -> None:
        nonlocal finished
        finished = result
        show(result)

    try:
        # What a bot prints must not end up in the result.
        with _progress_bar() as show, redirect_stdout(sys.stderr), _cluster(scheduler, bots) as executor:
            play(bots, jobs=all_cores() if jobs is None else jobs, executor=executor, progress=keep)
    except BotFailure as failure:
        _blame(failure, as_json)
    except WorkerError as error:
        complain(error)
        status = 1
    except KeyboardInterrupt:
        complain("stopped" if finished else "stopped before any games were finished")
        status = _CTRL_C
    if finished:
        print(json.dumps(finished.to_json()) if as_json else as_text(finished))
        if plot is not None:
            plots.draw(finished, plot)
    if status:
        sys.exit(status)


def _cluster(scheduler: str | None, bots: list[str]) -> AbstractContextManager[Executor | None]:
    if scheduler is None:
        return nullcontext()
    if not scheduler.strip():
        fail("--scheduler needs an address such as tcp://HOST:8786")
    extras.require("dask", "distributed")
    from barnful.lab import cluster

    return cluster.connect(scheduler, enter(bots), complain)


@contextmanager
def _progress_bar() -> Iterator[Callable[[Result], None]]:
    if not sys.stderr.isatty():
        yield lambda result: None
        return
    columns = ("{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Getting ready", total=None)
        yield lambda result: bar.update(
            task, description=f"{result.games:,} games", completed=result.games, total=result.planned_games
        )


def _blame(failure: BotFailure, as_json: bool) -> NoReturn:
    """Name the bot and keep the record, in a file named after its content so that no other is replaced."""
    content = failure.record.dumps().encode()
    file = Path(f"bot-failure-{sha256(content).hexdigest()[:8]}.json")
    if as_json:
        print(json.dumps({"error": str(failure), "bot": failure.bot, "record": failure.record.to_json()}))
    try:
        Target(file, lambda there: there.read_bytes() == content).write(content)
    except NotWritten:
        fail(f"{failure}; the record: {json.dumps(failure.record.to_json())}")
    fail(f"{failure}; see the position with: barnful replay {file}")
