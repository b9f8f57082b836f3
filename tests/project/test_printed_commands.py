"""Every command in the README and the docs, as printed. `printed.py` lists the exceptions."""

import re
from pathlib import Path

import pytest

from tests.hosting.needs import program
from tests.project import printed, sandbox

PAGES = printed.by_page()


@pytest.mark.all_only
@pytest.mark.timeout(720)
@pytest.mark.parametrize("page", PAGES)
def test_a_pages_commands_run_as_printed(page, tmp_path, request):
    text = "\n".join(command.text for command in PAGES[page])
    if re.search(r" site |static_edition|household|in_browser", text):
        request.getfixturevalue("site_folder")  # Which leaves its downloads in the cache.
    for package, name in {"nginx": "nginx", "postgresql": "pg_createcluster"}.items():
        if re.search(f"apt-get install .*{package}", text):
            program(name)
    done = sandbox.run(tmp_path, f"from tests.project.reader import follow; follow({page!r})", timeout=600)
    print(done.stdout)
    assert done.returncode == 0, done.stderr


@pytest.mark.all_only
def test_nothing_leaves_the_sandbox(tmp_path, server):
    mark = Path(__file__).with_name("written-in-the-sandbox")
    code = f"import socket; open({str(mark)!r}, 'w'); socket.create_server(('127.0.0.1', {server.port}))"
    assert sandbox.run(tmp_path, code, timeout=60).returncode == 0
    assert not mark.exists()


def test_every_exception_is_still_needed():
    commands = [command.text for page in PAGES.values() for command in page]
    for start, *_ in printed.CANNOT:
        assert any(re.match(start, command) for command in commands), start


def test_commands_are_found_in_blocks_and_in_sentences():
    text = "Run `barnful replay\nFILE... [--json]` on `a.json`.\n"
    text += "```sh\ncd x\nnew \\\n--flag\n```\n```json\n1\n```"
    found = [(command.after, command.filled_in) for command in printed.commands_in(text)]
    assert found == [("", "barnful replay FILE --json"), ("cd x\n", "new --flag")]
