import re
import subprocess
from pathlib import Path

from tests.hosting.needs import program


def test_the_judge_of_touches_passes_its_own_tests_in_node():
    script = Path(__file__).with_name("judge.test.js")
    done = subprocess.run(
        [program("node"), "--test", "--test-reporter=tap", script], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert f"# pass {len(re.findall(r'^test[(]', script.read_text(), re.M))}\n" in done.stdout
