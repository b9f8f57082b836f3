"""The static edition, and the plainest of file servers for it."""

import gzip
import json
import threading
from collections import defaultdict
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from barnful.rules import STANDARD_DECK, Deck
from barnful.site.folder import build
from barnful.site.host import Host

# It knows no more than an old server would: neither `.wasm` nor `.mjs`.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_NEWER_TYPES = {".wasm": "application/wasm", ".mjs": "text/javascript"}


def build_site(folder, deck=None):
    build(Path(folder), Deck.from_counts(deck) if deck else STANDARD_DECK, say=lambda _: None)
    return Path(folder)


class FileServer:
    """Serves `folder` at `url`. `meddle(path, content)` may wait, or return other or fewer bytes, or None."""

    def __init__(self, folder, under="/some/path/", zipped=False, modern=False):
        self.folder, self.under, self.zipped = Path(folder), under, zipped
        self.modern = modern  # Knows every type, and lets the browser cache.
        self.meddle = lambda path, content: content
        self.sent = []  # Each path with its size on the wire.
        self.hosts = defaultdict(Host)  # One for each worker of a light site. See `light.py`.
        self.port, self._server = 0, None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}{self.under}"

    def path_of(self, name):
        [file] = self.folder.glob(f"*/{name}")
        return file.relative_to(self.folder).as_posix()

    def start(self):
        """Start, or start again on the same port."""
        self._server = _Quiet(("127.0.0.1", self.port), _Handler)
        self._server.host, self.port = self, self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class _Quiet(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        host, address = self.server.host, urlsplit(self.path).path
        path = address.removeprefix(host.under)
        file = host.folder / (f"{path}index.html" if address.endswith("/") else path)
        with suppress(ConnectionError):
            if not address.startswith(host.under) or ".." in path or not file.is_file():
                return self.send_error(404)
            whole = gzip.compress(file.read_bytes(), 6) if host.zipped else file.read_bytes()
            if (content := host.meddle(path, whole)) is None:
                return self.send_error(404)
            self.send_response(200)
            types = _TYPES | _NEWER_TYPES if host.modern else _TYPES
            if host.modern:
                self.send_header("Cache-Control", "max-age=600")
            self.send_header("Content-Type", types.get(file.suffix, "application/octet-stream"))
            self.send_header("Content-Length", str(max(len(whole), len(content))))
            if host.zipped:
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            host.sent.append((path, len(content)))
            self.wfile.write(content)
        return None

    def do_POST(self):
        call = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        reply = self.server.host.hosts[self.path].call(*call).encode()
        with suppress(ConnectionError):
            self.send_response(200)
            self.send_header("Content-Length", str(len(reply)))
            self.end_headers()
            self.wfile.write(reply)

    def log_message(self, *_):
        pass
