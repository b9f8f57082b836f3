"""All that is saved about a table, found by replaying its log through the rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from barnful.record import Record
from barnful.rules import STANDARD_DECK, Game, Malformed, Move
from barnful.table.entries import Continued, Entry, Opened, Reseated, TakenBack
from barnful.table.seats import Seat, Settings


class Ledger(NamedTuple):
    seq: int  # How many entries the log has.
    host: str
    seats: tuple[Seat, ...]
    settings: Settings
    game: Game
    moves: tuple[Move, ...] = ()
    before: Game | None = None  # The game before the last move.
    next: str | None = None

    @classmethod
    def replay(cls, log: Sequence[Entry]) -> Ledger:
        """Raises Malformed or IllegalMove if the log is damaged."""
        if not log or not isinstance(opened := log[0], Opened):
            raise Malformed("the log does not begin with the table's opening")
        start = cls(1, opened.host, opened.seats, opened.settings, Game.start(opened.setup))
        return reduce(Ledger.after, log[1:], start)

    def after(self, entry: Entry) -> Ledger:
        seq = self.seq + 1
        match entry:
            case Opened():
                raise Malformed("the log opens the table twice")
            case TakenBack():
                if self.before is None:
                    raise Malformed("the log takes back a move that it does not have")
                return self._replace(seq=seq, game=self.before, moves=self.moves[:-1], before=None)
            case Reseated(number, seat):
                if not self.game.setup.has_seat(number):
                    raise Malformed("the log changes a seat that the table does not have")
                return self._replace(seq=seq, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))
            case Settings():
                return self._replace(seq=seq, settings=entry)
            case Continued(next_id):
                return self._replace(seq=seq, next=next_id)
            case _:
                game, moves = self.game.play(entry), (*self.moves, entry)
                return Ledger(seq, self.host, self.seats, self.settings, game, moves, self.game, self.next)

    @property
    def is_waiting(self) -> bool:
        for seat in self.seats:  # Asked several times for each move, and `any` takes three times as long.
            if seat.is_free:
                return not self.game.over
        return False

    @property
    def mover(self) -> Seat | None:
        turn = self.game.turn
        return None if turn is None else self.seats[turn]

    @property
    def last_placer(self) -> Seat | None:
        """Whose placing can still be taken back, if anybody's."""
        if self.game.variant.grabs or self.game.phase != "draw" or self.before is None:
            return None
        return None if self.before.turn is None else self.seats[self.before.turn]

    def admits(self, key: str) -> bool:
        return key == self.host or key in [seat.holder for seat in self.seats]

    def record(self) -> Record:
        return Record(self.game.setup, tuple(seat.label for seat in self.seats), self.moves)

    def rematch(self) -> Opened:
        """The same players again, with the next seat starting. After a lesson comes a real game."""
        setup = self.game.setup
        deck = STANDARD_DECK if self.settings.lesson else setup.deck
        setup = replace(setup, first=(setup.first + 1) % setup.players, deck=deck)
        return Opened(setup, self.seats, self.host, replace(self.settings, lesson=False))
