import compileall
import os
import signal
import sys
from pathlib import Path

import platformdirs
import pytest

import barnful
from tests import forking
from tests.clock import Clock
from tests.harness import UNLIMITED, Server, serving
from tests.hosting.postgres import Postgres
from tests.shuffling import shuffled
from tests.site.hosting import build_site

BOTH_DATABASES = ["sqlite", pytest.param("postgres", marks=pytest.mark.all_only)]


def pytest_addoption(parser):
    parser.addoption("--seed", type=int, help="run the tests in the shuffled order that this number gives")
    parser.addoption(
        "--no-shortcuts",
        action="store_true",
        help="use Pyodide and full motion in every browser test, and start every server in a new interpreter",
    )


def pytest_configure(config):
    # Windows cannot fork, and macOS cannot do so safely.
    forking.is_allowed = sys.platform == "linux" and not config.getoption("no_shortcuts")
    # A job that a script starts with `&` ignores Ctrl-C, and so would every process that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Under PYTHONDONTWRITEBYTECODE, each of those processes would compile the package again.
    compileall.compile_dir(Path(barnful.__file__).parent, quiet=2)


@pytest.hookimpl(tryfirst=True)  # Before `-m` looks at the marks.
def pytest_collection_modifyitems(config, items):
    for item in items:
        if "postgres" in item.fixturenames:
            item.add_marker("all_only")
    if (seed := config.getoption("seed")) is not None:
        items[:] = shuffled(items, seed)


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


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that need no other."""
    yield from serving(tmp_path_factory.mktemp("server"))


@pytest.fixture(scope="session")
def clock(tmp_path_factory):
    return Clock(tmp_path_factory.mktemp("clock") / "now")


@pytest.fixture(scope="session")
def stepped(tmp_path_factory, clock):
    """A server whose tables go by `clock`, so that nothing happens at them unless a test moves it."""
    yield from serving(tmp_path_factory.mktemp("stepped"), clock.patches)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """The static edition. No test changes it."""
    return build_site(tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def server_with_voice(tmp_path_factory, site_folder):
    """A server that finds the voice which the site's build has fetched."""
    cache = {"XDG_CACHE_HOME": str(platformdirs.user_cache_path())}
    with Server(tmp_path_factory.mktemp("server"), env=UNLIMITED | cache) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(scope="session")
def postgres_server(tmp_path_factory, postgres):
    yield from serving(tmp_path_factory.mktemp("server"), database=postgres.new_database())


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
