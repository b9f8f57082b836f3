"""Users' own bots at one table. Here such a bot is only a name: the host knows what it stands for."""

from collections.abc import Collection

from barnful.bots.stand_in import BotFault
from barnful.rules import Malformed, quote
from barnful.table.seats import SEATED_BOTS, Seat


def check_offered(bot: str | None, own_bots: Collection[str]) -> None:
    """Refuse a request for a bot that the host does not have. A saved table may still name such a bot."""
    if bot is not None and bot not in SEATED_BOTS and bot not in own_bots:
        raise Malformed(f"unknown bot {quote(bot)}; the bots are {', '.join((*SEATED_BOTS, *own_bots))}")


class StandIns:
    """The seats on which a stand-in plays for a user's bot.

    A failure is not saved, so the bot gets another chance after a restart and in the rematch.
    """

    def __init__(self, own_bots: Collection[str]) -> None:
        self.own_bots = own_bots
        self.failed: dict[int, BotFault] = {}  # By seat.

    def why(self, number: int, seat: Seat) -> BotFault | None:
        """Why a stand-in plays on this seat, if one does."""
        if not seat.has_own_bot:
            return None
        return self.failed.get(number) if seat.bot in self.own_bots else "absent"
