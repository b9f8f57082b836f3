"""Options that `serve`, `tables` and `backup` share."""

from typing import Annotated

import typer

from barnful.cli.common import fail
from barnful.rules import quote

DEFAULT_PORT = 8606

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar="BARNFUL_DATABASE",
        help="An SQLite file or a postgresql:// URL; by default a file in your data folder.",
    ),
]
PublicUrlOption = Annotated[
    str | None,
    typer.Option(
        metavar="URL", envvar="BARNFUL_PUBLIC_URL", help="The address of a tunnel or proxy in front."
    ),
]


def public_origin(url: str | None) -> str | None:
    from barnful.server.network import Site

    if not url:
        return None
    site = Site.parse(url.strip().removesuffix("/"))
    if site is None or site.scheme not in ("http", "https"):
        fail(f"--public-url is like https://games.example.org, without a path, not {quote(url)}")
    return str(site)
