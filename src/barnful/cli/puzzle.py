import json
from itertools import islice
from random import SystemRandom
from typing import Annotated

import typer

from barnful.cli.common import SeedOption, fail

_SEEDS = 1_000_000


def puzzle(
    level: Annotated[int, typer.Option(help="From 1 to 8: how many cards come.")] = 3,
    seed: SeedOption = None,
    as_json: Annotated[
        bool, typer.Option("--json", help="Print puzzles, one to a line, and play none.")
    ] = False,
    count: Annotated[int | None, typer.Option(min=0, help="With --json, how many. Default: 1.")] = None,
) -> None:
    """Solve a puzzle in the terminal, or print many."""
    from barnful import puzzles

    if count is not None and not as_json:
        fail("--count is for --json; without that, one puzzle is played")
    seed = SystemRandom().randrange(_SEEDS) if seed is None else seed
    series = puzzles.series(level, seed)
    if as_json:
        for each in islice(series, 1 if count is None else count):
            print(json.dumps(each.to_json()))
    else:
        from barnful.cli.terminal_puzzle import play

        play(next(series), f"barnful puzzle --level {level} --seed {seed}")
