"""A home server's copies of households: keeping them, and bringing one back into another browser."""

import json
import math
import time
from functools import partial

from pydantic_core import to_json

from barnful.server.limits import MAX_COPIES, MAX_COPY_BYTES
from barnful.server.protocol import BroughtBack, CopiedPerson, CopiedRecord, Copy, CopyChange
from barnful.server.replies import Rejection
from barnful.server.store import Saver
from barnful.server.store.copies import Change, Copies, NoCopy, Quota, Record, TooLarge, TooMany
from barnful.server.tokens import key_of, new_token
from barnful.table.refusal import Refusal

ALLOWED_FOR = 600.0  # Seconds.
_SPARES_AT_ONCE = 1000  # Moves wait for each write, so it is kept short.


def no_such_copy() -> Refusal:
    return Refusal("gone", "there is no such copy")


class Households:
    def __init__(self, saver: Saver) -> None:
        self._saver, self._copies = saver, Copies(saver.store)
        self._allowed_until: dict[str, float] = {}  # By the copy's id. It is not saved, so a restart ends it.

    async def digests(self, secret: str) -> dict[str, str] | None:
        return await self._saver.read(self._copies.digests, key_of(secret))

    async def change(self, secret: str, wish: CopyChange) -> None:
        """Save changed records. Their tokens are hashed here, so none reaches the store."""
        records = {
            each.key: Record(
                each.key,
                each.text,
                each.digest,
                {table: key_of(token) for table, token in each.tokens.items()},
            )
            for each in wish.records
        }
        people = None if wish.people is None else to_json(wish.people).decode()
        change, quota = Change([*records.values()], people, wish.begin), Quota(MAX_COPIES, MAX_COPY_BYTES)
        try:
            await self._saver.write(partial(self._copies.change, key_of(secret), change, quota))
        except NoCopy:
            raise no_such_copy() from None
        except TooMany:
            raise Refusal("illegal", f"this server keeps {MAX_COPIES} copies at most") from None
        except TooLarge:
            message = f"a copy may have {MAX_COPY_BYTES // 2**20} MiB at most"
            raise Rejection(413, "malformed", message, "too_large") from None

    async def give_up(self, secret: str) -> None:
        await self._saver.write(partial(self._copies.delete, keeper=key_of(secret)))

    async def delete(self, copy_id: str) -> None:
        await self._saver.write(partial(self._copies.delete, copy_id=copy_id))

    async def listed(self) -> list[Copy]:
        return [
            Copy(
                copy_id, [CopiedPerson(**each) for each in json.loads(people)], at, self.allowed_for(copy_id)
            )
            for copy_id, people, at in await self._saver.read(self._copies.listed)
        ]

    def allow(self, copy_id: str, allowed: bool) -> None:
        """Let any one device bring this copy back within the next minutes, or end that."""
        if allowed:
            self._allowed_until[copy_id] = time.monotonic() + ALLOWED_FOR
        else:
            self._allowed_until.pop(copy_id, None)

    def allowed_for(self, copy_id: str) -> int:
        """Return the seconds for which other devices may still bring this copy back."""
        now = time.monotonic()
        return max(0, math.ceil(self._allowed_until.get(copy_id, now) - now))

    async def bring_back(self, copy_id: str) -> BroughtBack:
        """Hand a copy to a new browser, with a new token for each of its tables.

        The new tokens are spares, so no log changes, and the old ones and all others' go on working. The copy
        changes its keeper last, so a failure leaves it with the old one.
        """
        records = await self._saver.read(self._copies.records, copy_id)
        table_keys = {table: key for record in records for table, key in record.table_keys.items()}
        seatings = await self._saver.read(self._copies.seatings, table_keys)
        tokens = {seating: new_token() for seating in seatings.values()}  # A rematch has its game's token.
        spares = [(key_of(token), seating) for seating, token in tokens.items()]
        for start in range(0, len(spares), _SPARES_AT_ONCE):
            await self._saver.write(
                partial(self._copies.add_spare_keys, spares[start : start + _SPARES_AT_ONCE])
            )
        secret = new_token()
        try:
            await self._saver.write(partial(self._copies.hand_over, copy_id, key_of(secret)))
        except NoCopy:
            raise no_such_copy() from None
        self.allow(copy_id, False)
        token_at = {table: tokens[seating] for table, seating in seatings.items()}
        copied = [
            CopiedRecord(name, text, digest, {table: token_at[table] for table in keys if table in token_at})
            for name, text, digest, keys in records
        ]
        return BroughtBack(secret, copied)
