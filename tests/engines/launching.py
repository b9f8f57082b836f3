"""Firefox and WebKit under WebDriver. Each writes a log, and reaches nothing but loopback."""

import os
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.proxy import Proxy, ProxyType

from tests.hosting.needs import lacking, program
from tools import programs

_FIREFOX_PREFERENCES = {
    "intl.accept_languages": "en-GB",
    # It does not call home, and whatever tries all the same gets no further than the proxy.
    "app.normandy.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}


@contextmanager
def firefox(folder, log):
    options = webdriver.FirefoxOptions()
    options.binary_location = programs.firefox() or lacking("Firefox")
    options.add_argument("--headless")
    for name, value in _FIREFOX_PREFERENCES.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(program("geckodriver"), log_output=log, env=_environment(folder))
    with _cut_off(options), webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(folder, log):
    """The driver starts the MiniBrowser that was built with it."""
    options, driver_path = webdriver.WebKitGTKOptions(), program("WebKitWebDriver")
    options.add_argument("--automation")
    with _screen() as display:
        # There is no graphics card, and drawing without a make-believe one is quicker.
        env = _environment(folder) | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_DMABUF_RENDERER": "1",
        }
        service = webdriver.WebKitGTKService(driver_path, log_output=log, env=env)
        with _cut_off(options), webdriver.WebKitGTK(options, service) as driver:
            yield driver


def _environment(folder):
    """Nothing is read from the developer's own browsers, or left there."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return inherited | {"HOME": str(folder), "LANGUAGE": "en_GB", "NO_AT_BRIDGE": "1"}


@contextmanager
def _cut_off(options):
    """Sends all that is not for loopback to a port of ours on which nobody listens."""
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{deaf.getsockname()[1]}"
        ways = {"httpProxy": address, "sslProxy": address, "noProxy": ["127.0.0.1"]}
        options.proxy = Proxy({"proxyType": ProxyType.MANUAL, **ways})
        yield


@contextmanager
def _screen():
    """WebKit has no headless mode. Xvfb picks a free display, and names it once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            number = xvfb.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            xvfb.terminate()
