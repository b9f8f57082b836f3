"""A device that already knows some children."""

import json

from barnful.rules import MODES
from barnful.table.seats import PICTURES

ALL_AIDS = {"places": True, "lights": True, "sparkle": True, "whileLooking": False}
NO_AIDS = dict.fromkeys(ALL_AIDS, False)


def knowing(device, edition, *children, **settings):
    """Opens the start page. Each child is her name or her fields, and they get the pictures in order."""
    entries = {"barnful.1": settings}
    for at, (picture, child) in enumerate(zip(PICTURES, children, strict=False)):
        fields = {"name": child} if isinstance(child, str) else child
        entry = {"format": 1, "at": at, "picture": picture, "learnt": MODES, **fields}
        entries[f"barnful.child.{picture}-1"] = entry
    put(device.open(edition.url), {key: json.dumps(entry) for key, entry in entries.items()})
    return device


def put(device, texts):
    device.page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
    device.page.reload()


def entries(device, kind):
    """What is on one shelf, by id."""
    start, texts = f"barnful.{kind}.", device.page.evaluate("({ ...localStorage })")
    return {key.removeprefix(start): json.loads(text) for key, text in texts.items() if key.startswith(start)}


def child(device, name):
    return device.page.get_by_role("group", name="Children").get_by_role("button", name=name, exact=True)


def go(device, *names, button=None):
    """From the start page to a table: their pictures, and then the green button."""
    for name in names:
        child(device, name).click()
    device.state = None
    (device.button(button) if button else device.page.get_by_test_id("play")).click()
    state = device.wait(lambda state: True)
    device.page.get_by_test_id("table").wait_for()
    return state


def go_home(device):
    device.button("Start page").click()
    device.page.get_by_test_id("play").wait_for()


def open_sheet(device):
    """By mouse, which need not wait between taps."""
    device.button("For adults").click()
    device.pass_gate()
    return device.page.locator("dialog.sheet")
