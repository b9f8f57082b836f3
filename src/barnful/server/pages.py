"""The page's files."""

import gzip
import mimetypes
import os
from functools import lru_cache
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import FileResponse, Response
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

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response, asked = (
            super().file_response(full_path, stat_result, scope, status_code),
            Headers(scope=scope),
        )
        wants_it_packed = "gzip" in asked.get("accept-encoding", "") and "range" not in asked
        if not wants_it_packed or not isinstance(response, FileResponse):
            return response
        headers = {name: response.headers[name] for name in ("content-type", "etag", "last-modified")}
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
        return Response(_packed(Path(full_path), stat_result.st_mtime_ns), status_code, headers)


@lru_cache(maxsize=1024)
def _packed(file: Path, changed: int) -> bytes:
    """A page is some 150 small files, and packing them anew for each device is most of the work.

    `changed` only keeps the cache fresh.
    """
    return gzip.compress(file.read_bytes(), mtime=0)
