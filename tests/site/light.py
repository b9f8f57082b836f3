"""The static edition without Pyodide, whose start costs seconds.

The real builder makes it, and only the files of Python are stand-ins. The workers' calls go to the file
server, which answers them with the real `Host`. So all of Barnful's own code runs, in both languages.
"""

import json
import re
from unittest.mock import patch

from barnful.site import runtime
from barnful.site.edition import LIST
from tests.site.hosting import build_site

_PYODIDE = b"""
export async function loadPyodide() {
  const host = new URL(`../hosts/${crypto.getRandomValues(new Uint32Array(2)).join("-")}`, import.meta.url);
  function call(...values) {
    const request = new XMLHttpRequest();
    request.open("POST", host, false);
    request.send(JSON.stringify(values));
    return request.responseText;
  }
  return { FS: { writeFile() {} }, unpackArchive() {}, runPython: () => call };
}
"""
_ARCHIVE = bytes(range(256)) * 200  # It is large enough to show in the progress of a download.
_PYTHON = {
    "pyodide.js": _PYODIDE,
    "pyodide.asm.js": b"export default null;",
    "pyodide.asm.wasm": b"\0asm\1\0\0\0",
    "library.zip": _ARCHIVE,
    "numpy.zip": _ARCHIVE,
}
_GAME = {"game.zip": _ARCHIVE, "puzzles.zip": _ARCHIVE, "weights.zip": _ARCHIVE}

# Storing a file costs a browser far more than loading it, so the list for the offline copy leaves some out.
# Chromium takes those from the host.
_MOST_PICTURES = re.compile(r"page-\w+/art/(?!icon)")
_MOST_OF_THE_PAGE = re.compile(r"page-\w+/(?!art/icon|device/|main\.js).*\.(svg|js)$")


def build_light_site(folder, deck=None, unlisted=_MOST_PICTURES):
    # A second build into the folder would take the unlisted files for somebody else's.
    stand_ins = patch.multiple(runtime, python_files=lambda _: _PYTHON, game_files=lambda _: _GAME)
    with stand_ins, patch("barnful.site.folder._check"):
        folder = build_site(folder, deck)
    edition = json.loads((folder / LIST).read_bytes())
    edition["files"] = [file for file in edition["files"] if not unlisted.match(file["path"])]
    (folder / LIST).write_text(json.dumps(edition))
    return folder


def build_short_site(folder, deck=None):
    """A light site whose offline copy has only a few files of each kind, so its page needs the host."""
    return build_light_site(folder, deck, _MOST_OF_THE_PAGE)
