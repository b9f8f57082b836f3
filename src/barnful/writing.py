"""The one way in which a command writes a file: whole or not at all, and only over what it may replace."""

import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from barnful.rules import Malformed


class NotWritten(Malformed):
    """A file could not be written, and is unchanged. The text names the file."""


@dataclass(frozen=True, slots=True)
class Target:
    """A file to write. One that is there stays, unless it is empty or `may_replace` says otherwise."""

    path: Path
    may_replace: Callable[[Path], bool] = lambda _: False
    refusal: str = "exists; name another file"

    def check(self) -> None:
        """Raise now if the file could not be written, so that no long work is done in vain."""
        with self._drafting():
            pass

    @contextmanager
    def draft(self) -> Iterator[Path]:
        """Where to write. If the block ends well, that file takes the target's place in one step."""
        with self._drafting() as (draft, real):
            yield draft
            sync(draft)
            # The target is checked again, since it may have changed while the draft was written.
            self._check_replaceable(real)
            with suppress(OSError):  # There may be no file yet, and some disks know no modes.
                shutil.copymode(real, draft)
            draft.replace(real)
            sync_folder(real.parent)

    def write(self, content: bytes) -> None:
        with self.draft() as draft:
            draft.write_bytes(content)

    @contextmanager
    def _drafting(self) -> Iterator[tuple[Path, Path]]:
        try:
            # The file behind a link is replaced, so that the link stays.
            real = Path(os.path.realpath(self.path))
            self._check_replaceable(real)
            with tempfile.TemporaryDirectory(prefix=".barnful-", dir=real.parent) as folder:
                yield Path(folder, f"draft{self.path.suffix}"), real
        except OSError as error:
            raise NotWritten(f"{self.path}: cannot be written: {error.strerror or error}") from None

    def _check_replaceable(self, real: Path) -> None:
        if not self.path.exists():
            return
        if not real.is_file():
            raise NotWritten(f"{self.path} is a folder or a device; name a file")
        if real.stat().st_size and not self.may_replace(real):
            raise NotWritten(f"{self.path} {self.refusal}")
        # A read-only file is refused here, because replacing it would succeed all the same.
        if not os.access(real, os.W_OK):
            raise NotWritten(f"{self.path}: cannot be written: it is read-only")


def sync(file: Path) -> None:
    with file.open("rb+") as opened:
        os.fsync(opened.fileno())


def sync_folder(folder: Path) -> None:
    """Make new names outlast a power cut, on the systems that have a way to."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
