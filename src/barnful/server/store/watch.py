"""A server's care for its SQLite files: noticing when one is taken away, and emptying the `-wal`."""

import os
import sqlite3
import threading
import time
from contextlib import suppress
from pathlib import Path

from barnful.server.store import sqlite_files as files
from barnful.server.store.database import StoreError

_ROWS_IN_A_WAL = 2000  # About 10 MB. Emptying it holds a few moves up, so it had better be rare.
_COARSEST_CLOCK = 2.5  # Seconds. FAT keeps times to two.
_WAIT_FOR_READERS = 0.05  # Seconds. Moves wait meanwhile, and a backup may read for minutes.


class Watch:
    def __init__(self, path: Path) -> None:
        # These handles keep the files that were opened, even if those are renamed or deleted.
        self._file = path.open("rb", buffering=0)
        self._writer = files.connect_to_write(path, _WAIT_FOR_READERS)
        self._reader = files.connect(path, "mode=ro")
        self._generation = files.generation_of(self._reader)
        self._one_at_a_time = threading.RLock()
        self._path, self._folder, self._modified = str(path), str(path.parent), 0
        self._settled: int | None = None
        self._seen: tuple[int | None, float] = None, 0
        self._places = {name: os.stat(name) for name in (f"{path}{end}" for end in ("", *files.COMPANIONS))}  # noqa: PTH116
        self._rows, self._must_wipe, self._rescued, self._overwritten = 0, False, False, False
        # The -wal is emptied twice, so that a copy from before this start is two generations behind.
        self._empty_wal("TRUNCATE")
        self._empty_wal("TRUNCATE")

    def check(self) -> None:
        """Raise StoreError if a file has gone or changed. SQLite would write on, and report success."""
        try:
            # If the folder's time is unchanged, so are the names in it. This runs for each commit, and
            # Path.stat would be slower.
            folder: int | None = os.stat(self._folder).st_mtime_ns  # noqa: PTH116
            if folder == self._settled and os.stat(self._path).st_mtime_ns == self._modified:  # noqa: PTH116
                return
        except OSError:
            folder = None
        now = time.monotonic()
        self.check_each()
        if folder != self._seen[0]:
            self._seen = folder, now
        elif now - self._seen[1] > _COARSEST_CLOCK:
            # The folder's time is trusted only once it is this old, since a change within the same tick of
            # the disk's clock would leave it alone.
            self._settled = folder

    def check_each(self) -> None:
        for name, opened in self._places.items():
            try:
                now = os.stat(name)  # noqa: PTH116
            except OSError:
                raise self._lost(name, "is gone; put it back or restart Barnful") from None
            if not os.path.samestat(now, opened):
                raise self._lost(name, "was replaced; restart Barnful")
            if name == self._path and now.st_mtime_ns != self._modified:
                if self._is_overwritten():
                    raise self._lost(name, "was overwritten; restart Barnful")
                self._modified = now.st_mtime_ns
        self._rescued = False

    def tidy(self, rows: int) -> None:
        self._rows += rows
        if self._must_wipe:
            # The last wipe met a reader. It is tried again only when no moves come, since each try holds them
            # up.
            if not rows:
                self.wipe()
        elif self._rows >= _ROWS_IN_A_WAL:
            self._rows = 0
            self._empty_wal("PASSIVE")

    def wipe(self) -> None:
        self._must_wipe = not self._empty_wal("TRUNCATE")

    def close(self) -> None:
        """Call this after all other connections have closed.

        The last one to close moves the `-wal` into the database, unless it is read-only. So if the file was
        overwritten, the reader closes last.
        """
        order = (self._writer, self._reader) if self._is_overwritten() else (self._reader, self._writer)
        for handle in (*order, self._file):
            handle.close()

    def _lost(self, name: str, fate: str) -> StoreError:
        self._settled = None
        # What was confirmed may be in a -wal that has no name any more, or that the next start would apply
        # to another database. Either way, it belongs in the file that it was written for.
        with self._one_at_a_time:
            self._rescued = self._rescued or self._checkpoint("TRUNCATE")
        return StoreError(f"the file {name} {fate}")

    def _is_overwritten(self) -> bool:
        """Whether the file holds another database now. `cp` does that without changing its identity."""
        with self._one_at_a_time:
            self._file.seek(0)
            header = files.Header.parse(self._file.read(files.HEADER_BYTES))
            self._overwritten = self._overwritten or not (header and header.goes_with(self._generation))
            return self._overwritten

    def _empty_wal(self, mode: str) -> bool:
        with self._one_at_a_time:
            if emptied := self._checkpoint(mode):
                self._number((self._generation + 1) % files.GENERATIONS)
            return emptied

    def _checkpoint(self, mode: str) -> bool:
        """Move the `-wal` into the database, and say whether that worked. A failure loses nothing."""
        if self._is_overwritten():
            return False
        try:
            busy, pages, moved = self._writer.execute(f"PRAGMA wal_checkpoint({mode})").fetchone()
        except sqlite3.Error:
            return False
        return bool(not busy and pages == moved)

    def _number(self, generation: int) -> None:
        with suppress(sqlite3.Error):
            self._writer.execute(f"PRAGMA user_version = {generation}")
            self._generation = generation
