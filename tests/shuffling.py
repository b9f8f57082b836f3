"""The order in which `pytest --seed N` runs the tests."""

from random import Random


def shuffled(items, seed):
    """Shuffles the folders, the files in each, and the tests in each file.

    A folder's tests stay together, and so do a file's, so that the browser and the servers start only once.
    The few with a longer time-out come first, or one process would be left with them at the end.
    """

    def place(item):
        lots = [Random(f"{seed} {node.nodeid}").random() for node in item.listchain()]
        return item.get_closest_marker("timeout") is None, lots

    return sorted(items, key=place)
