"""The checkout's own Python environment, which `run` and `check` share. Standard library only."""

import errno
import hashlib
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
PINS = ROOT / "requirements-dev.txt"
VOICE_LOG = VENV / "fetching-the-voice.log"
VOICE_PATIENCE = 20  # Seconds.


def say(text: str) -> None:
    """Print to standard error. Standard output belongs to the command, as in `./run deck > deck.json`."""
    print(text, file=sys.stderr, flush=True)


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.run(command, cwd=ROOT, stdout=output, stderr=output, check=False).returncode == 0
    except OSError:
        return False


def pip(*arguments: str | Path) -> bool:
    quietly = ("--quiet", "--disable-pip-version-check", "--no-input", "--prefer-binary")
    return succeeds(PYTHON, "-m", "pip", "install", *quietly, *arguments)


def fingerprint(files: Sequence[Path]) -> str:
    """A hash of the files and their paths. The paths count, since an environment does not survive a move."""
    return hashlib.sha256(b"".join(os.fsencode(file) + file.read_bytes() for file in files)).hexdigest()


def is_stamped(stamp: Path, wanted: str) -> bool:
    return stamp.is_file() and stamp.read_text() == wanted


def install(purpose: str) -> None:
    """Bring `.venv` up to date for "play" or "develop". When it is, that takes no time and no network."""
    wanted, stamp = fingerprint([ROOT / "pyproject.toml", PINS]), VENV / f"ready-to-{purpose}"
    if PYTHON.exists() and is_stamped(stamp, wanted):
        return
    try:
        with _one_at_a_time():
            if not (PYTHON.exists() and is_stamped(stamp, wanted)):
                _install(purpose)
                for served in {"play", purpose}:
                    (VENV / f"ready-to-{served}").write_text(wanted)
    except OSError as error:
        sys.exit(f"barnful: cannot write to {VENV}: {error.strerror}; copy Barnful to a folder of your own")
    except KeyboardInterrupt:
        sys.exit("barnful: stopped; the next start goes on with setting up")


def _install(purpose: str) -> None:
    say(f"Setting Barnful up in {VENV}. This needs the internet once, and a minute or so.")
    if not succeeds(PYTHON, "-m", "pip", "--version", quiet=True):
        for leftover in [*BIN.glob("python*"), *VENV.glob("ready-to-*")]:
            leftover.unlink()  # They may point at a Python that has been removed.
        if not succeeds(sys.executable, "-m", "venv", VENV):
            sys.exit("barnful: Python cannot make an environment; on Debian or Ubuntu, install python3-venv")
    if purpose == "develop":
        done = pip("--requirement", PINS, "--editable", ROOT)
    else:
        # The tested versions, unless this Python is too new for their wheels. Compiling one would take long.
        done = pip("--only-binary=:all:", "--constraint", PINS, "--editable", ROOT) or pip("--editable", ROOT)
    if not done:
        sys.exit("barnful: the packages could not be installed; check the connection and try again")
    succeeds(PYTHON, "-m", "compileall", "-q", ROOT / "src", quiet=True)  # For a quick first start.


def fetch_voice(is_needed: bool) -> None:
    """Fetch the voice that Barnful brings. Only the first try is waited for, and no failure stops a start.

    Later tries run beside a command that needs the voice, and an open page finds the result.
    """
    is_first = not VOICE_LOG.exists()
    if not (is_first or is_needed):
        return
    try:
        with VOICE_LOG.open("w") as log:
            command = [str(PYTHON), "-P", "-u", "-m", "barnful.site.voices"]
            fetching = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        if is_first and fetching.wait(VOICE_PATIENCE):
            cause = VOICE_LOG.read_text(errors="replace").strip().rpartition("\n")[2]
            say(f"Barnful starts without its own voice, and tries again next time: {cause}")
    except subprocess.TimeoutExpired:
        say("Barnful's own voice is still on its way.")
    except OSError as error:
        say(f"Barnful cannot look for its own voice: {error}")
    except KeyboardInterrupt:
        sys.exit("barnful: stopped; the next start goes on with setting up")


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    VENV.mkdir(exist_ok=True)
    with (VENV / "setting-up.lock").open("w") as lock:
        if sys.platform == "win32":
            import msvcrt

            while True:
                try:
                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # That one only means that 10 s have passed.
                        raise
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield
