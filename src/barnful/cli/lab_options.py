"""The options that `simulate` and `tournament` share."""

from typing import Annotated

import typer

ModeOption = Annotated[
    str,
    typer.Option(help="classic, avoid, race, hand, hand_avoid, match or, in simulate, together."),
]
GamesOption = Annotated[
    int | None,
    typer.Option(help="Games in all. Default: 1,000,000 on the kernel, 20,000 in batches, else 2,000."),
]
JobsOption = Annotated[int | None, typer.Option(help="Cores to use. Default: all. Never changes the result.")]
SchedulerOption = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on the Dask cluster with this scheduler.")
]
PlainOption = Annotated[
    bool, typer.Option("--plain", help="Use the plain rules even if a faster engine could play.")
]
PlotOption = Annotated[
    str | None, typer.Option(metavar="FILE", help="Draw the result as .png, .svg, .pdf or .jpg.")
]
