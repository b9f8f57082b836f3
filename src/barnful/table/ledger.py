"""All that is saved about a table, found by replaying its log through the rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Literal, NamedTuple

from barnful.record import Record
from barnful.rules import Card, Deal, Deck, Game, Malformed, Move, Place, Play, Reveal, is_whole
from barnful.table.entries import Continued, Entry, Opened, Reseated, TakenBack
from barnful.table.seats import Handover, Seat, Settings


class Placing(NamedTuple):
    at: int  # How many moves came before it.
    seat: int
    before: Game


class Ledger(NamedTuple):
    seq: int  # How many entries the log has.
    host: str
    seats: tuple[Seat, ...]
    settings: Settings
    game: Game
    moves: tuple[Move, ...] = ()
    next: str | None = None
    last_placing: Placing | None = None  # A person's, for as long as it can be taken back.
    coming: tuple[Card, ...] = ()  # Cards that were taken back, in order. No view holds them.
    whole_deck: Deck | None = None  # In a short game, the deck that it was cut from.
    handovers: tuple[Handover, ...] = ()  # With hands: each seat's latest of each kind, oldest first.
    onlookers: tuple[str, ...] = ()  # Keys that have lost their seat after the end, and keep the result.

    @classmethod
    def replay(cls, log: Sequence[Entry]) -> Ledger:
        """Raises Malformed or IllegalMove if the log is damaged."""
        if not log or not isinstance(opened := log[0], Opened):
            raise Malformed("the log does not begin with the table's opening")
        start = cls(
            1,
            opened.host,
            opened.seats,
            opened.settings,
            Game.start(opened.setup),
            whole_deck=opened.whole_deck,
        )
        return reduce(Ledger.after, log[1:], start)

    def after(self, entry: Entry) -> Ledger:
        seq = self.seq + 1
        match entry:
            case Opened():
                raise Malformed("the log opens the table twice")
            case TakenBack(count):
                return self._without(count)
            case Reseated(number, seat):
                if not self.game.setup.has_seat(number):
                    raise Malformed("the log changes a seat that the table does not have")
                seats, holder = (
                    (*self.seats[:number], seat, *self.seats[number + 1 :]),
                    self.seats[number].holder,
                )
                onlookers = (*self.onlookers, holder) if holder and self.game.over else self.onlookers
                return self._replace(
                    seq=seq, seats=seats, handovers=self._handovers(entry), onlookers=onlookers
                )
            case Settings():
                return self._replace(seq=seq, settings=entry)
            case Continued(next_id):
                return self._replace(seq=seq, next=next_id)
            case _:
                return self._with(entry)

    def _with(self, move: Move) -> Ledger:
        game, placing, coming, turn = self.game.play(move), self.last_placing, self.coming, self.game.turn
        if game.hands:
            # To go back over another seat's play would leave that seat with a card that all have seen.
            if turn is not None and isinstance(move, Play):
                placing = None if self.seats[turn].bot else Placing(len(self.moves), turn, self.game)
        elif turn is not None and self.seats[turn].bot is None:
            placing = Placing(len(self.moves), turn, self.game) if isinstance(move, Place) else None
        if coming and isinstance(move, Reveal | Deal):
            # After any other card, the pile might no longer hold them all.
            coming = coming[1:] if move.card == coming[0] else ()
        moves = (*self.moves, move)
        return Ledger(
            self.seq + 1,
            self.host,
            self.seats,
            self.settings,
            game,
            moves,
            self.next,
            placing,
            coming,
            self.whole_deck,
            self.handovers,
        )

    def _handovers(self, change: Reseated) -> tuple[Handover, ...]:
        """They stay to the end, or a host could take a seat, look and give it back while nobody watches."""
        game, was, seat = self.game, self.seats[change.number], change.seat
        is_same = seat.holder == was.holder and (seat.bot is None) == (was.bot is None)
        if not game.hands or game.over or seat.is_free or is_same:
            return self.handovers
        if not any(game.hands) and seat.holder != self.host:  # The seats are only just being taken.
            return self.handovers
        to: Literal["device", "bot", "host"] = (
            "bot" if seat.bot else "host" if seat.holder == self.host else "device"
        )
        others = (each for each in self.handovers if (each.seat, each.to) != (change.number, to))
        return (*others, Handover(change.number, to, self.seq + 1))

    def _without(self, count: int) -> Ledger:
        if (
            not is_whole(count)
            or not 0 < count <= len(self.moves)
            or not isinstance(self.moves[-count], Place | Play)
        ):
            raise Malformed("the log takes back a move that it does not have")
        moves, placing = self.moves[:-count], self.last_placing
        # Going further back is rare, so it replays the game: to keep every position would cost memory.
        if placing and placing.at == len(moves):
            game = placing.before
        else:
            game = reduce(Game.play, moves, Game.start(self.game.setup))
        coming = (
            *(move.card for move in self.moves[-count:] if isinstance(move, Reveal | Deal)),
            *self.coming,
        )
        return self._replace(seq=self.seq + 1, game=game, moves=moves, last_placing=None, coming=coming)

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

    def seat(self, number: int) -> Seat:
        if not self.game.setup.has_seat(number):
            raise Malformed(f"a seat is a number from 0 to {len(self.seats) - 1}")
        return self.seats[number]

    def admits(self, key: str) -> bool:
        return key == self.host or key in [seat.holder for seat in self.seats] or key in self.onlookers

    def record(self) -> Record:
        return Record(self.game.setup, tuple(seat.label for seat in self.seats), self.moves)
