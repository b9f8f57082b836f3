"""Turns a zip of Python source into one of bytecode. Pyodide runs this under Node, so the version is its own.

Compiling on the tablet would take more than half of every start.
"""

import marshal
import zipfile
from importlib.util import MAGIC_NUMBER
from pathlib import Path

_UNCHECKED_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # PEP 552: there is no source.


def pack(source: Path, target: Path) -> None:
    # Docstrings are left out to shorten the download. NumPy keeps them, because its code edits its own.
    level = 0 if source.stem == "numpy" else 2
    with zipfile.ZipFile(source) as plain, zipfile.ZipFile(target, "w") as packed:
        for name in sorted(plain.namelist()):
            content, suffix = plain.read(name), ""
            if name.endswith(".py"):
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                content, suffix = _UNCHECKED_HEADER + marshal.dumps(code), "c"
            # A ZipInfo has a fixed date, so that the same source gives the same bytes.
            packed.writestr(zipfile.ZipInfo(name + suffix), content, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    for each in sorted(Path("/job/plain").iterdir()):
        pack(each, Path("/job/packed") / each.name)
