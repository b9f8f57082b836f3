"""Python as the browser gets it: Pyodide, and the bytecode of its library, of NumPy and of the game."""

import hashlib
import io
import tarfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from tempfile import TemporaryDirectory

from barnful.site.downloads import NUMPY, PYODIDE, Downloads, run

Files = dict[str, bytes]

PACKAGE = Path(__file__).parents[1]
_PACKING = Path(__file__).with_name("packing.py")
_GAME = """
    __init__.py files.py record.py site/__init__.py site/host.py
    rules/**/*.py bots/**/*.py coach/**/*.py table/**/*.py
"""
_PUZZLES = "puzzles/*.py"
_WEIGHTS = "bots/strong/weights/*.npz"

# These lists name what is left out. A list of what to keep would miss what a rare path imports.
_UNUSED_LIBRARY = """
    _pyrepl/* _pydecimal.py _pydatetime.py _pyio.py _aix_support.py _android_support.py _ios_support.py
    _osx_support.py argparse.py bdb.py cProfile.py concurrent/interpreters/* configparser.py doctest.py
    email/mime/* encodings/cp[0-35-9]* encodings/mac_* encodings/iso* ftplib.py html/* http/cookie*
    http/server.py imaplib.py mailbox.py modulefinder.py multiprocessing/* optparse.py pdb.py
    pickletools.py plistlib.py poplib.py profile.py pstats.py pydoc.py smtplib.py sqlite3/* tomllib/*
    trace.py unittest/* wave.py wsgiref/* xml/* xmlrpc/* zoneinfo/* logging/config.py logging/handlers.py
"""
_UNUSED_NUMPY = """
    *.dist-info/* */tests/* *.pyi *.pxd *.h *.a *_tests.* numpy/_core/include/* numpy/_core/lib/*
    numpy/_pyinstaller/* numpy/conftest.py numpy/f2py/* numpy/fft/* numpy/polynomial/* numpy/testing/*
    numpy/random/* numpy/typing/mypy_plugin.py
"""

_UNDER_NODE = """
const folder = process.cwd();
require("./pyodide.js").loadPyodide({ indexURL: folder, env: { PYTHONHASHSEED: "0" } }).then((pyodide) => {
  pyodide.mountNodeFS("/job", folder);
  pyodide.runPython(require("node:fs").readFileSync("packing.py", "utf8"));
}).catch((error) => { console.error(`Error: ${error.message.trim().split("\\n").pop()}`); process.exit(1); });
"""


def python_files(downloads: Downloads) -> Files:
    pyodide = _pyodide(downloads)
    plain = {
        "library.zip": _without(_unzip(pyodide["python_stdlib.zip"]), _UNUSED_LIBRARY),
        "numpy.zip": _without(_unzip(downloads.numpy().read_bytes()), _UNUSED_NUMPY),
    }
    # The scripts are renamed to `.js`, because not every file server knows that `.mjs` is JavaScript.
    scripts = {"pyodide.js": pyodide["pyodide.mjs"], "pyodide.asm.js": pyodide["pyodide.asm.mjs"]}
    return scripts | {"pyodide.asm.wasm": pyodide["pyodide.asm.wasm"]} | _packed("python", plain, downloads)


def game_files(downloads: Downloads) -> Files:
    """The game's bytecode, the puzzles' and the networks' weights. A move needs only the first."""
    code = _packed("game", {"game.zip": _own_files(_GAME), "puzzles.zip": _own_files(_PUZZLES)}, downloads)
    return code | {"weights.zip": _zip(_own_files(_WEIGHTS))}


def numpy_licences(downloads: Downloads) -> Files:
    wheel, mark = _unzip(downloads.numpy().read_bytes()), ".dist-info/licenses/"
    return {name.partition(mark)[2]: text for name, text in wheel.items() if mark in name}


def fingerprint(files: Mapping[str, bytes]) -> str:
    parts = (name.encode() + hashlib.sha256(files[name]).digest() for name in sorted(files))
    return hashlib.sha256(b"".join(parts)).hexdigest()[:16]


def _packed(kind: str, plain: Mapping[str, Files], downloads: Downloads) -> Files:
    """Each set of files as a zip of bytecode. The latest of each kind is kept, since it takes a while."""
    job = {f"plain/{name}": _zip(files) for name, files in plain.items()}
    job |= {"packing.py": _PACKING.read_bytes(), "pins": repr((PYODIDE, NUMPY)).encode()}
    kept = downloads.cache / f"{kind}-{fingerprint(job)}.zip"
    with suppress(FileNotFoundError, zipfile.BadZipFile):  # Unzipping checks each file's CRC.
        return _unzip(kept.read_bytes())
    node = downloads.node
    downloads.say(f"Compiling {' and '.join(plain)}.")
    with TemporaryDirectory(dir=downloads.cache) as name:
        folder = Path(name)
        for part in ("plain", "packed"):
            (folder / part).mkdir()
        for path, content in (_pyodide(downloads) | job | {"pack.cjs": _UNDER_NODE.encode()}).items():
            (folder / path).write_bytes(content)
        run([*node, "pack.cjs"], "compile Python with Pyodide", folder)
        packed = {each: (folder / "packed" / each).read_bytes() for each in plain}
        for older in downloads.cache.glob(f"{kind}-*.zip"):
            older.unlink()
        (folder / "kept").write_bytes(_zip(packed))
        (folder / "kept").replace(kept)
    return packed


def _pyodide(downloads: Downloads) -> Files:
    with tarfile.open(downloads.pyodide()) as package:
        return {Path(each.name).name: file.read() for each in package if (file := package.extractfile(each))}


def _own_files(patterns: str) -> Files:
    found = (file for pattern in patterns.split() for file in PACKAGE.glob(pattern))
    return {file.relative_to(PACKAGE.parent).as_posix(): file.read_bytes() for file in found}


def _without(files: Files, patterns: str) -> Files:
    unused = patterns.split()
    return {name: file for name, file in files.items() if not any(fnmatchcase(name, each) for each in unused)}


def _unzip(content: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def _zip(files: Files) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return content.getvalue()
