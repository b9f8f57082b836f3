"""The lint that holds browsers.json, on a made-up page with one feature in each file."""

import subprocess

import pytest

from tests.hosting.needs import program
from tools.environment import ROOT

pytestmark = pytest.mark.slow

# File: its text, and what the lint must name.
TOO_NEW = {
    "web/method.js": ("export const a = [2, 1].toSorted();", "Array.toSorted"),
    "web/static.js": ("export const a = AbortSignal.timeout(1);", "AbortSignal.timeout"),
    "web/global.js": ("export const a = new CompressionStream('gzip');", "CompressionStream"),
    "web/property.js": ("document.createElement('p').inert = true;", "HTMLElement.inert"),
    "web/option.js": ("document.body.focus({ ...{}, focusVisible: true });", "focusVisible"),
    "web/event.js": ("document.body.addEventListener('scrollend', () => {});", "scrollend"),
    "web/selector.js": ("document.querySelector('p:has(b)');", "selectors.has"),
    "web/untested.js": ("navigator.wakeLock.request();", "wakeLock"),
    "web/block.js": ("export class A { static {} }", "initialization_blocks"),
    "web/lookbehind.js": ("export const a = /(?<=a)b/;", "lookbehind"),
    "web/flag.js": ("export const a = /a/v;", "syntax is too new"),
    "web/startup.js": ("var a = () => 1;", "syntax is too new"),
    "web/unit.css": ("p { width: min(1px, 2cqw) }", "container_query_length_units"),
    "web/selector.css": ("p:has(b) { top: 0 }", "selectors.has"),
    "web/property.css": ("p { text-wrap: balance }", "text-wrap"),
    "web/value.css": ("p { grid-template-rows: subgrid }", "subgrid"),
    "web/function.css": ("p { color: color-mix(in srgb, red, blue) }", "color-mix"),
    "web/rule.css": ("@container (width > 1px) { p { top: 0 } }", "at-rules.container"),
    "web/nesting.css": ("p { b { top: 0 } }", "nesting"),
    "web/prefix.css": ("p { user-select: none }", "user-select"),
    "web/device/method.js": ("export const a = Promise.withResolvers();", "withResolvers"),
}
OLD_ENOUGH = {
    "web/own.js": "export const a = { toSorted() {}, inert: 1 }; a.toSorted(a.inert, [1].at(-1));",
    "web/prefixed.css": "p { user-select: none; -webkit-user-select: none }",
    "web/unit.css": "p { width: 1rem }",
    "web/allowed.css": "p { cursor: pointer }",
    "web/device/block.js": "export class A { static { new CompressionStream('gzip'); } }",
}


def lint(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    command = [program("node"), ROOT / "tools/compat/main.js", folder]
    return subprocess.run(command, capture_output=True, text=True)


def test_what_is_too_new_is_refused_by_file_and_feature(tmp_path):
    done = lint(tmp_path, {name: text for name, (text, _) in TOO_NEW.items()})
    faults = [line.partition(":") for line in done.stdout.splitlines()]
    named = {file for file, _, fault in faults if file in TOO_NEW and TOO_NEW[file][1] in fault}
    assert (named, done.returncode, done.stderr) == (set(TOO_NEW), 1, "")


def test_what_the_floor_has_passes_and_the_static_edition_has_its_own(tmp_path):
    done = lint(tmp_path, OLD_ENOUGH)
    assert (done.stdout, done.stderr, done.returncode) == ("", "", 0)
