"""Windows' own Python with Barnful's packages, to be run under Wine. Standard library only."""

import os
import re
import shutil
import subprocess
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.environment import PINS, ROOT, VENV, fingerprint, is_stamped, pip, say, succeeds
from tools.programs import conda, find

HOME = VENV / "windows"
PYTHON = HOME / "python" / "python.exe"
_PACKAGES = PYTHON.parent / "Lib" / "site-packages"
_STAMP = HOME / "ready"
_VERSION = "3.11"  # 3.12 crashes under Wine 8.

# These are named one by one: the tests' tools, and what only Windows needs, which pip on Linux would leave
# out.
_ALSO = ("colorama==0.4.6", "tzdata", "ephemeral-port-reserve", "httpx", "psutil", "pytest", "pytest-timeout")

# Pydantic's core loads bcryptprimitives.dll, which Wine 8 lacks. This defines one whose only function
# forwards to an older one that does the same.
_RANDOM = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def is_ready() -> bool:
    return bool(find("wine")) and is_stamped(_STAMP, _wanted())


def install() -> None:
    if not is_ready() and not (find("wine") and _install()):
        say("check: Windows' Python needs Wine, ld and micromamba on x86-64; its tests will be skipped")


def path(file: Path) -> str:
    return "Z:" + str(file).replace("/", "\\")


def run(*arguments: str, timeout: float) -> subprocess.CompletedProcess[str]:
    """Run Windows' Python in the checkout. It needs pipes for all three streams."""
    own = {name: value for name, value in os.environ.items() if not name.startswith(("PYTHON", "PYTEST"))}
    # Wine's prefix is kept out of the checkout, because it links to the whole machine and linters would
    # follow that.
    with TemporaryDirectory(prefix="barnful-wine-") as prefix:
        settings = own | {
            "WINEPREFIX": prefix,
            "WINEDEBUG": "-all",
            # Microsoft's own C runtime; no .NET, no browser, and no entries in the user's menus.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree=;mshtml=;winemenubuilder.exe=",
            "PYTHONPATH": path(ROOT / "src"),
            "DISPLAY": "",
        }
        command = [str(find("wine")), str(PYTHON), *arguments]
        try:
            return subprocess.run(
                command,
                cwd=ROOT,
                env=settings,
                input="",
                capture_output=True,
                errors="replace",
                timeout=timeout,
            )
        finally:
            for step in ("--kill", "--wait"):  # Only what runs in this prefix.
                subprocess.run([str(find("wineserver")), step], env=settings, capture_output=True)


def _wanted() -> str:
    return fingerprint([ROOT / "pyproject.toml", PINS, Path(__file__)])


def _install() -> bool:
    shutil.rmtree(HOME, ignore_errors=True)
    if not conda(PYTHON.parent, f"python={_VERSION}", "--platform", "win-64"):
        return False
    # Installed from Linux, pip's files land in a `lib` that Wine could take for `Lib`.
    shutil.rmtree(PYTHON.parent / "lib", ignore_errors=True)
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    needed = [each for each in needed if not re.search(r"sys_platform *!= *.win32", each)]
    windows = ("--platform", "win_amd64", "--python-version", _VERSION, "--only-binary", ":all:")
    (exports := HOME / "bcryptprimitives.def").write_text(_RANDOM)
    library = PYTHON.with_name("bcryptprimitives.dll")
    done = pip(
        "--target", _PACKAGES, "--no-compile", "--constraint", PINS, *windows, *needed, *_ALSO
    ) and succeeds("ld", "-m", "i386pep", "--shared", "--entry", "0", "--output", library, exports)
    if done:
        _STAMP.write_text(_wanted())
    return done
