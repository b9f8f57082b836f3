"""Who may go back, and how far: always to a card that is about to be placed or played."""

from barnful.rules import Place
from barnful.table.entries import TakenBack
from barnful.table.ledger import Ledger
from barnful.table.refusal import Refusal


def may_undo(ledger: Ledger, key: str) -> bool:
    return _last_placer(ledger) == key


def undoing(ledger: Ledger, key: str) -> TakenBack:
    placer, placing = _last_placer(ledger), ledger.last_placing
    if placer is None or placing is None:
        if ledger.game.hands:
            raise Refusal("illegal", "a play can be taken back once, and only until another seat has played")
        raise Refusal("illegal", "there is no placing that can be taken back")
    if placer != key:
        raise Refusal("not_your_turn", "only the placer can take a placing back")
    return TakenBack(len(ledger.moves) - placing.at)


def may_rewind(ledger: Ledger, key: str) -> bool:
    return _holds_everybody(ledger, key) and _moves_to_rewind(ledger) > 0


def rewinding(ledger: Ledger, key: str) -> TakenBack:
    if not _holds_everybody(ledger, key):
        raise Refusal("forbidden", "only a host who holds every person's seat can go back")
    if not (moves := _moves_to_rewind(ledger)):
        raise Refusal("illegal", "there is no turn to go back to")
    return TakenBack(moves)


def _is_final(ledger: Ledger) -> bool:
    """Whether no move can be taken back. With grabs none can, because everybody has seen the card."""
    return ledger.game.variant.grabs or ledger.game.over


def _last_placer(ledger: Ledger) -> str | None:
    """The key whose placing or play can still be taken back, if there is one."""
    placing = ledger.last_placing
    return None if placing is None or _is_final(ledger) else ledger.seats[placing.seat].holder


def _holds_everybody(ledger: Ledger, key: str) -> bool:
    return key == ledger.host and all(seat.bot or seat.holder == key for seat in ledger.seats)


def _moves_to_rewind(ledger: Ledger) -> int:
    """Back to the latest placing of a seat in which a person sits now; 0 if there is none."""
    if _is_final(ledger) or (seat := ledger.game.turn) is None:
        return 0
    if ledger.game.hands:
        # With hands a rewind goes no further than `undo`, or somebody would hold a card that all have seen.
        placing = ledger.last_placing
        return len(ledger.moves) - placing.at if placing and not ledger.seats[placing.seat].bot else 0
    for count, move in enumerate(reversed(ledger.moves), 1):
        if isinstance(move, Place):
            seat = (seat - 1) % len(ledger.seats)
            if ledger.seats[seat].bot is None:
                return count
    return 0
