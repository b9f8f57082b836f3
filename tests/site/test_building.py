import gzip
import hashlib
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import platformdirs
import pytest

from barnful.rules import STANDARD_DECK
from barnful.site.downloads import NUMPY, PYODIDE, Downloads, SiteError
from barnful.site.folder import build
from tests.harness import barnful
from tests.site.hosting import build_site
from tools.environment import ROOT


def contents(folder):
    return {
        file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()
    }


@pytest.fixture
def earlier(site_folder, tmp_path):
    return shutil.copytree(site_folder, tmp_path / "earlier")


@pytest.mark.parametrize("name", ["notes.txt", "index.html", "edition.json", "photos/one.jpg"])
def test_a_folder_with_other_files_is_refused(tmp_path, name):
    (file := tmp_path / "site" / name).parent.mkdir(parents=True)
    file.write_text("{}")
    done = barnful(tmp_path, "site", tmp_path / "site")
    assert (done.returncode, contents(tmp_path / "site")) == (1, {name: b"{}"})
    assert f'holds "{name.partition("/")[0]}"' in done.stderr.replace("'", '"')


def test_a_file_and_a_bad_deck_are_refused_by_name(tmp_path):
    (file := tmp_path / "file").write_text('{"dragon": 1}')
    assert "is a file" in barnful(tmp_path, "site", file).stderr
    assert "dragon" in barnful(tmp_path, "site", tmp_path / "site", "--deck", file).stderr
    assert not (tmp_path / "site").exists()


@pytest.mark.slow
def test_every_listed_file_is_there_and_so_are_the_licences(site_folder):
    files = contents(site_folder)
    edition = json.loads(files["edition.json"])
    listed = [*edition["files"], *edition["voices"]["de"], *edition["voices"]["en"]]
    assert all(hashlib.sha256(files[each["path"]]).hexdigest() == each["sha256"] for each in listed)
    assert len(files) == len({each["path"] for each in listed}) + 4
    [licences] = [text.decode() for path, text in files.items() if path.endswith("licences.txt")]
    for mark in (
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION",
        "NumPy Developers",
        "musl",
        f"SVOX Pico\n{'=' * 80}\n\nCopyright (C) 2008-2009 SVOX AG, Baslerstr. 30",
    ):
        assert mark in licences
    assert (ROOT / "LICENSE").read_text() in licences


@pytest.mark.slow
def test_the_first_move_needs_less_than_8_mb(site_folder):
    listed = json.loads((site_folder / "edition.json").read_bytes())["files"]
    first = [(site_folder / each["path"]).read_bytes() for each in listed if each["first"]]
    assert sum(len(gzip.compress(content, 6)) for content in first) < 8_000_000


@pytest.mark.slow
def test_a_second_build_replaces_the_first_and_clears_up_after_a_killed_one(earlier, site_folder):
    for leftover in (".barnful-building", "page-0123456789abcdef"):
        (earlier / leftover).mkdir()
        (earlier / leftover / "half.js").touch()
    assert contents(build_site(earlier, deck={"pony": 2})) != contents(site_folder)
    assert contents(build_site(earlier)) == contents(site_folder)
    (next(earlier.glob("page-*")) / "mine.txt").touch()
    with pytest.raises(SiteError, match="no part of a site"):
        build_site(earlier)


@pytest.mark.slow
def test_a_hosts_files_are_kept_by_the_first_build_and_all_beside_the_site_by_later_ones(
    site_folder, tmp_path
):
    def add(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content)
        return files

    kept = add({"CNAME": b"barn.example", ".git/HEAD": b"ref: refs/heads/main", ".gitignore": b"*~"})
    build_site(tmp_path, deck={"pony": 2})
    kept |= add({"README.md": b"Our farm", "photos/one.jpg": b"pony"})
    assert contents(build_site(tmp_path)) == contents(site_folder) | kept


@pytest.mark.slow
def test_if_the_pinned_numpy_is_withdrawn_the_error_says_what_to_do(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    with pytest.raises(SiteError, match="No matching distribution") as raised:
        Downloads(tmp_path, print).numpy()
    assert f"update Barnful, or copy {NUMPY.file} into {tmp_path}" in str(raised.value)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("npm", "cause"),
    [
        ("echo 'npm error network is unreachable' >&2; exit 1", "fetch pyodide.*network is unreachable"),
        (f"echo other > {PYODIDE.file}", "does not have the pinned hash"),
    ],
)
def test_a_failed_download_says_why_and_leaves_the_earlier_site_whole(
    earlier, tmp_path, monkeypatch, npm, cause
):
    for name, script in {"npm": npm, "node": "echo v22.0.0"}.items():
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    (cache := tmp_path / "cache").mkdir()
    (cache / PYODIDE.file).write_text("A damaged cache is not trusted either.")
    before = contents(earlier)
    with pytest.raises(SiteError, match=cause):
        build(earlier, STANDARD_DECK, print, cache)
    assert contents(earlier) == before


@pytest.mark.slow
def test_a_disk_that_fills_up_leaves_the_earlier_site_whole(earlier):
    before = contents(earlier)
    command = ["prlimit", "--fsize=5000000", sys.executable, "-m", "barnful", "site", earlier]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n"), contents(earlier)) == (1, 1, before)
    assert "File too large" in done.stderr


@pytest.mark.slow
@pytest.mark.all_only
def test_an_installed_wheel_builds_the_same_site_on_a_machine_with_only_python(site_folder, tmp_path):
    pip, offline = [sys.executable, "-m", "pip", "--quiet"], ["--no-deps", "--no-index"]
    subprocess.run([*pip, "wheel", *offline, "--no-build-isolation", "-w", tmp_path, ROOT], check=True)
    subprocess.run(
        [*pip, "install", *offline, "--target", tmp_path / "lib", *tmp_path.glob("*.whl")], check=True
    )
    (cache := tmp_path / "cache/barnful").mkdir(parents=True)
    for compiled in platformdirs.user_cache_path("barnful").glob("python-*.zip"):
        shutil.copy(compiled, cache)  # Saves half a minute. The game is still compiled.
    bare = {"PATH": "", "PYTHONPATH": str(tmp_path / "lib"), "XDG_CACHE_HOME": str(cache.parent)}

    def site(folder):
        command = [sys.executable, "-m", "barnful", "site", folder]
        done = subprocess.run(command, env=os.environ | bare, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stderr, contents(tmp_path / Path(folder))

    said, first = site("one")
    assert all(f"Fetching {name}" in said for name in ("Node", "pyodide", "numpy", "py-nanotts"))
    assert first == contents(site_folder)
    assert site("two") == ("", first)


def test_no_pin_is_a_release_candidate_since_those_are_deleted():
    assert all(part.isdigit() for pin in (NUMPY, PYODIDE) for part in pin.version.split("."))
