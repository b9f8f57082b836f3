"""Devices that are wiped after a test and handed to the next one.

The page is some 200 files. A tab that has them in memory loads it in a quarter of the time of a new one.
"""

import re
from urllib.parse import urlsplit

from tests.browser.device import TABLET, Device

MOST_SPARES = 6
_MEDIA = {"reduced_motion": "no-preference", "forced_colors": "none", "color_scheme": "light"}
# The methods of a page or a context whose effect a wipe does not undo.
_LASTING = re.compile(r"add_(?!init_script)|route|expose_|grant_|new_|on$|once$|set_(?!viewport_size)")


class Spares:
    def __init__(self):
        self._idle, self._lent = [], {}

    def take(self, browser, size=TABLET, locale="en-GB", has_touch=True, static=None, **options):
        """A device that has stored nothing. It is a new one if an option needs a context of its own."""
        if options.keys() - _MEDIA.keys():
            return Device(browser, size, locale, has_touch, static=static, **options)
        kind = (browser, locale, has_touch)
        spare = next((each for each in reversed(self._idle) if each.kind == kind), None)
        if spare:
            self._idle.remove(spare)
        else:
            spare = _Spare(kind, Device(browser, size, locale, has_touch))
        self._lent[spare.device] = spare
        return spare.lend(size, static, _MEDIA | options)

    def give_back(self, device):
        spare = self._lent.pop(device, None)
        if spare and spare.can_be_wiped:
            spare.wipe()
            self._idle.append(spare)
        else:
            device.context.close()
        if len(self._idle) > MOST_SPARES:
            self._idle.pop(0).device.context.close()


class _Spare:
    """Watches what tests do to a device, to know what to wipe and whether that is enough."""

    def __init__(self, kind, device):
        self.kind, self.device = kind, device
        self._origins, self._scripts, self._spoilt = set(), [], False
        page, context, devtools = device.page, device.context, device.devtools
        self._send = devtools.send
        page.on("framenavigated", lambda frame: self._origins.add(urlsplit(frame.url)[:2]))
        page.on("crash", lambda _: self._spoil())
        for owner in (page, context):
            _after(owner, "add_init_script", lambda script, *_: self._scripts.append(script))
            for name in filter(_LASTING.match, dir(type(owner))):
                _after(owner, name, self._spoil)
        for name in dir(type(context.clock)):
            if not name.startswith("_"):
                _after(context.clock, name, self._spoil)
        _after(devtools, "on", self._spoil)
        _after(devtools, "send", lambda _, method, *__: method.startswith("Input.") or self._spoil())

    def _spoil(self, *_):
        self._spoilt = True

    @property
    def can_be_wiped(self):
        return not (self._spoilt or self.device.page.is_closed() or self.device.is_touched)

    def lend(self, size, static, media):
        self.device.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        self.device.page.emulate_media(**media)
        self.device.forget()
        self.device.static = static
        return self.device

    def wipe(self):
        while self._scripts:
            self._scripts.pop().close()
        page = self.device.page
        page.mouse.move(-1, -1)
        if page.url.startswith("http"):
            page.evaluate("addEventListener('pagehide', () => sessionStorage.clear())")
        page.goto("about:blank")
        for scheme, host in self._origins:
            if scheme == "http":
                self._send("Storage.clearDataForOrigin", {"origin": f"http://{host}", "storageTypes": "all"})
        self._origins.clear()
        self._send("Page.resetNavigationHistory")


def _after(owner, name, note):
    """From now on, each call of this object's method also calls `note(result, *arguments)`."""
    method = getattr(owner, name)

    def noting(*arguments, **options):
        result = method(*arguments, **options)
        note(result, *arguments)
        return result

    setattr(owner, name, noting)
