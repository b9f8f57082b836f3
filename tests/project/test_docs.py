import re
import subprocess
import sys
import tomllib

import pytest

from barnful import Record
from tools.environment import ROOT

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").rglob("*.md")]
}


def blocks(language):
    return [block for text in PAGES.values() for block in re.findall(rf"```{language}\n(.*?)```", text, re.S)]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.slow
@pytest.mark.parametrize("example", blocks("python"), ids=lambda example: example.splitlines()[0])
def test_the_python_examples_run(example, tmp_path):
    done = subprocess.run([sys.executable, "-c", example], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_the_example_of_a_record_is_one():
    [example] = [block for block in blocks("json") if "moves" in block]
    assert Record.parse(example).game().card_no == 2


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / file).resolve() if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_leads_to_every_page():
    linked = {ROOT / file for file in re.findall(r"\]\(([^)#]+\.md)", PAGES[ROOT / "README.md"])}
    assert linked == set(PAGES) - {ROOT / "README.md"}


def test_no_two_pages_have_the_same_name():
    """The printed commands are looked up by their page's name."""
    assert len({page.name for page in PAGES}) == len(PAGES)


def test_the_changelog_begins_with_this_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    assert re.findall(r"^## (.*)", PAGES[ROOT / "CHANGELOG.md"], re.M)[0] == version
