from contextlib import ExitStack
from functools import cache

import pytest

from tests.browser.device import FLAGS, THRIFTY, launched
from tests.browser.editions import StaticEdition
from tests.browser.spares import Spares
from tests.harness import serving
from tests.site.hosting import FileServer, build_site
from tests.site.light import build_light_site, build_short_site
from tools.programs import light_chromium

# Paints a quarter of the pixels, since painting is much of a test's time.
ROUGH = "--force-device-scale-factor=0.5"
# Pyodide is not optimised in the background, since a test ends before that would pay.
UNOPTIMISED = "--js-flags=--liftoff-only --no-wasm-dynamic-tiering --wasm-lazy-validation"

# A browser may keep a shared server's files. That server keeps no copies of households, since one test's
# would be offered in the next.
SHARED_SERVER = {"pages.CACHE_CONTROL": "max-age=3600", "households.MAX_COPIES": 0}

# Endless animations stand still, since they would make each open page paint sixty frames a second.
STILL = """addEventListener("animationstart", ({ target }) => {
    for (const each of target.getAnimations({ subtree: true }))
        if (each.effect.getTiming().iterations === Infinity) each.pause();
}, true);"""

# A device's first game does not wait for its story, unless a test is marked `story`.
NO_STORY = """new MutationObserver(async (changes) => {
    if (!changes.some(({ addedNodes: [node] }) => node?.className === "story")) return;
    const main = document.querySelector("script[src$='main.js']").src;
    (await import(new URL("parts/story.js", main))).Story.running?.end();
    document.querySelector(".story")?.remove();
}).observe(document, { childList: true, subtree: true });"""

# A guest is not asked for a picture or offered the lesson, unless a test is marked `welcome`.
NO_WELCOME = """new MutationObserver(() => {
    for (const each of document.querySelectorAll("dialog:is(.lesson-offer, .pictures:has(h2))")) each.close();
}).observe(document, { childList: true, subtree: true });"""

# No child is asked to take a young animal in, unless a test is marked `young`.
# The browser would tell of the closing only in the next frame, and by then the question is being asked.
NO_MEETING = """new MutationObserver(() => {
    const meeting = document.querySelector("dialog.meeting[open]");
    meeting?.close();
    meeting?.dispatchEvent(new Event("close"));
}).observe(document, { childList: true, subtree: true });"""

# The thinking worker loads NumPy only at its first question, since most tests ask none and it takes seconds.
# The tests of playing offline keep the page's own early start.
LATE_THINKER = """window.Worker &&= class extends Worker {
    postMessage(call) {
        if (!this.script.includes("thinking-worker") || !call.name) return super.postMessage(call);
        const answer = (data) => this.dispatchEvent(new MessageEvent("message", { data }));
        if (call.name === "start") return answer({ number: call.number });
        this.started ??= new Promise((done) => {
            this.addEventListener("message", ({ data }) => data.number === -1 && done());
            super.postMessage({ number: -1, name: "start", values: [] });
        });
        this.started.then(() => super.postMessage(call));
    }
};"""


# The browser ends with this package, because no other test can start an event loop while Playwright runs.
@pytest.fixture(scope="package")
def browser():
    with launched(*THRIFTY, ROUGH, UNOPTIMISED, program=light_chromium()) as running:
        yield running


@pytest.fixture(scope="package")
def exact_browser(browser):
    """For the tests marked `exact`, since lines and letters are rounded to whole pixels."""
    running = browser.browser_type.launch(executable_path=light_chromium(), args=[*FLAGS, *THRIFTY])
    yield running
    running.close()


@pytest.fixture(scope="package")
def spares(browser):
    return Spares()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all browser tests that need no other."""
    yield from serving(tmp_path_factory.mktemp("server"), SHARED_SERVER)


@pytest.fixture(scope="session")
def stepped(tmp_path_factory, clock):
    """For a test that acts during a robot's pause or a round of grabs. Those last until it moves `clock`."""
    yield from serving(tmp_path_factory.mktemp("stepped"), SHARED_SERVER | clock.patches)


@pytest.fixture
def build(request):
    """The builder of this test's kind of static edition."""
    if request.config.getoption("no_shortcuts") or request.node.get_closest_marker("pyodide"):
        return build_site
    return build_short_site if request.node.get_closest_marker("short_copy") else build_light_site


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    return cache(lambda build: build(tmp_path_factory.mktemp("light")))


@pytest.fixture
def static_folder(request, build, built_once):
    """The files of this test's static edition. No test changes them."""
    return request.getfixturevalue("site_folder") if build is build_site else built_once(build)


@pytest.fixture
def static(static_folder, caching_server):
    """The static edition, on a file server that lets a browser keep its files."""
    return StaticEdition(caching_server(static_folder).url)


@pytest.fixture
def own_static(static_folder):
    """The static edition on a file server of its own, `files`, which a test may stop or meddle with."""
    with FileServer(static_folder) as files:
        edition = StaticEdition(files.url)
        edition.files = files
        yield edition


@pytest.fixture(scope="session")
def caching_server():
    """Gives the one file server of each folder."""
    with ExitStack() as running:
        yield cache(lambda folder: running.enter_context(FileServer(folder, modern=True)))


@pytest.fixture(params=["server", pytest.param("static", marks=pytest.mark.all_only)])
def edition(request):
    """Each edition in turn, so that one scenario tests both backends."""
    return request.getfixturevalue(request.param)


@pytest.fixture
def new_device(browser, spares, request):
    """Makes devices. None may have had a script error, broken the page's policy or called another host."""
    devices = []
    if is_exact := request.node.get_closest_marker("exact"):
        browser = request.getfixturevalue("exact_browser")

    def make(*arguments, **options):
        editions = [
            request.getfixturevalue(name)
            for name in ("edition", "static", "own_static")
            if name in request.fixturenames
        ]
        if request.node.get_closest_marker("calm") and not request.config.getoption("no_shortcuts"):
            options.setdefault("reduced_motion", "reduce")
        static = next((each for each in editions if isinstance(each, StaticEdition)), None)
        devices.append(spares.take(browser, *arguments, static=static, **options))
        if static and not options.get("secure"):
            devices[-1].context.add_init_script(LATE_THINKER)
        if not is_exact:
            devices[-1].context.add_init_script(STILL)
        if not request.node.get_closest_marker("story"):
            devices[-1].context.add_init_script(NO_STORY)
        if not request.node.get_closest_marker("welcome"):
            devices[-1].context.add_init_script(NO_WELCOME)
        if not request.node.get_closest_marker("young"):
            devices[-1].context.add_init_script(NO_MEETING)
        return devices[-1]

    yield make
    for each in reversed(devices):
        spares.give_back(each)
    assert [(each.errors, each.strangers) for each in devices] == [([], set())] * len(devices)


@pytest.fixture
def tablet(new_device):
    return new_device()
