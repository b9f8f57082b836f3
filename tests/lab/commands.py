"""Running the real command in a user's folder."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]


def command(line, without=()):
    """Isolated like the installed script: the current folder is not on the path."""
    hide = f"import sys; sys.modules.update(dict.fromkeys({list(without)}))"
    return [sys.executable, "-I", "-c", f"{hide}; from barnful.cli import main; main()", *line.split()]


def start(line, folder, without=(), **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    env = os.environ | {"STUCK_FOLDER": str(folder), "OPENBLAS_NUM_THREADS": "1", "TERM": "xterm"}
    return subprocess.Popen(command(line, without), cwd=folder, env=env, text=True, **options)


def finish(process):
    try:
        out, err = process.communicate(timeout=180)
    finally:
        process.kill()
    assert "Traceback" not in (err or ""), err
    return subprocess.CompletedProcess(process.args, process.returncode, out, err)


def run(line, folder, without=()):
    return finish(start(line, folder, without))


def numbers(done):
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout) | {"seconds": None}


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def stuck(folder):
    return [int(file.name.removeprefix("stuck-")) for file in folder.glob("stuck-*")]
