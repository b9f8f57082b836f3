"""`python -m barnful.lab.training` retrains all the weights of `strong`."""

import os
import time
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, get_args

import typer

from barnful.bots.strong.network import WEIGHTS, file_name
from barnful.bots.strong.positions import Goal
from barnful.lab.training.schedule import train_goal
from barnful.lab.workers import all_cores


def retrain(
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="Where to write. Default: over the shipped weights.")
    ] = None,
    effort: Annotated[float, typer.Option(min=0, max=1000, help="Scales the number of games.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train the networks of the strong bot from scratch, by self-play, each goal on a core of its own."""
    # The workers' BLAS reads this as they start. Its threads only slow down matrices this small.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    folder, goals, began = out or WEIGHTS, get_args(Goal), time.monotonic()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with get_context("spawn").Pool(min(len(goals), all_cores())) as pool:
            trained = pool.imap(partial(train_goal, effort=effort, seed=seed), goals)
            for goal, networks in zip(goals, trained, strict=True):
                for players, network in networks.items():
                    network.save(folder / file_name(goal, players))
                print(f"{goal}: written to {folder} after {time.monotonic() - began:.0f} s", flush=True)
    except OSError as error:
        raise SystemExit(f"barnful: cannot write to {folder}: {error.strerror}") from None


if __name__ == "__main__":
    app = typer.Typer(add_completion=False)
    app.command()(retrain)
    app()
