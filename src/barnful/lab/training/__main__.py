"""`python -m barnful.lab.training` retrains all the weights of `strong`."""

import os
import time
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated

import typer

from barnful.bots.strong.network import WEIGHTS, Network
from barnful.lab.training.families import FAMILIES, files_of, networks_of
from barnful.lab.workers import all_cores
from barnful.writing import NotWritten, Target


def retrain(
    out: Annotated[
        Path | None, typer.Option(file_okay=False, help="Where to write. Default: over the shipped weights.")
    ] = None,
    effort: Annotated[float, typer.Option(min=0, max=1000, help="Scales the number of games.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0)] = 0,
    only: Annotated[
        list[str] | None, typer.Option(metavar="FAMILY", help=f"Repeatable: {', '.join(FAMILIES)}.")
    ] = None,
) -> None:
    """Train the networks of the strong bot from scratch, each family on a core of its own."""
    families = list(dict.fromkeys(only or FAMILIES))
    if not set(families) <= set(FAMILIES):
        raise typer.BadParameter(f"the families are {', '.join(FAMILIES)}", param_hint="--only")
    folder, began = out or WEIGHTS, time.monotonic()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        targets = {
            name: Target(folder / name, _is_network, "is no network; move it away")
            for family in families
            for name in files_of(family)
        }
        for target in targets.values():
            target.check()
        # Each worker sets this before it loads NumPy. Threads only slow down matrices this small.
        one_thread = partial(os.putenv, "OPENBLAS_NUM_THREADS", "1")
        with get_context("spawn").Pool(min(len(families), all_cores()), one_thread) as pool:
            trained = pool.imap(partial(networks_of, effort=effort, seed=seed), families)
            for family, networks in zip(families, trained, strict=True):
                for name, network in zip(files_of(family), networks, strict=True):
                    with targets[name].draft() as draft:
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
