"""Starts `barnful` as a fork of a process that has already imported the server, which saves most of a start.

A fork is a real process with its own files, sockets and signals. It is only not a child of the test.
"""

import atexit
import gc
import json
import os
import signal
import subprocess
import sys
import threading
import time
from functools import cache
from importlib import import_module
from pathlib import Path

IMPORTED = (
    "barnful.cli",
    "barnful.own_bots.process",
    "barnful.server.launch",
    "sqlalchemy.dialects.sqlite",
    "unittest.mock",
)
is_allowed = False  # The tests turn it on. A benchmark measures true starts.

_one_at_a_time = threading.Lock()


def _read_at_start(env):
    return {name: value for name, value in env.items() if name.startswith(("PYTHON", "LANG", "LC_", "TZ"))}


_USUAL = dict(os.environ)


def start(code, arguments, env, stdout, stderr, prefix=()):
    """Runs Python code as `python -c` would, and appends what it prints to the two files."""
    arguments = list(map(str, arguments))
    if is_allowed and not prefix and _read_at_start(env) == _read_at_start(_USUAL):
        return Fork(_ask("fork", code, arguments, env, str(Path.cwd()), str(stdout), str(stderr)))
    with stdout.open("ab") as out, stderr.open("ab") as err:
        command = [*map(str, prefix), sys.executable, "-c", code, *arguments]
        return subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=err)


class Fork:
    """As much of `subprocess.Popen` as the tests use."""

    def __init__(self, pid):
        self.pid, self.returncode = pid, None

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask("poll", self.pid)
        return self.returncode

    def wait(self, timeout=float("inf")):
        deadline = time.monotonic() + timeout
        while self.poll() is None:
            if time.monotonic() > deadline:
                raise subprocess.TimeoutExpired("barnful", timeout)
            time.sleep(0.01)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:  # Until a poll has seen its end, no other process can get its id.
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


@cache
def _parent():
    command = [sys.executable, "-P", __file__]
    parent = subprocess.Popen(command, env=_USUAL, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
    atexit.register(parent.communicate)
    return parent


def _ask(*question):
    with _one_at_a_time:
        print(json.dumps(question), file=_parent().stdin, flush=True)
        return json.loads(_parent().stdout.readline())


def _serve_forks():
    """Answers until its input ends. Each fork leaves the loop to run its code."""
    gc.disable()
    for name in IMPORTED:
        import_module(name)
    gc.freeze()  # A collection in a fork would otherwise copy every page of memory.
    gc.enable()
    for line in sys.stdin:
        kind, *values = json.loads(line)
        if kind == "poll":
            pid, status = os.waitpid(*values, os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if pid else None
        elif (answer := os.fork()) == 0:
            return _become(*values)
        print(json.dumps(answer), flush=True)
    return None


def _become(code, arguments, env, folder, stdout, stderr):
    for number, path in enumerate([os.devnull, stdout, stderr]):
        file = os.open(path, os.O_RDWR | os.O_APPEND | os.O_CREAT, 0o600)
        os.dup2(file, number)
        os.close(file)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = ["-c", *arguments]
    if not env.get("PYTHONSAFEPATH"):
        sys.path.insert(0, "")
    exec(code, {"__name__": "__main__"})


if __name__ == "__main__":
    _serve_forks()
