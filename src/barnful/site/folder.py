"""Puts an edition into a folder. At every moment, also after a failure, a site that was there is whole."""

import json
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from barnful.rules import Deck, quote
from barnful.site.downloads import Downloads, SiteError
from barnful.site.edition import LIST, edition
from barnful.site.runtime import Files

_WORK = ".barnful-building"
_NAMED_BY_CONTENT = re.compile(r"(page|python|game|voice)-[0-9a-f]{16}")
_BESIDE_THE_LIST = {LIST, ".nojekyll", "service-worker.js", "index.html"}
_FOR_THE_HOST = re.compile(r"\..+|CNAME")  # Such as `.git`. A folder with only these counts as empty.
_LITTER = {".DS_Store", "Thumbs.db", "desktop.ini"}  # File managers leave these by just looking.


def build(folder: Path, deck: Deck, say: Callable[[str], None], cache: Path | None = None) -> None:
    """Raises SiteError."""
    downloads = Downloads(cache, say)
    try:
        _check(folder)
        with downloads.lock():
            files = edition(deck, downloads)
            _check(folder)
            _write(folder, files)
    except OSError as error:
        raise SiteError(f"{error.filename or folder}: {error.strerror or error}") from None


def _check(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file, and a site needs a folder")
    if stranger := next(_strangers(folder), None):
        path = quote(stranger.relative_to(folder).as_posix())
        raise SiteError(
            f"{folder} holds {path}, which is no part of a site; move it, or choose an empty folder"
        )


def _strangers(folder: Path) -> Iterator[Path]:
    """The files that forbid a build: any that it would delete, and any in a folder that holds no site yet.

    Whatever somebody has put beside an earlier site is kept, since a build does not touch it.
    """
    ours = _listed(folder)
    our_folders = {path.partition("/")[0] for path in ours if "/" in path}
    for entry in sorted(folder.glob("*")):
        if entry.name in our_folders:
            yield from (
                file
                for file in (entry, *entry.rglob("*"))
                if file.is_symlink() or file.is_file()
                if file.relative_to(folder).as_posix() not in ours and file.name not in _LITTER
            )
        elif not (
            ours
            or entry.name in _LITTER
            or _FOR_THE_HOST.fullmatch(entry.name)
            or _NAMED_BY_CONTENT.fullmatch(entry.name)  # A first build that was killed has left it.
        ):
            yield entry


def _listed(folder: Path) -> set[str]:
    """The paths of the site that the folder holds. If it holds none, there are none."""
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        listed = json.loads((folder / LIST).read_bytes())
        if listed["barnful"]:
            lists = [listed["files"], *dict(listed.get("voices", {})).values()]
            return _BESIDE_THE_LIST | {str(file["path"]) for files in lists for file in files}
    return set()


def _write(folder: Path, files: Files) -> None:
    """Put the files in place, then delete older ones. The folder stays, as a server may be running in it."""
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
