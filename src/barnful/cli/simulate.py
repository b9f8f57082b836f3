from functools import partial
from typing import Annotated

import typer

from barnful.cli import lab_options
from barnful.cli.common import (
    BarnsOption,
    DeckOption,
    FreeTakeOption,
    JsonOption,
    SeedOption,
    ShortOption,
    load_deck,
)


def simulate(
    bots: Annotated[
        str, typer.Option(help="One for each seat, with commas: a bot's name or your own module:function.")
    ] = "random,random",
    games: lab_options.GamesOption = None,
    mode: lab_options.ModeOption = "classic",
    free_take: FreeTakeOption = False,
    deck: DeckOption = None,
    short: ShortOption = False,
    seed: SeedOption = None,
    jobs: lab_options.JobsOption = None,
    scheduler: lab_options.SchedulerOption = None,
    plain: lab_options.PlainOption = False,
    plot: lab_options.PlotOption = None,
    as_json: JsonOption = False,
    barns: BarnsOption = None,
) -> None:
    """Play many games between bots and count each seat's wins."""
    from barnful import lab
    from barnful.cli import lab_run

    play = partial(lab.simulate, games=games, mode=mode, free_take=free_take, deck=load_deck(deck, short))
    play = partial(play, barns=barns, seed=seed, plain=plain)
    lab_run.run(play, bots.split(","), jobs, scheduler, plot, as_json)
