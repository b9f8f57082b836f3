"""Runs each `*.test.js` of this folder in Node. They test the page's modules that need no browser."""

import re
import subprocess
from pathlib import Path

import pytest

from tests.hosting.needs import program

FOLDER = Path(__file__).parent
LONG = {
    "gestures.test": pytest.mark.all_only,
    "help.test": pytest.mark.slow,
    "evenings.test": pytest.mark.slow,
}


def run_in_node(script):
    """Fails unless the file has tests, and all of them ran and passed."""
    # Not `node --test`, which would count a file without tests as one test that passed.
    command = [program("node"), "--test-reporter=tap", script]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    counts = {name: int(count) for name, count in re.findall(r"^# (tests|pass) (\d+)$", done.stdout, re.M)}
    assert counts.get("pass"), f"{script.name} ran no test"
    assert counts["pass"] == counts["tests"], f"{script.name} skipped a test\n{done.stdout}"


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(script.name, marks=LONG.get(script.stem, ()))
        for script in sorted(FOLDER.glob("*.test.js"))
    ],
)
def test_in_node(name):
    run_in_node(FOLDER / name)


@pytest.mark.parametrize(
    ("tests", "complaint"),
    [
        ("", "ran no test"),
        ("test('a', () => {}); test.skip('b', () => {});", "skipped a test"),
        ("test('a', () => {}); test('b', () => { throw Error('wrong'); });", "wrong"),
    ],
)
def test_a_file_fails_unless_it_has_tests_and_all_pass(tests, complaint, tmp_path):
    script = tmp_path / "made-up.test.mjs"
    script.write_text(f"import {{ test }} from 'node:test'; {tests}")
    with pytest.raises(AssertionError, match=complaint):
        run_in_node(script)
