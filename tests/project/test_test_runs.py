"""What `tests/conftest.py` promises for every run of the tests."""

import os
import signal
import subprocess
import sys
from itertools import groupby

import pytest

from tools.environment import ROOT

pytestmark = pytest.mark.slow


def run_pytest(folder, *arguments, **options):
    """Run made-up tests with this project's `conftest.py`."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.conftest", *arguments]
    env = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True, **options).stdout


def test_a_seed_gives_one_order_in_which_a_folder_and_a_file_stay_together(tmp_path):
    for folder in "abc":
        (tmp_path / folder).mkdir()
        for file in "xyz":
            tests = "".join(f"def test_{number}(): pass\n" for number in range(3))
            (tmp_path / folder / f"test_{folder}{file}.py").write_text(tests)
    first, again, other = (
        [line for line in run_pytest(tmp_path, "--collect-only", f"--seed={seed}").split() if "::" in line]
        for seed in (1, 1, 2)
    )
    assert first == again != other
    assert sorted(first) == sorted(other)
    for separator, runs in (("/", 3), ("::", 9)):
        assert len(list(groupby(name.partition(separator)[0] for name in first))) == runs


MADE_UP = """
import os, subprocess, sys

def test_leaves_a_variable():
    os.environ["LEFT_BEHIND"] = "1"

def test_a_child_hears_ctrl_c():
    code = "import signal; assert signal.getsignal(signal.SIGINT) != signal.SIG_IGN"
    subprocess.run([sys.executable, "-c", code], check=True)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not pass an ignored signal on")
def test_a_changed_environment_is_an_error_and_ctrl_c_works_in_a_run_that_ignored_it(tmp_path):
    (tmp_path / "test_made_up.py").write_text(MADE_UP)
    said = run_pytest(tmp_path, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN))
    assert "2 passed, 1 error" in said
    assert "assert not {'LEFT_BEHIND'}" in said
