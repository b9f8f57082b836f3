"""Who moves for a bot that cannot, and why."""

from typing import Literal

STAND_IN = "careful"
# A bot is `absent` if the command line has not named it.
BotFault = Literal["absent", "failed", "illegal", "slow"]
