from typing import Annotated

import typer

from barnful.cli.common import BarnsOption, DeckOption, FreeTakeOption, SeedOption, ShortOption, load_deck


def play(
    players: Annotated[
        str,
        typer.Option(
            help="Two to five, with commas: a bot's name, your own module:function, or a person's name."
        ),
    ] = "Player,gentle",
    mode: Annotated[
        str, typer.Option(help="classic, avoid, hand, hand_avoid, match or together.")
    ] = "classic",
    first: Annotated[int, typer.Option(help="The seat that starts, from 0.")] = 0,
    free_take: FreeTakeOption = False,
    deck: DeckOption = None,
    short: ShortOption = False,
    seed: SeedOption = None,
    record: Annotated[
        str | None, typer.Option(metavar="FILE", help="A new file for the record. Default: the data folder.")
    ] = None,
    resume: Annotated[str | None, typer.Option(metavar="FILE", help="Go on with a kept record.")] = None,
    barns: BarnsOption = None,
) -> None:
    """Play any mode but race in the terminal."""
    from barnful.cli import terminal_game
    from barnful.cli.terminal_seats import own_bots_in

    if resume is None:
        start = terminal_game.new_record(players, mode, first, free_take, load_deck(deck, short), barns=barns)
    else:
        start = terminal_game.kept_record(resume)
    terminal_game.run(start, record, resume, seed, own_bots_in(players))
