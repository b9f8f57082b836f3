"""A real Caddy on loopback that runs deploy/Caddyfile, with its own ports, name and certificate."""

import socket
import subprocess
from contextlib import contextmanager

from tests.harness import Site, environment, free_port, until
from tests.hosting.certificates import self_signed
from tests.hosting.needs import program
from tests.hosting.nginx import DEPLOY

NAME = "family.test"


class Caddy(Site):
    def __init__(self, folder):
        self._program, self._folder, self.port = program("caddy"), folder, free_port()
        super().__init__(f"https://{NAME}:{self.port}", self_signed(folder, f"DNS:{NAME}"))

    @contextmanager
    def before(self, server, settings=""):
        """`settings` go into the block of `reverse_proxy`, to act like other tunnels."""
        text = (DEPLOY / "Caddyfile").read_text()
        for printed, here in {
            "8080": str(free_port()),
            "8443": str(self.port),
            # It asks nobody for a certificate, and has nobody trust one.
            "admin off": "admin off\nauto_https off\nskip_install_trust\ndefault_bind 127.0.0.1",
            "games.example.org {": f"{NAME} {{\ntls fullchain.pem privkey.pem",
            "127.0.0.1:8606": f"127.0.0.1:{server.port} {{\n{settings}\n}}",
        }.items():
            assert text.count(printed) == 1, printed
            text = text.replace(printed, here)
        (self._folder / "Caddyfile").write_text(text)
        own = environment(self._folder, {"XDG_CONFIG_HOME": str(self._folder)})
        log, command = self._folder / "caddy.log", [self._program, "run", "--config", "Caddyfile"]
        with (
            log.open("w") as output,
            subprocess.Popen(command, cwd=self._folder, env=own, stderr=output) as caddy,
        ):
            try:
                until(lambda: caddy.poll() is not None or self._listens())
                assert caddy.poll() is None, log.read_text()
                yield self
            finally:
                caddy.kill()

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
