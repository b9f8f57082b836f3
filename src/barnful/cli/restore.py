from pathlib import Path
from typing import Annotated

import typer

from barnful.cli.common import fail
from barnful.cli.serving import DatabaseOption
from barnful.terminal import printable


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A copy that `barnful backup` has made.")],
    database: DatabaseOption = None,
) -> None:
    """Put a backup in place of the saved games, and keep those. Stop the server first."""
    from barnful.server.store import StoreError, backups

    try:
        store, kept = backups.restore(database, file)
    except StoreError as error:
        fail(error)
    print(f"Restored {printable(file)} to {printable(store)}")
    if kept:
        print(f"What was there is kept as {printable(kept)}")
