"""Somebody who types a page's commands into a shell, one after the other. Only ever in the sandbox."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from tests.project import printed, sandbox

LONGEST = 240
WATCHED_FOR = 2
TYPED = b"1\n2\n3\n4\n" * 200  # Enough for a game in the terminal.
CRON_TABLE = Path("/etc/cron.d/barnful")


def follow(page):
    assert sandbox.is_inside()
    _settle_in()
    failures = []
    for command in printed.by_page()[page]:
        instead = [stand_in for start, _, stand_in in printed.CANNOT if re.match(start, command.text)]
        given = [line for start, line in printed.GIVEN.items() if re.match(start, command.text)]
        for line in filter(None, [*given, *(instead[:1] or [command.filled_in])]):
            status, output = _type(command.after, line)
            only_named = command.in_a_sentence and status == 2 and "Missing argument" in output
            if (status and not only_named) or "Traceback" in output:
                failures.append(f"$ {line}\n{output[-2000:]}\nexit status {status}")
        if str(CRON_TABLE) in command.text:
            _be_cron()
    sys.exit("\n\n".join(failures) or None)


def _settle_in():
    for name in [
        name for name in os.environ if re.match("BARNFUL_|PYTHONPATH|BROWSER|.*DISPLAY|PG|TMPDIR", name)
    ]:
        del os.environ[name]
    os.environ.update(
        PATH=f"{Path(sys.executable).parent}:{os.environ['PATH']}:/usr/sbin:/sbin",
        XDG_DATA_HOME="/run/data",
        PACKAGES="\n".join(sandbox.PACKAGES),
        PIP_NO_INDEX="1",
        PIP_NO_BUILD_ISOLATION="0",  # Which, oddly, is how pip's variable says yes.
    )
    for lent in (sys.base_prefix, *sandbox.PACKAGES):  # The service's user needs them too.
        for folder in Path(lent).resolve().parents:
            folder.chmod(folder.stat().st_mode | 0o001)


def _type(after, line):
    """A server is stopped with Ctrl-C once it runs."""
    only_started = re.match(printed.ONLY_STARTED, line)
    began = time.monotonic()
    with tempfile.NamedTemporaryFile() as log:
        streams = {"stdin": subprocess.PIPE, "stdout": log, "stderr": log}
        with subprocess.Popen(["bash", "-ec", after + line], start_new_session=True, **streams) as shell:
            with suppress(BrokenPipeError), shell.stdin:
                shell.stdin.write(TYPED)
            serves = False
            while shell.poll() is None and time.monotonic() < began + (
                WATCHED_FOR if only_started else LONGEST
            ):
                if not serves and (serves := b"is running at" in Path(log.name).read_bytes()):
                    os.killpg(shell.pid, signal.SIGINT)
                time.sleep(0.05)
            if unfinished := shell.poll() is None:
                os.killpg(shell.pid, signal.SIGKILL)
        print(f"{time.monotonic() - began:5.1f} s  {line}", flush=True)
        status = 0 if only_started and unfinished else shell.returncode
        return status, Path(log.name).read_text(errors="replace")


def _be_cron():
    """As crontab(5) says: one line, as its user, by `sh`, with hardly any environment."""
    [line] = CRON_TABLE.read_text().splitlines()
    *_, user, job = line.split(maxsplit=6)
    assert "%" not in job, "cron cuts a line there"
    backup = Path(re.search(r" backup (\S+)", job)[1])
    backup.unlink(missing_ok=True)
    bare = {"PATH": "/usr/bin:/bin", "HOME": str(Path(f"~{user}").expanduser())}
    for _ in ("tonight", "tomorrow"):
        subprocess.run(["/bin/sh", "-c", job], user=user, group=user, cwd=bare["HOME"], env=bare, check=True)
    assert backup.owner() == user
