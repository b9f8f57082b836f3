"""Programs and rights that not every machine has."""

import os

import pytest

from tools.environment import succeeds
from tools.programs import find


def lacking(what):
    """Skip the test; in CI nothing skips."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"CI lacks {what}")
    pytest.skip(f"this machine lacks {what}")


def program(name):
    return find(name) or lacking(name)


def namespaces(kind):
    """What to put before a command so that it runs as root in a namespace of its own."""
    prefix = [program("unshare"), kind, *([] if os.geteuid() == 0 else ["--map-root-user"])]
    return prefix if succeeds(*prefix, "true", quiet=True) else lacking(f"the right to run unshare {kind}")
