import pytest

from tests.engines import launching
from tests.engines.player import Player


@pytest.fixture(params=[launching.firefox, launching.webkit], ids=["firefox", "webkit"])
def player(request, tmp_path, monkeypatch):
    """In a browser that has never seen the page."""
    monkeypatch.setenv("SE_OFFLINE", "true")  # Selenium would otherwise fetch drivers and send statistics.
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    monkeypatch.setenv("no_proxy", "localhost,127.0.0.1")
    with (tmp_path / "browser.log").open("ab") as log, request.param(tmp_path, log) as driver:
        driver.set_window_rect(width=1024, height=860)
        yield Player(driver)
