from pathlib import Path
from typing import Annotated

import typer

from barnful.cli.common import DeckOption, fail, load_deck
from barnful.terminal import printable


def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="New, empty, or an earlier site.")],
    deck: DeckOption = None,
) -> None:
    """Write the static edition, which plays on a tablet alone. Any file server can host it."""
    from barnful.site.downloads import SiteError
    from barnful.site.folder import build

    try:
        build(folder, load_deck(deck), lambda text: typer.echo(text, err=True))
    except SiteError as error:
        fail(error)
    print(f"Wrote the site to {printable(folder)}. To play offline, a tablet must get it over https.")
