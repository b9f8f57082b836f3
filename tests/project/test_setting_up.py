"""What `run` does before it starts Barnful."""

import shutil
import sys

import platformdirs
import pytest

from barnful import pico
from barnful.site.downloads import PICO_ENGINE, PICO_LANGUAGES
from tests.harness import environment as variables
from tests.harness import until
from tools import environment


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """The empty cache of a user who has never started Barnful."""
    for name, value in variables(tmp_path).items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(environment, "PYTHON", sys.executable)
    monkeypatch.setattr(environment, "VOICE_LOG", tmp_path / "voice.log")
    (folder := platformdirs.user_cache_path("barnful", appauthor=False)).mkdir(parents=True)
    return folder


@pytest.fixture(scope="module")
def packages(site_folder):
    """The voice's two packages, which the site's build has fetched."""
    return [pico.folder().parent / pin.file for pin in (PICO_ENGINE, PICO_LANGUAGES)]


@pytest.mark.slow
def test_the_first_start_sets_the_voice_up(packages, cache):
    for package in packages:
        shutil.copy(package, cache)
    environment.fetch_voice(is_needed=False)
    assert pico.is_fetched()
    assert "SVOX AG" in (pico.folder() / pico.LICENCE).read_text()


@pytest.mark.slow
def test_a_voice_that_fails_stops_no_start_and_the_next_one_tries_again(packages, cache, capsys):
    for package in packages:
        shutil.copy(package, cache)
    pico.folder().write_text("A file is in the way.")
    environment.fetch_voice(is_needed=True)
    assert "starts without its own voice" in (told := capsys.readouterr().err)
    assert pico.folder().name in told
    pico.folder().unlink()
    environment.fetch_voice(is_needed=True)
    until(pico.is_fetched)


def test_a_pin_without_a_wheel_is_not_compiled_but_gives_way_to_a_newer_version(monkeypatch):
    installs = []

    def succeeds(*command, quiet=False):
        if "install" in command:
            installs.append(command)
        return "--constraint" not in command

    monkeypatch.setattr(environment, "succeeds", succeeds)
    environment._install("play")
    pinned, free = installs
    assert "--only-binary=:all:" in pinned
    assert "--constraint" not in free
