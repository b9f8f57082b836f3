"""The page's files."""

import mimetypes
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parents[1] / "web"

# Windows takes these from its registry, where `.js` can be text/plain, and that blocks modules.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}


class Pages(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=WEB)
        for suffix, media_type in _TYPES.items():
            mimetypes.add_type(media_type, suffix)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"  # Or an update would mix old modules with new.
        return response
