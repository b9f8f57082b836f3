"""All files of the static edition. Folders are named after their content, so two versions cannot mix."""

import hashlib
import json
import posixpath
import re
from importlib import metadata
from pathlib import Path, PurePosixPath

from barnful import pico, typeface
from barnful.rules import Deck
from barnful.site import runtime
from barnful.site.downloads import ABI, NUMPY, PICO_ENGINE, PICO_LANGUAGES, PYODIDE, Downloads
from barnful.site.runtime import Files
from barnful.site.voices import pico_files

LIST = "edition.json"
_WEB = runtime.PACKAGE / "web"
_EARLY = "device/early.js"
_NEEDED_LATER = re.compile(r"^voice-|/puzzles\b|/(numpy\.zip|weights\.zip|licences\.txt)$")
_POLICY = "default-src 'self'; img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}


def edition(deck: Deck, downloads: Downloads) -> Files:
    """All files by path, in the order in which to write them: a file comes before any that names it."""
    python = _in_folder("python", runtime.python_files(downloads))
    game = _in_folder("game", runtime.game_files(downloads))
    parts = {
        PurePosixPath(path).name: {"path": path, "size": len(file)} for path, file in (python | game).items()
    }
    fetched = pico_files(downloads)
    engine = _in_folder("voice", {name: fetched[name] for name in pico.ENGINE})
    voices = {
        language: engine | _in_folder("voice", {name: fetched[name] for name in names})
        for language, names in pico.LANGUAGES.items()
    }
    web = _web_files() | {
        "licences.txt": _licences(downloads, fetched[pico.LICENCE]),
        typeface.PATH_IN_PAGE: typeface.FONT.read_bytes(),
    }
    html, service_worker = web.pop("index.html").decode(), web.pop("device/service-worker.js")
    html = _join_styles(html, web)
    web["backend/backend.js"] = web["backend/backend.js"].replace(b'"./server.js"', b'"../device/backend.js"')
    voice_paths = {language: list(files) for language, files in voices.items()}
    build = {"parts": parts, "voices": voice_paths, "abi": ABI, "deck": deck.counts()}
    web["device/build.js"] = f"export const BUILD = {json.dumps(build)};\n".encode()
    page = _in_folder("page", web)
    html = _index(html, next(iter(page)).partition("/")[0], web)
    stored = page | python | game
    # The page's text is in the list, so that a browser gets both in one piece, whatever a host adds to HTML.
    listed = {
        "barnful": 1,
        "page": html,
        "files": [_listed(path, file) for path, file in stored.items()],
        "voices": {
            language: [_listed(*each) for each in files.items()] for language, files in voices.items()
        },
    }
    for files in voices.values():
        stored |= files
    return stored | {
        LIST: json.dumps(listed).encode(),
        ".nojekyll": b"",
        "service-worker.js": service_worker,
        "index.html": html.encode(),
    }


def _web_files() -> Files:
    found = (file for file in sorted(_WEB.rglob("*")) if file.suffix in (*_TYPES, ".html"))
    return {file.relative_to(_WEB).as_posix(): file.read_bytes() for file in found}


def _join_styles(html: str, web: Files) -> str:
    """Puts one style sheet in the place of many, in `web` too. Returns the page that links to it."""
    first, *others = links = list(re.finditer(r'<link rel="stylesheet" href="/static/(.+)">\s*', html))
    web[first[1]] = b"\n".join([web.pop(link[1]) for link in links])
    return html[: first.end()] + html[others[-1].end() :]


def _in_folder(kind: str, files: Files) -> Files:
    folder = f"{kind}-{runtime.fingerprint(files)}"
    return {f"{folder}/{name}": file for name, file in files.items()}


def _listed(path: str, file: bytes) -> dict[str, object]:
    return {
        "path": path,
        "type": _TYPES[PurePosixPath(path).suffix],
        "size": len(file),
        "sha256": hashlib.sha256(file).hexdigest(),
        "first": not _NEEDED_LATER.search(path),
    }


def _index(html: str, folder: str, web: Files) -> str:
    # Every module is preloaded. Otherwise each level of imports would cost another round trip.
    modules = dict.fromkeys([*_imports(_EARLY, web), *_imports("main.js", web)])
    preloads = "".join(f'  <link rel="modulepreload" href="/static/{each}">\n  ' for each in modules)
    for old, new in (
        ('<html lang="en"', '<html lang="en" data-edition="device"'),
        ("<title>", f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n    <title>'),
        ("</head>", f'  <script async type="module" src="/static/{_EARLY}"></script>\n  {preloads}</head>'),
        ('"/static/', f'"{folder}/'),
    ):
        html = html.replace(old, new)
    return html


def _imports(start: str, web: Files) -> list[str]:
    found = [start]
    for module in found:
        for target in re.findall(r'^(?:import|export|}) .*?from "(.+)";', web[module].decode(), re.M):
            if (path := posixpath.normpath(posixpath.join(posixpath.dirname(module), target))) not in found:
                found.append(path)
    return found[1:]


def _licences(downloads: Downloads, of_pico: bytes) -> bytes:
    folder = Path(__file__).with_name("licences")
    pins = {"pyodide": PYODIDE, "numpy": NUMPY, "engine": PICO_ENGINE, "languages": PICO_LANGUAGES}
    head = (
        (folder / "README.txt")
        .read_text("utf-8")
        .format_map({name: pin.version for name, pin in pins.items()})
    )
    texts = {"Barnful": metadata.distribution("barnful").read_text("licenses/LICENSE") or ""}
    texts |= {
        file.stem: file.read_text("utf-8") for file in sorted(folder.glob("*.txt")) if file.stem != "README"
    }
    texts["Nunito"] = typeface.LICENCE.read_text("utf-8")
    texts["SVOX Pico"] = of_pico.decode()
    texts |= {f"NumPy: {name}": text.decode() for name, text in runtime.numpy_licences(downloads).items()}
    parts = [head, *(f"{'=' * 80}\n{name}\n{'=' * 80}\n\n{text}" for name, text in texts.items())]
    return "\n\n".join(parts).encode("utf-8-sig")  # Many servers name no character set for `.txt`.
