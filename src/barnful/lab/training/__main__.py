"""`python -m barnful.lab.training` retrains all the weights of `strong`."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer


def retrain(
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="Where to write. Default: over the shipped weights.")
    ] = None,
    effort: Annotated[float, typer.Option(min=0, max=1000, help="Scales the number of games.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0)] = 0,
) -> None:
    """Train the networks of the strong bot from scratch, by self-play on one core."""
    # BLAS reads this when NumPy is imported. Its threads only slow down matrices this small.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from barnful.bots.strong.network import WEIGHTS, file_name
    from barnful.lab.training.schedule import train_all

    folder = out or WEIGHTS
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for course, network in train_all(effort, seed):
            path = folder / file_name(course.goal, course.players)
            network.save(path)
            print(f"{path}: {course.rounds} rounds, {time.process_time():.0f} s of CPU so far", flush=True)
    except OSError as error:
        raise SystemExit(f"barnful: cannot write to {folder}: {error.strerror}") from None


if __name__ == "__main__":
    app = typer.Typer(add_completion=False)
    app.command()(retrain)
    app()
