from contextlib import closing

import pytest

from barnful.server.store import Database, Store


@pytest.fixture
def store(database):
    with closing(Database.at(database)) as saved:
        saved.open()
        yield Store(saved)
