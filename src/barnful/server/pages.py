"""The page's files."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from barnful import pico, typeface

WEB = Path(__file__).parents[1] / "web"
CACHE_CONTROL = "no-cache"  # A browser asks about each file, so an update mixes no old module with new ones.

# These override Windows' registry, which can call `.js` plain text. A browser runs no module of that type.
_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_VOICE = "voice/"


def voice_addresses() -> dict[str, list[str]]:
    """By language, the files of the voice that Barnful brings. There are none until it has been fetched."""
    if not pico.is_fetched():
        return {}
    return {
        language: [f"/static/{_VOICE}{name}" for name in (*pico.ENGINE, *names)]
        for language, names in pico.LANGUAGES.items()
    }


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=WEB)
        for suffix, media_type in _TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if "\0" in path:  # No file has such a name, and an older Starlette raises ValueError for it.
            raise HTTPException(404)
        if path == typeface.PATH_IN_PAGE:
            response = self.file_response(typeface.FONT, typeface.FONT.stat(), scope)
        elif path in (_VOICE + name for name in pico.FILES) and pico.is_fetched():
            file = pico.folder() / path.removeprefix(_VOICE)
            response = self.file_response(file, file.stat(), scope)
        else:
            response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = CACHE_CONTROL
        return response
