"""Puts an edition into a folder. At every moment, also after a failure, a site that was there is whole."""

import json
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs
from filelock import FileLock

from barnful.rules import Deck, quote
from barnful.site.downloads import Downloads, SiteError
from barnful.site.edition import LIST, edition
from barnful.site.runtime import Files

_WORK = ".barnful-building"
_NAMED_BY_CONTENT = re.compile(r"(page|python|game)-[0-9a-f]{16}")
_BESIDE_THE_LIST = {LIST, ".nojekyll", "service-worker.js", "index.html"}
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # File managers leave these by just looking.


def build(folder: Path, deck: Deck, say: Callable[[str], None], cache: Path | None = None) -> None:
    """Raises SiteError."""
    cache = (cache or platformdirs.user_cache_path("barnful", appauthor=False)).absolute()
    try:
        _check(folder)
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / "building.lock"):
            files = edition(deck, Downloads(cache, say))
            _check(folder)
            _write(folder, files)
    except OSError as error:
        raise SiteError(f"{error.filename or folder}: {error.strerror or error}") from None


def _check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file, and a site needs a folder")
    ours = _listed(folder)
    listed_folders = {path.partition("/")[0] for path in ours}
    for file in folder.rglob("*"):
        path = file.relative_to(folder).as_posix()
        top = path.partition("/")[0]
        left_by_a_build = top == _WORK or (_NAMED_BY_CONTENT.fullmatch(top) and top not in listed_folders)
        is_our_folder = file.is_dir() and not file.is_symlink() and top in listed_folders
        if not (path in ours or left_by_a_build or is_our_folder or file.name in _LITTER):
            raise SiteError(
                f"{folder} holds {quote(path)}, which is no part of a site; choose an empty folder"
            )


def _listed(folder: Path) -> set[str]:
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        listed = json.loads((folder / LIST).read_bytes())
        if listed["barnful"]:
            return _BESIDE_THE_LIST | {str(file["path"]) for file in listed["files"]}
    return set()


def _write(folder: Path, files: Files) -> None:
    """The folder itself stays, since a file server may be running in it."""
    work = folder / _WORK
    shutil.rmtree(work, ignore_errors=True)
    try:
        for path, content in files.items():
            (work / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).write_bytes(content)
        for path in files:
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (work / path).replace(folder / path)
    finally:
        shutil.rmtree(work, ignore_errors=True)
    current = {path.partition("/")[0] for path in files}
    for older in folder.iterdir():
        if _NAMED_BY_CONTENT.fullmatch(older.name) and older.name not in current:
            shutil.rmtree(older)
