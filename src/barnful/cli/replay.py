import json
from typing import Annotated

import typer

from barnful.cli.common import JsonOption, complain
from barnful.record import Record, RecordError
from barnful.rules import Game
from barnful.terminal import describe, printable

_FIELDS = ("scores", "stalls", "set_aside", "turn", "over", "winners")


def replay(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Records to check.")],
    as_json: JsonOption = False,
) -> None:
    """Check records and show where they end."""
    refused = False
    for file in files:
        try:
            record = Record.read(file)
        except RecordError as error:
            refused = True
            report_refusal(file, error, as_json)
            continue
        game = record.game()
        if as_json:
            print(_summary(game))
        else:
            print(f"{printable(file)}: {game.mode}, {len(record.moves)} moves")
            print(describe(game.view(None), record.players), end="\n\n")
    raise typer.Exit(refused)


def report_refusal(file: str, error: RecordError, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"error": f"{printable(file)}: {error}", "move": error.move}))
    else:
        complain(f"{file}: {error}")


def _summary(game: Game) -> str:
    hands = {"hands": [sorted(hand) for hand in game.hands]} if game.hands else {}
    return json.dumps({field: getattr(game, field) for field in _FIELDS} | hands | dict(game.goal_facts))
