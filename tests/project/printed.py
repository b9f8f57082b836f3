"""The commands that the docs print, and what is to be done about those that cannot simply be run."""

import re
from typing import NamedTuple

from tools.environment import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
RECORD = ROOT / "tests/records/format-1/classic-whole-game.json"

# Code within a sentence is a command if it starts like this. In a block of `sh`, every line is one.
_COMMAND = re.compile(
    r"barnful$|\./\w|\S*/bin/\w+ |(barnful|python3?|py|pip|pytest|node|npm|npx|git|dask|caddy|cloudflared"
    r"|curl|apt-get|systemctl|journalctl|runuser|sudo|sqlite3|psql|pg_\w+|cp|mv|rm) "
)

_FIRST_START = (
    "install -d -o barnful -m 700 /var/lib/barnful && cd / && runuser -u barnful -- "
    "/opt/barnful/bin/barnful serve --database /var/lib/barnful/barnful.sqlite"
)
_POSTGRES = (
    "mount -t tmpfs none /etc/postgresql && mount -t tmpfs none /var/lib/postgresql && "
    "pg_createcluster --start $(ls /usr/lib/postgresql | tail -1) main -- --no-sync"
)

# What cannot run here: its start, the reason, and what is run in its place for the sake of later lines.
CANNOT = [
    (r"\./check", "it is what runs this test", None),
    (r"node tools/compat/main.js$", "./check has just run it", None),
    (r"py ", "Windows' launcher is in no registry", None),
    (r"apt-get install postgresql", "the sandbox has no network", _POSTGRES),
    (r"apt-get install", "the sandbox has no network", None),
    (r"\.venv/bin/pip install -e", "its build needs the network; ./check installs in the same way", None),
    (r"pip install$", "it only names the command", None),
    (r"systemctl enable --now barnful@8606", "systemd is not booted", _FIRST_START),
    (r"systemctl |journalctl ", "systemd is not booted", None),
    (r"certbot |curl https:|cloudflared ", "it needs the internet and a public name", None),
    (r"caddy run", "it would ask for a public certificate; test_tunnel.py runs the file with its own", None),
    (r"python benchmarks/server_cpu.py OTHER", "it needs a second checkout", None),
]

# These take minutes or hours, or never end. They are started, and must not fail in their first seconds.
ONLY_STARTED = (
    r"python (benchmarks|examples)/(?!learner)|python -m (barnful\.lab\.training|tools\.pictures)|dask "
)

# What the reader is taken to have before a command.
GIVEN = {
    r"barnful (replay|analyse) .*FILE": f"cp '{RECORD}' FILE",
    r"barnful backup FILE": "rm -f FILE",
    r"barnful restore FILE": "rm -f FILE && barnful backup FILE",
    # In place of the network, the packages of this environment.
    r"/opt/barnful/bin/pip install": 'echo "$PACKAGES" > $(echo /opt/barnful/lib/*/site-packages)/lent.pth',
}


class Command(NamedTuple):
    text: str
    after: str = ""  # The earlier lines of its block that set a variable or the folder.
    in_a_sentence: bool = False

    @property
    def filled_in(self):
        """Without the signs of a synopsis. FILE and FOLDER are fine as names."""
        if not self.in_a_sentence:
            return self.text
        return re.sub(r"\[(--[^]]*)\]", r"\1", self.text).replace("...", "").replace("ARGS", "--help")


def commands_in(text):
    for block, language, code in re.findall(r"^ *(```(\w*)\n.*?)```|`([^`]+)`", text, re.S | re.M):
        if _COMMAND.match(code := " ".join(code.split())):
            yield Command(code, in_a_sentence=True)
        elif language in ("sh", "bash", "shell", "console"):
            after = ""
            for line in filter(None, map(str.strip, block.replace("\\\n", "").splitlines()[1:])):
                if re.fullmatch(r"cd \S+|\w+=\S+", line):
                    after += f"{line}\n"
                else:
                    yield Command(line, after)


def by_page():
    """Each page's commands in their order, without those that an earlier page has."""
    pages, seen = {}, set()
    for page in PAGES:
        if found := [each for each in commands_in(page.read_text(encoding="utf-8")) if each not in seen]:
            pages[page.name] = list(dict.fromkeys(found))
            seen.update(found)
    return pages
