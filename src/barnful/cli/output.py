"""Standard output that may fail, on a full disk or into a closed pipe."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from typing import Any, TextIO, cast

from barnful.cli.common import complain


@contextmanager
def guarded_output(*, essential: bool = True) -> Iterator[None]:
    """A failure to print is one line on standard error. If the output is essential, it ends the command."""
    if not isinstance(sys.stdout, io.TextIOWrapper):
        yield
        return
    sys.stdout.reconfigure(errors="backslashreplace")  # A name must not crash a legacy console.
    with redirect_stdout(cast(TextIO, _Output(sys.stdout, essential))) as output:
        try:
            yield
        finally:
            output.flush()


class _Output:
    """Catches the failure where it happens, since Typer and Rich would each swallow some."""

    def __init__(self, stream: TextIO, essential: bool) -> None:
        self._stream, self._essential = stream, essential

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with self._reporting():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._reporting():
            self._stream.flush()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Python flushes once more as it ends, and would print a second error.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            with suppress(OSError):
                complain(f"cannot write the output: {error.strerror}")
            if self._essential:
                sys.exit(1)
