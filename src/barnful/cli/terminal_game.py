"""The game loop of `barnful play`."""

import os
import time
from contextlib import suppress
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
from barnful.files import player_name, read_bytes
from barnful.record import Record, RecordError
from barnful.rules import ANIMALS, STALLS, Deck, Game, IllegalMove, Move, Place, Reveal
from barnful.terminal import printable, status
from barnful.writing import Target

BOT_PAUSE_SECONDS = 1.0


def new_record(players: str, mode: str, first: int, free_take: bool, deck: Deck) -> Record:
    names = tuple(player_name(name) for name in players.split(","))
    return Record(Game.new(len(names), mode, first, free_take, deck).setup, names)


def kept_record(file: str) -> Record:
    try:
        return Record.read(file)
    except RecordError as error:
        fail(f"{file}: {error}")


def run(record: Record, file: str | None, resumed: str | None, seed: int | None) -> None:
    if record.setup.variant.grabs:
        fail(f"{record.setup.mode} needs quick hands, so it is played in the browser: run barnful")
    console, rng, game = Console(markup=False, highlight=False, emoji=False), Random(seed), record.game()
    path = Path(file or resumed or _default_path())
    kept = _RecordFile(path, resumed)
    kept.save(record)
    try:
        while not game.over:
            move = _next_move(console, game, record.players, rng)
            game, record = game.play(move), replace(record, moves=(*record.moves, move))
            kept.save(record)
    except (KeyboardInterrupt, EOFError):
        kept.save(record)
        print(f'\nThe game is kept. Go on with: barnful play --resume "{printable(path)}"')
        raise SystemExit(130) from None
    _show(console, game.view(None), record.players)
    console.print(status(game, record.players), style="bold")
    print(f"The record is in {printable(path)}")


def _default_path() -> Path:
    folder = user_data_path("barnful", appauthor=False) / "records"
    return folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.json"


class _RecordFile:
    """Replaces only the game that is being played: not a kept one, nor what another terminal has saved."""

    def __init__(self, path: Path, resumed: str | None) -> None:
        self.path = path
        self._ours = [read_bytes(resumed)] if resumed else []

    def save(self, record: Record) -> None:
        refusal = (
            f'holds something else; go on with a kept game by --resume "{self.path}", '
            "or choose another file with --record"
        )
        with suppress(OSError):  # Writing will say why.
            self.path.parent.mkdir(parents=True, exist_ok=True)
        # Ctrl-C may come just before or just after the swap.
        self._ours.append(record.dumps().encode())
        Target(self.path, lambda there: read_bytes(there) in self._ours, refusal).write(self._ours[-1])
        del self._ours[:-1]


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
