"""Tests of this suite, run by Windows' own Python under Wine."""

import platform
import sys

import pytest

from tests.hosting.needs import lacking
from tools import wine

TESTS = (
    "tests/systems/test_any_system.py",
    "tests/server/test_network.py::test_the_switch_works_in_mid_game_and_is_remembered_until_turned_off",
    "tests/server/test_commands.py::test_a_port_in_use_is_explained_and_no_other_is_taken",
)


@pytest.mark.all_only
@pytest.mark.timeout(600)
@pytest.mark.skipif((sys.platform, platform.machine()) != ("linux", "x86_64"), reason="for Linux on x86-64")
def test_barnful_works_on_windows(tmp_path):
    if not wine.is_ready():
        lacking("Wine with Windows' Python")
    options = ("-p", "no:cacheprovider", "--timeout=120", f"--basetemp={wine.path(tmp_path / 'windows')}")
    done = wine.run("-m", "pytest", *options, *TESTS, timeout=540)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "platform win32" in done.stdout
    assert "skipped" not in done.stdout
