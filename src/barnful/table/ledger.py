"""All that is saved about a table, found by replaying its log through the rules."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Literal, NamedTuple, cast

from barnful.record import Record
from barnful.rules import Card, Deal, Deck, Game, Malformed, Move, Place, Play, Reveal, View, is_whole
from barnful.rules.rows import build
from barnful.table.entries import Continued, Entry, Opened, Reseated, TakenBack
from barnful.table.seats import Handover, Seat, Settings

# A ledger keeps the game after every so many moves, and replays the rest to go back. Keeping every game would
# cost memory, and keeping none would make a log with many rewinds too slow to open.
CHECKPOINT_EVERY = 16


class Placing(NamedTuple):
    at: int  # How many moves came before it.
    seat: int


class LastMove(NamedTuple):
    """The latest move that everybody has seen, with an onlooker's view of the game before it."""

    before: View
    move: Move


class Ledger(NamedTuple):
    """A move changes the first six fields, and leaves the rest."""

    seq: int  # How many entries the log has.
    game: Game
    moves: tuple[Move, ...]
    checkpoints: tuple[Game, ...]  # The game at its start, and after each `CHECKPOINT_EVERY` moves.
    last_placing: Placing | None  # A person's, for as long as it can be taken back.
    coming: tuple[Card, ...]  # Cards that were taken back, in order. No view holds them.
    host: str
    seats: tuple[Seat, ...]
    settings: Settings
    whole_deck: Deck | None = None  # In a short game, the deck that it was cut from.
    level: float | None = None  # As in the table's opening.
    next: str | None = None
    handovers: tuple[Handover, ...] = ()  # With hands: each seat's latest of each kind, oldest first.
    onlookers: tuple[str, ...] = ()  # Keys that have lost their seat after the end, and keep the result.
    leavers: tuple[tuple[int, str], ...] = ()  # The seats that stand free because these keys have left them.
    # By seat, the entries that its players have added beyond the game's own since the host last freed it.
    extra_entries: tuple[int, ...] = ()
    from_host: frozenset[int] = frozenset()  # The seats that the host has held, and has handed over.

    @classmethod
    def replay(cls, log: Sequence[Entry]) -> Ledger:
        """What a whole log adds up to. Raises Malformed or IllegalMove if it is damaged."""
        if not log or not isinstance(opened := log[0], Opened):
            raise Malformed("the log does not begin with the table's opening")
        game, people = Game.start(opened.setup), (opened.host, opened.seats)
        start = cls(1, game, (), (game,), None, (), *people, opened.settings, opened.whole_deck, opened.level)
        return reduce(Ledger.after, log[1:], start._replace(extra_entries=(0,) * len(opened.seats)))

    def after(self, entry: Entry) -> Ledger:
        if isinstance(entry, Move):
            return self._with(entry)
        seq = self.seq + 1
        match entry:
            case Opened():
                raise Malformed("the log opens the table twice")
            case TakenBack(count):
                return self._without(count)
            case Reseated(number, seat):
                if not self.game.setup.has_seat(number):
                    raise Malformed("the log changes a seat that the table does not have")
                seats = (*self.seats[:number], seat, *self.seats[number + 1 :])
                holder = self.seats[number].holder
                onlookers = (*self.onlookers, holder) if holder and self.game.over else self.onlookers
                leavers = tuple(each for each in self.leavers if each[0] != number)
                leavers += ((number, holder),) if holder and seat.left else ()
                is_freed_by_the_host = seat.holder is None and not seat.left
                extra = 0 if is_freed_by_the_host else self.extra_entries[number] + 1
                leaves_the_host = holder == self.host and seat.holder != self.host
                return self._replace(
                    seq=seq,
                    seats=seats,
                    handovers=self._handovers(entry),
                    onlookers=onlookers,
                    leavers=leavers,
                    from_host=self.from_host | {number} if leaves_the_host else self.from_host,
                    extra_entries=self._with_extra(number, extra),
                )
            case Settings():
                return self._replace(seq=seq, settings=entry)
            case Continued(next_id):
                return self._replace(seq=seq, next=next_id)

    def _with(self, move: Move) -> Ledger:
        game, placing, coming, turn = self.game.play(move), self.last_placing, self.coming, self.game.turn
        by_a_person = turn is not None and self.seats[turn].bot is None and not isinstance(move, Deal)
        if by_a_person and isinstance(move, (Place, Play)):
            placing = Placing(len(self.moves), cast(int, turn))
        elif by_a_person or isinstance(move, Play):
            # A bot's play ends a take-back too. Undoing it would give the bot a card that all have seen.
            placing = None
        if coming and isinstance(move, Reveal | Deal):
            # If another card has come, the order is forgotten, because the pile may no longer hold them all.
            coming = coming[1:] if move.card == coming[0] else ()
        moves = self.moves + (move,)  # noqa: RUF005 (Unpacking would copy the moves twice.)
        checkpoints = self.checkpoints if len(moves) % CHECKPOINT_EVERY else (*self.checkpoints, game)
        changed = (self.seq + 1, game, moves, checkpoints, placing, coming)
        return build(Ledger, changed + self.apart_from_moves)

    def _handovers(self, change: Reseated) -> tuple[Handover, ...]:
        """The handovers after this change.

        They are kept to the end of the game. Otherwise a host could take a seat, look at its hand and give it
        back while nobody watches.
        """
        game, was, seat = self.game, self.seats[change.number], change.seat
        is_same = seat.holder == was.holder and (seat.bot is None) == (was.bot is None)
        is_back = (change.number, seat.holder) in self.leavers
        if not game.hands or game.over or seat.is_free or is_same or is_back:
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
        moves, undone = self.moves[:-count], self.moves[-count:]
        coming = (*(move.card for move in undone if isinstance(move, Reveal | Deal)), *self.coming)
        game = self._game_after(len(moves))
        checkpoints = self.checkpoints[: len(moves) // CHECKPOINT_EVERY + 1]
        placer = cast(int, game.turn)
        # The moves count too, since they are all made and saved again.
        extra_entries = self._with_extra(placer, self.extra_entries[placer] + count + 1)
        earlier = Ledger(self.seq + 1, game, moves, checkpoints, None, coming, *self[6:])
        return earlier._replace(extra_entries=extra_entries)

    def _with_extra(self, seat: int, entries: int) -> tuple[int, ...]:
        return (*self.extra_entries[:seat], entries, *self.extra_entries[seat + 1 :])

    def _game_after(self, moves: int) -> Game:
        checkpoint, since = divmod(moves, CHECKPOINT_EVERY)
        return reduce(Game.play, self.moves[moves - since : moves], self.checkpoints[checkpoint])

    @property
    def apart_from_moves(self) -> tuple[object, ...]:
        """The fields that no move changes."""
        return self[6:]

    @property
    def last_move(self) -> LastMove | None:
        """The latest move but for deals, whose cards are secret."""
        for at in reversed(range(len(self.moves))):
            if not isinstance(self.moves[at], Deal):
                return LastMove(self._game_after(at).view(None), self.moves[at])
        return None

    @property
    def is_waiting(self) -> bool:
        """Whether the game waits for a free seat to be taken."""
        for seat in self.seats:  # A loop is three times as quick as `any`, and each move asks several times.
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
