"""What every request passes first: who is asking, under which name, and from which page."""

import asyncio
import ipaddress
import socket
from contextlib import suppress

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from barnful.server.limits import COPY_PATH, MAX_BODY_BYTES, MAX_COPY_BODY_BYTES
from barnful.server.network import Site
from barnful.server.replies import Rejection, problem
from barnful.table.refusal import Refusal

BODY_WITHIN = 30.0
_MOST_SKIPPED_BYTES = 2**20  # What the nginx in deploy/ lets through.
# A worker has the policy of its own script, so the page itself need not be allowed WebAssembly.
_VOICE_WORKER = "/static/speech/brought/worker.js"
_PROXY_HEADERS = (b"forwarded", b"x-forwarded-", b"x-real-ip", b"via")


def address_of(request: HTTPConnection) -> str:
    """The client's address; behind a trusted proxy, uvicorn has put the forwarded one here."""
    return request.client.host if request.client else ""


def is_proxied(request: HTTPConnection) -> bool:
    # A proxy shows by its headers. An unconfigured nginx adds none, but it speaks HTTP/1.0, which no browser
    # does.
    marked = any(name.startswith(_PROXY_HEADERS) for name, _ in request.scope["headers"])
    return marked or request.scope.get("http_version") == "1.0"


def is_loopback(name: str) -> bool:
    address = _ip_address(name)
    return name == "localhost" or (address is not None and (address.is_loopback or address.is_unspecified))


def site_of(request: HTTPConnection) -> Site:
    """The origin under which the request reached this server."""
    site: Site = request.scope["state"]["site"]
    return site


def bearer_of(request: HTTPConnection) -> str | None:
    """The token or secret in the request's `Authorization`, if it has one."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def read_body(request: Request) -> bytes:
    body = bytearray()
    try:
        async with asyncio.timeout(BODY_WITHIN):
            async for chunk in request.stream():
                body += chunk
                _check_size(request, len(body))
    except (TimeoutError, ClientDisconnect):
        raise Rejection(408, "malformed", "the body did not arrive") from None
    return bytes(body)


async def _skip_body(request: Request) -> None:
    """Read and drop a refused body. A proxy that is cut off in mid-send shows its own error, not ours."""
    left = _MOST_SKIPPED_BYTES
    with suppress(TimeoutError, ClientDisconnect):
        async with asyncio.timeout(BODY_WITHIN):
            async for chunk in request.stream():
                if (left := left - len(chunk)) < 0:
                    return


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._public = Site.parse(public_url or "")
        own = socket.gethostname().lower()
        short = own.partition(".")[0]
        self._names = {"localhost", own, short, f"{short}.local", self._public and self._public.name}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        try:
            site = scope["state"]["site"] = self._admit(HTTPConnection(scope))
        except Refusal as refusal:
            if scope["type"] == "websocket":
                return await send({"type": "websocket.close"})  # Before the handshake, that is a 403.
            if is_proxied(HTTPConnection(scope)):
                await _skip_body(Request(scope, receive))
            return await problem(refusal)(scope, receive, _with_headers(send, None))
        if scope["type"] == "http":
            send = _with_headers(send, site, allows_wasm=scope["path"] == _VOICE_WORKER)
        return await self._app(scope, receive, send)

    def _admit(self, request: HTTPConnection) -> Site:
        site = self._site(request)
        if request.scope.get("method") not in ("GET", "HEAD"):
            for origin in map(Site.parse, request.headers.getlist("origin")):
                if origin is None or not self._is_own(origin, site):
                    raise Refusal("forbidden", "requests from other sites' pages are refused")
        if (length := request.headers.get("content-length", "")).isdecimal():
            _check_size(request, int(length[:20]))
        # A proxied request for a loopback name counts as one for the public address, because some tunnels put
        # their target in `Host`.
        return self._public if self._public and is_loopback(site.name) and is_proxied(request) else site

    def _is_own(self, origin: Site, site: Site) -> bool:
        if self._public in (origin, site):
            return origin == self._public
        return (origin.name, origin.port) == (site.name, site.port)  # A proxy may have hidden the scheme.

    def _site(self, request: HTTPConnection) -> Site:
        """The site that `Host` names. A name that a stranger's DNS could point at this machine is refused."""
        host = ",".join(request.headers.getlist("host"))
        if self._public and Site.parse(f"{self._public.scheme}://{host}") == self._public:
            return self._public
        site = Site.parse(f"{request.scope['scheme']}://{host}")
        if site is None or not (site.name in self._names or _ip_address(site.name)):
            raise Refusal("forbidden", "this server does not go by that name; start it with --public-url")
        return site


def _ip_address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name.strip("[]"))
    except ValueError:
        return None


def _check_size(request: HTTPConnection, size: int) -> None:
    most = MAX_COPY_BODY_BYTES if request.scope["path"] == COPY_PATH else MAX_BODY_BYTES
    if size > most:
        raise Rejection(413, "malformed", f"the file is larger than {most // 1024} KiB", "too_large")


def _with_headers(send: Send, site: Site | None, allows_wasm: bool = False) -> Send:
    # Older Safaris do not count the own host's sockets as 'self'. A policy cannot name an IPv6 address.
    sockets = f" {str(site).replace('http', 'ws', 1)}" if site and "[" not in site.name else ""
    policy = (
        f"default-src 'self'; img-src 'self' blob:; connect-src 'self'{sockets}; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )
    if allows_wasm:
        policy += "; script-src 'self' 'wasm-unsafe-eval'"
    headers = [
        (b"content-security-policy", policy.encode()),
        (b"x-content-type-options", b"nosniff"),
        (b"x-frame-options", b"DENY"),
        # With no-referrer, the page's own POSTs would say Origin: null.
        (b"referrer-policy", b"same-origin"),
    ]

    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            message["headers"] = [*message.get("headers", ()), *headers]
        await send(message)

    return sending
