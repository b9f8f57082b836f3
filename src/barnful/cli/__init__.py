"""The `barnful` command. Each subcommand is a module that imports its heavy parts only when it runs."""

import sys
from importlib import import_module
from typing import Annotated

import typer

from barnful.cli.common import fail
from barnful.cli.output import guarded_output
from barnful.extras import MissingExtra
from barnful.rules import Malformed

COMMANDS = (
    "serve",
    "site",
    "tables",
    "backup",
    "restore",
    "deck",
    "play",
    "puzzle",
    "replay",
    "analyse",
    "simulate",
    "tournament",
)

# Typer's boxed help shows every flag as if it took a value.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
for _name in COMMANDS:
    app.command(_name)(getattr(import_module(f"{__name__}.{_name}"), _name))


@app.callback(invoke_without_command=True)
def barnful(version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False) -> None:
    """An unofficial edition of 6 nimmt! Junior. With no command: serve the game and open it."""
    if version:
        print(import_module("importlib.metadata").version("barnful"))
        raise typer.Exit


def main() -> None:
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("--help", "--version")):
        arguments = ["serve", "--open", *arguments]
    try:
        with guarded_output(essential=arguments[0] != "serve"):  # Games go on without their banner.
            app(arguments, prog_name="barnful")
    except (Malformed, MissingExtra) as error:
        fail(error)
