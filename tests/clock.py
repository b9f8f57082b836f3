"""A clock that a test moves, for a server in another process."""

import os


class Clock:
    """As one of a Server's patches, it takes the place of the module `time`.

    The time in milliseconds is the size of a file, which both processes can read and set in one step.
    """

    def __init__(self, file):
        self._file = file
        file.touch()

    def advance(self, seconds):
        os.truncate(self._file, self._file.stat().st_size + round(1000 * seconds))

    @property
    def patches(self):
        """The patches with which a server's tables go by this clock."""
        return {f"{module}.time": self for module in ("connection", "sockets", "room")}

    def __repr__(self):
        now = f"lambda: __import__('os').path.getsize({str(self._file)!r}) / 1000"
        return f"__import__('types').SimpleNamespace(monotonic={now})"
