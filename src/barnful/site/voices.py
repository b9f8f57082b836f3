"""Takes the files of the voice that Barnful brings out of their two packages."""

import tarfile
import zipfile
from pathlib import PurePosixPath

from barnful import pico
from barnful.site.downloads import Downloads
from barnful.site.runtime import Files


def pico_files(downloads: Downloads) -> Files:
    """The files by name. They are also left in the cache, where the server edition finds them."""
    with tarfile.open(downloads.pico_engine()) as package:
        found = {each.name: file.read() for each in package if (file := package.extractfile(each))}
    with zipfile.ZipFile(downloads.pico_languages()) as wheel:
        found |= {name: wheel.read(name) for name in wheel.namelist() if name.endswith(".bin")}
    by_name = {PurePosixPath(path).name: content for path, content in found.items()}
    files = {name: by_name[name] for name in pico.FILES}
    _keep(files, downloads)
    return files


def _keep(files: Files, downloads: Downloads) -> None:
    """Each file appears whole or not at all, since a server may be running."""
    (folder := pico.folder(downloads.cache)).mkdir(exist_ok=True)
    for name, content in files.items():
        if not (folder / name).is_file() or (folder / name).read_bytes() != content:
            (folder / "arriving").write_bytes(content)
            (folder / "arriving").replace(folder / name)
