import pytest

from tests.browser.device import FLAGS, THRIFTY, Device, launched
from tests.browser.editions import StaticEdition
from tests.site.hosting import FileServer
from tools.programs import light_chromium

# Most of a test's time goes into painting, and this paints a quarter of the pixels.
ROUGH = "--force-device-scale-factor=0.5"


# For this package alone: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="package")
def browser():
    with launched(*THRIFTY, ROUGH, program=light_chromium()) as running:
        yield running


@pytest.fixture(scope="package")
def exact_browser(browser):
    """For the tests marked `exact`, since lines and letters are rounded to whole pixels."""
    running = browser.browser_type.launch(executable_path=light_chromium(), args=[*FLAGS, *THRIFTY])
    yield running
    running.close()


@pytest.fixture
def static(site_folder):
    with FileServer(site_folder) as files:
        edition = StaticEdition(files.url)
        edition.files = files
        yield edition


@pytest.fixture(params=["server", pytest.param("static", marks=pytest.mark.slow)])
def edition(request):
    """Each edition in turn: a scenario that takes this holds the two backends together."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def new_device(browser, request):
    """Makes devices. None may have had a script error, broken the page's policy or called another host."""
    devices = []
    if request.node.get_closest_marker("exact"):
        browser = request.getfixturevalue("exact_browser")

    def make(*arguments, **options):
        editions = [
            request.getfixturevalue(name) for name in ("edition", "static") if name in request.fixturenames
        ]
        static = next((each for each in editions if isinstance(each, StaticEdition)), None)
        devices.append(Device(browser, *arguments, static=static, **options))
        return devices[-1]

    yield make
    for each in devices:
        each.context.close()
    assert [(each.errors, each.strangers) for each in devices] == [([], set())] * len(devices)


@pytest.fixture
def tablet(new_device):
    return new_device()
