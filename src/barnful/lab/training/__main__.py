"""`python -m barnful.lab.training` retrains all the weights of `strong`."""

import os
import time
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, get_args

import typer

from barnful.bots.strong.network import WEIGHTS, Family, file_name
from barnful.lab.training.schedule import train_family
from barnful.lab.workers import all_cores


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
        with get_context("spawn").Pool(min(len(families), all_cores())) as pool:
            trained = pool.imap(partial(train_family, effort=effort, seed=seed), families)
            for family, networks in zip(families, trained, strict=True):
                for players, network in networks.items():
                    network.save(folder / file_name(family, players))
                print(f"{family}: written to {folder} after {time.monotonic() - began:.0f} s", flush=True)
    except OSError as error:
        raise SystemExit(f"barnful: cannot write to {folder}: {error.strerror}") from None


if __name__ == "__main__":
    app = typer.Typer(add_completion=False)
    app.command()(retrain)
    app()
