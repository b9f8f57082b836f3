from pathlib import Path
from typing import Annotated

import typer

from barnful.cli.common import fail
from barnful.cli.serving import DatabaseOption
from barnful.terminal import printable


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Where the copy goes.")],
    database: DatabaseOption = None,
) -> None:
    """Copy the saved games and households to a file, also while the server runs."""
    from barnful.server.store import StoreError
    from barnful.server.store.backups import back_up

    try:
        back_up(database, file)
    except StoreError as error:
        fail(error)
    print(f"Copied the saved games to {printable(file)}")
