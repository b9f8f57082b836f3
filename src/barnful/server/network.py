"""Where the server listens, and under which addresses other devices find it."""

import errno
import ipaddress
import re
import socket
from typing import NamedTuple, Protocol

import ifaddr

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
LAN_NOTE, ORIGIN_NOTE = "lan", "origin"  # Names of notes in the store.
_PORTS = {"http": 80, "ws": 80, "https": 443, "wss": 443}
_AUTHORITY = re.compile(r"(?P<name>[\w.-]+|\[[0-9a-f:.]+\])(?::(?P<port>\d{1,5}))?", re.ASCII)
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "tun",
    "utun",
    "tap",
    "wg",
    "bridge",
    "tailscale",
)


class CannotListen(Exception):
    pass


class Site(NamedTuple):
    scheme: str
    name: str
    port: int

    @classmethod
    def parse(cls, origin: str) -> "Site | None":
        scheme, _, authority = origin.lower().partition("://")
        found = _AUTHORITY.fullmatch(authority)
        if scheme not in _PORTS or not found or int(found["port"] or 0) > 65535:
            return None
        return cls(scheme, found["name"], int(found["port"] or _PORTS[scheme]))

    def __str__(self) -> str:
        return f"{self.scheme}://{self.name}" + ("" if self.port == _PORTS[self.scheme] else f":{self.port}")


class Listener(Protocol):
    """The listening socket, which can be opened to other machines while the server runs."""

    port: int
    is_open: bool

    async def set_open(self, wanted: bool) -> None: ...


def listen(port: int, *, everywhere: bool) -> socket.socket:
    try:
        return socket.create_server((EVERYWHERE if everywhere else LOOPBACK, port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotListen(
                f"port {port} is in use; if Barnful is already running, open {local_origin(port)}, "
                "and otherwise stop the other program or choose another port with --port"
            ) from None
        cause = str(error.strerror).partition(" (while")[
            0
        ]  # os.strerror knows none of Windows' socket errors.
        raise CannotListen(f"cannot listen on port {port}: {cause}; choose another with --port") from None


def local_origin(port: int) -> str:
    return f"http://{LOOPBACK}:{port}"


def home_origins(port: int) -> list[str]:
    """This machine's IPv4 addresses, the one that a home router is likeliest to have given it first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name
        for found in adapter.ips:
            if isinstance(found.ip, str) and not (address := ipaddress.IPv4Address(found.ip)).is_loopback:
                rank = (address.is_link_local, virtual, not address.is_private, address.packed[0] != 192)
                ranked.append((rank, found.ip))
    return list(dict.fromkeys(f"http://{address}:{port}" for _, address in sorted(ranked)))
