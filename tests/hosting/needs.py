"""Programs and rights that not every machine has."""

import os
import shutil
import subprocess

import pytest


def lacking(what):
    """Skip the test; in CI nothing skips."""
    if os.environ.get("CI", "").lower() == "true":
        pytest.fail(f"CI lacks {what}")
    pytest.skip(f"this machine lacks {what}")


def program(name, *folders):
    path = os.pathsep.join([*map(str, folders), os.environ.get("PATH", ""), "/usr/sbin", "/sbin"])
    return shutil.which(name, path=path) or lacking(name)


def succeeds(*command):
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def namespaces(kind):
    """What to put before a command so that it runs as root in a namespace of its own."""
    prefix = [program("unshare"), kind, *([] if os.geteuid() == 0 else ["--map-root-user"])]
    return prefix if succeeds(*prefix, "true") else lacking(f"the right to run unshare {kind}")
