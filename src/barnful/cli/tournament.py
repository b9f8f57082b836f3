from functools import partial
from typing import Annotated

import typer

from barnful.cli import lab_options
from barnful.cli.common import DeckOption, FreeTakeOption, JsonOption, SeedOption, ShortOption, load_deck


def tournament(
    bots: Annotated[
        list[str], typer.Argument(metavar="BOT BOT...", help="A bot's name or your own module:function.")
    ],
    players: Annotated[int, typer.Option(help="Seats at each table, 2 to 5.")] = 2,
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
) -> None:
    """Rank bots by win rate, with every seating playing the same shuffles."""
    from barnful import lab
    from barnful.cli import lab_run

    play = partial(
        lab.tournament, players=players, mode=mode, free_take=free_take, deck=load_deck(deck, short)
    )
    lab_run.run(partial(play, games=games, seed=seed, plain=plain), bots, jobs, scheduler, plot, as_json)
