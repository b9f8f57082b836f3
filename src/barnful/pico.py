"""The voice that Barnful brings, SVOX Pico. `site/voices.py` fetches it, and both editions hand it out."""

from pathlib import Path

import platformdirs

ENGINE_VERSION, LANGUAGES_VERSION = "0.2.0", "0.1.2"

ENGINE = ("svoxpico.js", "svoxpico.wasm")
# Each language has one file to read text, and one to make sound.
LANGUAGES = {"de": ("de-DE_ta.bin", "de-DE_gl0_sg.bin"), "en": ("en-GB_ta.bin", "en-GB_kh0_sg.bin")}
LICENCE = "LICENSE"
FILES = (*ENGINE, *(name for names in LANGUAGES.values() for name in names), LICENCE)


def folder(cache: Path | None = None) -> Path:
    """Where the files lie once they have been fetched."""
    cache = cache or platformdirs.user_cache_path("barnful", appauthor=False)
    return cache / f"pico-{ENGINE_VERSION}-{LANGUAGES_VERSION}"


def is_fetched() -> bool:
    return all((folder() / name).is_file() for name in FILES)
