import pytest

from tests.harness import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that need no other. They all come from one address, so rates are lifted."""
    with Server(tmp_path_factory.mktemp("server"), env={"BARNFUL_RATE_LIMITS": "off"}) as running:
        yield running
        assert "Traceback" not in running.log
