"""Optional parts, and the line that installs one that is missing."""

import sys
from importlib.util import find_spec
from pathlib import Path


class MissingExtra(ModuleNotFoundError):
    pass


def install_line(extra: str) -> str:
    """A command for this very Python. Barnful is installed from its source, never by name."""
    checkout = Path(__file__).parents[2]
    if (checkout / "pyproject.toml").exists():
        return f'"{sys.executable}" -m pip install -e "{checkout}[{extra}]"'
    return f'"{sys.executable}" -m pip install ".[{extra}]"  (in a clone of Barnful)'


def require(extra: str, *modules: str) -> None:
    for module in modules:
        try:
            found = find_spec(module) is not None
        except ImportError:
            found = False
        if not found:
            raise MissingExtra(
                f"this needs the {extra} extra ({module}); install it with: {install_line(extra)}"
            )
