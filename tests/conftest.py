import os
from pathlib import Path

import pytest

from tests.harness import UNLIMITED, Server
from tests.hosting.postgres import Postgres
from tests.site.hosting import build_site

BOTH_DATABASES = ["sqlite", pytest.param("postgres", marks=pytest.mark.slow)]


@pytest.fixture(autouse=True)
def unchanged_environment():
    """Fails a test that leaves a variable or the current folder changed for the tests after it."""

    def surroundings():
        return {**os.environ, "PYTEST_CURRENT_TEST": None, "the current folder": Path.cwd()}

    before = surroundings()
    yield
    after = surroundings()
    changed = {name for name in before | after if before.get(name) != after.get(name)}
    assert not changed


def _serving(folder, database=None):
    # All tests come from one address, so the rates are lifted.
    with Server(folder, env=UNLIMITED, database=database) as running:
        yield running
        assert "Traceback" not in running.log


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that need no other."""
    yield from _serving(tmp_path_factory.mktemp("server"))


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The static edition. No test changes it."""
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def postgres_server(tmp_path_factory, postgres):
    yield from _serving(tmp_path_factory.mktemp("server"), postgres.new_database())


@pytest.fixture(params=BOTH_DATABASES)
def site(request):
    """A shared server on each kind of database."""
    return request.getfixturevalue("server" if request.param == "sqlite" else "postgres_server")


@pytest.fixture(params=BOTH_DATABASES)
def database(request, tmp_path):
    """Where an empty database of each kind is."""
    if request.param == "sqlite":
        return str(tmp_path / "barnful.sqlite")
    return request.getfixturevalue("postgres").new_database()
