"""The page's one typeface, Nunito. It comes from a pinned package, and both editions hand it out."""

from importlib.resources import files
from pathlib import Path

PATH_IN_PAGE = "typeface.ttf"  # css/base.css asks for it under this name.

_PACKAGE = Path(str(files("fontpkg_nunito")))
FONT = _PACKAGE / "files" / "Nunito[wght].ttf"
LICENCE = _PACKAGE / "LICENSE"
