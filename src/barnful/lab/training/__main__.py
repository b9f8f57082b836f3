"""`python -m barnful.lab.training` retrains all the weights of `strong`."""

import os
import time
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, get_args

import typer

from barnful.bots.strong.network import WEIGHTS, Family, Network, file_name
from barnful.lab.training.schedule import COURSES, train_family
from barnful.lab.workers import all_cores
from barnful.writing import NotWritten, Target


def retrain(
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="Where to write. Default: over the shipped weights.")
    ] = None,
    effort: Annotated[float, typer.Option(min=0, max=1000, help="Scales the number of games.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train the networks of the strong bot from scratch, by self-play, each family on a core of its own."""
    # The workers' BLAS reads this as they start. Its threads only slow down matrices this small.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    folder, families, began = out or WEIGHTS, get_args(Family), time.monotonic()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        targets = {
            (course.family, course.players): Target(
                folder / file_name(course.family, course.players), _is_network, "is no network; move it away"
            )
            for course in COURSES
        }
        for target in targets.values():
            target.check()
        with get_context("spawn").Pool(min(len(families), all_cores())) as pool:
            trained = pool.imap(partial(train_family, effort=effort, seed=seed), families)
            for family, networks in zip(families, trained, strict=True):
                for players, network in networks.items():
                    with targets[family, players].draft() as draft:
                        network.save(draft)
                print(f"{family}: written to {folder} after {time.monotonic() - began:.0f} s", flush=True)
    except NotWritten as error:
        raise SystemExit(f"barnful: {error}") from None
    except OSError as error:
        raise SystemExit(f"barnful: cannot write to {folder}: {error.strerror}") from None


def _is_network(path: Path) -> bool:
    try:
        return bool(Network.load(path).weights)
    except Exception:  # Another file can fail in any way.
        return False


if __name__ == "__main__":
    app = typer.Typer(add_completion=False, rich_markup_mode=None)
    app.command()(retrain)
    app()
