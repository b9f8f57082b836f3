"""The game loop of `barnful play`."""

import os
import time
from dataclasses import replace
from pathlib import Path
from random import Random

from platformdirs import user_data_path
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from barnful import bots
from barnful.cli.common import fail
from barnful.files import player_name
from barnful.record import Record, RecordError
from barnful.rules import ANIMALS, STALLS, Deck, Game, IllegalMove, Move, Place, Reveal
from barnful.terminal import printable, status

BOT_PAUSE_SECONDS = 1.0


def new_record(players: str, mode: str, first: int, free_take: bool, deck: Deck) -> Record:
    names = tuple(player_name(name) for name in players.split(","))
    return Record(Game.new(len(names), mode, first, free_take, deck).setup, names)


def kept_record(file: str) -> Record:
    try:
        return Record.read(file)
    except RecordError as error:
        fail(f"{file}: {error}")


def run(record: Record, file: str | None, seed: int | None) -> None:
    if record.setup.variant.grabs:
        fail(f"{record.setup.mode} needs quick hands, so it is played in the browser: run barnful")
    console, rng, game = Console(markup=False, highlight=False, emoji=False), Random(seed), record.game()
    path = Path(file) if file else _default_path()
    _save(record, path)
    try:
        while not game.over:
            move = _next_move(console, game, record.players, rng)
            game, record = game.play(move), replace(record, moves=(*record.moves, move))
            _save(record, path)
    except (KeyboardInterrupt, EOFError):
        _save(record, path)
        print(f'\nThe game is kept. Go on with: barnful play --resume "{printable(path)}"')
        raise SystemExit(130) from None
    _show(console, game.view(None), record.players)
    console.print(status(game, record.players), style="bold")
    print(f"The record is in {printable(path)}")


def _default_path() -> Path:
    folder = user_data_path("barnful", appauthor=False) / "records"
    return folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.json"


def _save(record: Record, path: Path) -> None:
    # Written beside the file and then swapped in, so that Ctrl-C never leaves half a record.
    draft = path.parent / f"{path.name}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_text(record.dumps(), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        fail(f"cannot write {path}: {error.strerror}; choose another file with --record")


def _next_move(console: Console, game: Game, names: tuple[str, ...], rng: Random) -> Move:
    if game.card is None or game.turn is None:
        return Reveal(game.unseen.draw(rng))
    name, view = names[game.turn], game.view(game.turn)
    if name in bots.NAMES:
        time.sleep(BOT_PAUSE_SECONDS if console.is_terminal else 0)
        stall = bots.get(name)(view, rng)
    else:
        _show(console, view, names)
        stall = _ask(console, view, name)
    taken = game.row(stall).take_with(game.card)
    console.print(
        f"{name} puts {game.card} in stall {stall}" + (f" and takes {taken} cards!" if taken else ".")
    )
    return Place(stall)


def _ask(console: Console, game: Game, name: str) -> int:
    while True:
        answer = console.input(Text(f"{name}, your card is {game.card}. Which stall? ", "bold")).strip()
        if answer not in map(str, STALLS):
            console.print("Please type 1, 2, 3 or 4.", style="yellow")
            continue
        try:
            game.place(int(answer))
        except IllegalMove as error:
            console.print(f"Not there: {error}.", style="yellow")
        else:
            return int(answer)


def _show(console: Console, game: Game, names: tuple[str, ...]) -> None:
    scores = ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))
    caption = Text(f"Pile: {len(game.unseen)}. Cards won: {scores}")
    table = Table("stall", *ANIMALS, "cards", box=box.ROUNDED, caption=caption)
    for stall, row in enumerate(game.rows, 1):
        places = (Text("-", "dim") if animal in row.missing else Text(animal, "green") for animal in ANIMALS)
        table.add_row(str(stall), *places, str(len(row.cards)))
    console.print(table)
