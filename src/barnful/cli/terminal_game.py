"""The game loop of `barnful play`."""

import os
import time
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import cast

from platformdirs import user_data_path
from rich.console import Console

from barnful.cli import terminal_turn
from barnful.cli.common import fail
from barnful.cli.terminal_seats import Seats, names_in
from barnful.files import read_bytes
from barnful.own_bots.process import started
from barnful.record import Record, RecordError
from barnful.rules import Deck, Game, Move, Place, Play, View, move_of
from barnful.terminal import cards, printable, status
from barnful.writing import Target

BOT_PAUSE_SECONDS = 1.0


def new_record(
    players: str, mode: str, first: int, free_take: bool, deck: Deck, **parameters: int | None
) -> Record:
    names = names_in(players)
    return Record(Game.new(len(names), mode, first, free_take, deck, **parameters).setup, names)


def kept_record(file: str) -> Record:
    try:
        return Record.read(file)
    except RecordError as error:
        fail(f"{file}: {error}")


def run(
    record: Record, file: str | None, resumed: str | None, seed: int | None, own_bots: Sequence[str] = ()
) -> None:
    """Play a record to its end. `own_bots` are users' bots, as the command line spells them."""
    console, game = Console(markup=False, highlight=False, emoji=False), record.game()
    if game.variant.grabs and not game.over:
        fail(f"{game.mode} needs quick hands, so it is played in the browser: run barnful")
    kept = _RecordFile(Path(file or resumed or _default_path()), resumed)
    if game.over:
        console.print("This game is over already.")
        if file:
            kept.save(record)
    else:
        with started(own_bots) as running:
            game = _play_out(console, record, kept, Seats(record.players, running), own_bots, Random(seed))
    terminal_turn.show(console, game.view(None), record.players)
    console.print(status(game, record.players), style="bold")
    print(f"The record is in {printable(kept.path)}")


def _play_out(
    console: Console, record: Record, kept: "_RecordFile", seats: Seats, own_bots: Sequence[str], rng: Random
) -> Game:
    game = record.game()
    kept.save(record)
    seats.name_the_absent()
    try:
        while (turn := game.turn) is not None:
            if game.phase in ("draw", "deal"):
                move: Move = game.top_card_move(game.unseen.draw(rng))
            else:
                move = _turn(console, game.view(turn), record.players, seats, rng)
            game, record = game.play(move), replace(record, moves=(*record.moves, move))
            kept.save(record)
    except (KeyboardInterrupt, EOFError):
        kept.save(record)
        again = f' --players "{printable(",".join(own_bots))}"' if own_bots else ""
        print(f'\nThe game is kept. Go on with: barnful play --resume "{printable(kept.path)}"{again}')
        raise SystemExit(130) from None
    return game


def _default_path() -> Path:
    folder = user_data_path("barnful", appauthor=False) / "records"
    return folder / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.getpid()}.json"


class _RecordFile:
    """The file of the game that is being played. It is never replaced if it holds another game."""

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
        # Both the old and the new content count as ours, because Ctrl-C may come before or after the swap.
        self._ours.append(record.dumps().encode())
        Target(self.path, lambda there: read_bytes(there) in self._ours, refusal).write(self._ours[-1])
        del self._ours[:-1]


def _turn(console: Console, view: View, names: tuple[str, ...], seats: Seats, rng: Random) -> Place | Play:
    seat = cast(int, view.seat)
    if seat in seats.people:
        is_shared = view.hand and len(seats.people) > 1
        with terminal_turn.in_private(console, names[seat]) if is_shared else nullcontext():
            choice = terminal_turn.ask(console, view, names, names[seat])
    else:
        time.sleep(BOT_PAUSE_SECONDS if console.is_terminal else 0)
        choice = seats.bots_choice(seat, view, rng)
    card, stall, taken, *_ = view.option_of(move_of(choice))
    console.print(
        f"{names[seat]} puts {card} in stall {stall}" + (f" and takes {cards(taken)}!" if taken else ".")
    )
    return move_of(choice)
