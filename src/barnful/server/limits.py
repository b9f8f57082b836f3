"""How much one client may ask for. Sizes always hold; rates and counts can be lifted for load tests."""

import ipaddress
import math
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from barnful.files import MAX_FILE_BYTES
from barnful.record import RecordError
from barnful.table.refusal import Reason, Refusal

MAX_BODY_BYTES = MAX_FILE_BYTES
MAX_MESSAGE_BYTES = 4096
MAX_COPIES = 32
MAX_COPY_BYTES = 32 * 2**20
# A change to a household's copy has a limit of its own, since one record can be larger than any other body.
COPY_PATH, MAX_COPY_BODY_BYTES = "/api/household", 2 * 2**20


class Rate(NamedTuple):
    burst: float
    per_second: float


REACTIONS = Rate(1, 1)  # For each seat. This one is never lifted.
MESSAGES = Rate(1000, 50)  # For each socket. Those below are for each address.
NEW_TABLES = Rate(300, 0.5)
HINTS = Rate(300, 5)
REVIEWS = Rate(60, 0.5)
PUZZLES = Rate(120, 1)
SOCKETS_PER_TABLE = 32
SOCKETS_PER_ADDRESS = 2000
_UNLIMITED = Rate(math.inf, 0)


class Bucket:
    """Allows a burst, and after that a steady rate."""

    __slots__ = ("_at", "_left", "_rate")

    def __init__(self, rate: Rate, now: float) -> None:
        self._rate, self._left, self._at = rate, rate.burst, now

    def take(self, now: float) -> bool:
        self._left, self._at = self._level(now), now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def put_back(self) -> None:
        self._left += 1

    def is_full(self, now: float) -> bool:
        return self._level(now) >= self._rate.burst

    def _level(self, now: float) -> float:
        return min(self._rate.burst, self._left + (now - self._at) * self._rate.per_second)


class Allowance:
    """A bucket for each address."""

    def __init__(self, rate: Rate, what: str, reason: Reason | None = None) -> None:
        self._rate, self._what, self._reason = rate, what, reason
        self._buckets: dict[str, Bucket] = {}

    def spend(self, address: str) -> None:
        now = time.monotonic()
        if not self._buckets.setdefault(_subscriber(address), Bucket(self._rate, now)).take(now):
            raise Refusal("too_fast", f"too many {self._what} from this address; wait a little", self._reason)

    def refund(self, address: str) -> None:
        if bucket := self._buckets.get(_subscriber(address)):
            bucket.put_back()

    @contextmanager
    def spending(self, address: str) -> Iterator[None]:
        """Charge the address for the block, and refund it if the block fails.

        A bad record is not refunded, because the server had to read it.
        """
        self.spend(address)
        try:
            yield
        except RecordError:
            raise
        except Exception:
            self.refund(address)
            raise

    def forget_idle(self, now: float) -> None:
        self._buckets = {name: bucket for name, bucket in self._buckets.items() if not bucket.is_full(now)}


class Limits:
    def __init__(self, enforced: bool = True) -> None:
        self.messages = MESSAGES if enforced else _UNLIMITED
        self.new_tables = Allowance(NEW_TABLES if enforced else _UNLIMITED, "new tables", "too_many_tables")
        self.hints = Allowance(HINTS if enforced else _UNLIMITED, "hints")
        self.reviews = Allowance(REVIEWS if enforced else _UNLIMITED, "reviews")
        self.puzzles = Allowance(PUZZLES if enforced else _UNLIMITED, "new puzzles")
        self.sockets_per_table = SOCKETS_PER_TABLE if enforced else math.inf
        self.sockets_per_address = SOCKETS_PER_ADDRESS if enforced else math.inf
        self._sockets: Counter[str] = Counter()

    @contextmanager
    def socket_from(self, address: str) -> Iterator[None]:
        subscriber = _subscriber(address)
        if self._sockets[subscriber] >= self.sockets_per_address:
            raise Refusal("too_fast", "too many sockets from this address", "too_many_sockets")
        self._sockets[subscriber] += 1
        try:
            yield
        finally:
            self._sockets[subscriber] -= 1
            if not self._sockets[subscriber]:
                del self._sockets[subscriber]

    def forget_idle(self, now: float) -> None:
        for allowance in (self.new_tables, self.hints, self.reviews, self.puzzles):
            allowance.forget_idle(now)


def _subscriber(address: str) -> str:
    """Who is behind an address. With IPv6 that is its /64, since one home can use all of that."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or int(parsed) >> 64)
