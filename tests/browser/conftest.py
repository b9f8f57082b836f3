import pytest

from tests.browser.device import Device, launched


# For this package alone: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    with launched() as running:
        yield running


@pytest.fixture
def new_device(browser):
    """Makes devices. None may have had a script error, broken the page's policy or called another host."""
    devices = []

    def make(*arguments, **options):
        devices.append(Device(browser, *arguments, **options))
        return devices[-1]

    yield make
    for each in devices:
        each.context.close()
    assert [(each.errors, each.strangers) for each in devices] == [([], set())] * len(devices)


@pytest.fixture
def tablet(new_device):
    return new_device()
