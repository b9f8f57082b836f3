"""A throw-away copy of this machine: its own network, its own processes, and files that vanish with it.

In there a command can use the default port, add users and write to /etc, and nothing outside changes.
"""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from tests.hosting.needs import lacking, program
from tools.environment import ROOT

PACKAGES = [folder for folder in sys.path if folder.endswith("-packages")]
_MARK = Path("/run/barnful-sandbox")


def is_inside():
    return _MARK.exists()


def run(folder, code, timeout):
    """Run Python code in the copy, as root and in the checkout."""
    if sys.platform != "linux" or os.geteuid():
        lacking("root on Linux, which a sandbox needs")
    unshare = [program("unshare"), "--mount", "--net", "--ipc", "--pid", "--kill-child", "sh", "-ec"]
    enter = f'{_set_up(folder)}\nexec {program("chroot")} copy env --chdir={shlex.quote(str(ROOT))} "$@"'

    def inside(*command):
        return subprocess.run(
            [*unshare, enter, "sh", *command], capture_output=True, errors="replace", timeout=timeout
        )

    if (tried := inside("true")).returncode:
        lacking(f"the right to mount an overlay ({tried.stderr.strip()})")
    return inside(sys.executable, "-c", code)


def _set_up(folder):
    needed = [ROOT, Path.home(), sys.prefix, sys.base_prefix, *PACKAGES, "/usr", "/etc", "/var", "/opt"]
    mounts = sorted({"/", *(_mount_of(Path(path).resolve()) for path in needed)})
    lines = [
        f"mount -t tmpfs none {shlex.quote(str(folder))}",
        f"cd {shlex.quote(str(folder))}",
        "mkdir copy",
    ]
    for n, mount in enumerate(map(shlex.quote, mounts)):
        layers = f"lowerdir={mount},upperdir=upper{n},workdir=work{n}"
        lines += [f"mkdir upper{n} work{n}", f"mount -t overlay -o {layers} none copy{mount}"]
    return "\n".join(
        [
            *lines,
            "mount -t proc none copy/proc",
            "mount --rbind /dev copy/dev",
            "mount -t tmpfs none copy/dev/shm",
            "mount -t tmpfs none copy/run",  # Without the sockets of the machine's own services.
            f"touch copy{_MARK}",
            f"{program('ip')} link set lo up",
        ]
    )


def _mount_of(path):
    return str(next(folder for folder in (path, *path.parents) if folder.is_mount()))
