import json
from typing import Annotated

import typer

from barnful.cli.common import JsonOption
from barnful.cli.replay import report_refusal
from barnful.record import Record, RecordError
from barnful.terminal import printable


def analyse(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A record, finished or not.")],
    as_json: JsonOption = False,
) -> None:
    """Review a record: chances of winning, the moves that mattered, and how much was luck."""
    from barnful.coach import review
    from barnful.coach.text import describe_review

    try:
        record = Record.read(file)
    except RecordError as error:
        report_refusal(file, error, as_json)
        raise typer.Exit(1) from None
    reviewed = review(record)
    if as_json:
        print(json.dumps(reviewed.to_json()))
    else:
        print(f"{printable(file)}: {reviewed.mode}, {len(record.moves)} moves\n")
        print(describe_review(reviewed, record))
