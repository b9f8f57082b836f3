import pytest

from tests.harness import serving
from tests.server.clock import Clock


@pytest.fixture(scope="session")
def clock(tmp_path_factory):
    return Clock(tmp_path_factory.mktemp("clock") / "now")


@pytest.fixture(scope="session")
def stepped(tmp_path_factory, clock):
    """A server whose tables go by `clock`, so that nothing happens at them unless a test moves it."""
    patches = {f"{module}.time": clock for module in ("connection", "sockets", "room")}
    yield from serving(tmp_path_factory.mktemp("stepped"), patches)
