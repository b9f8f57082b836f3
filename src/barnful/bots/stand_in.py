"""Who moves for a bot that cannot, and why."""

from typing import Literal

STAND_IN = "careful"
# `absent`: the command line has not named it.
Fault = Literal["absent", "failed", "illegal", "slow"]
