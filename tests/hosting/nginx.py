"""A real nginx on loopback that runs deploy/nginx.conf, with only its ports and paths changed."""

import re
import socket
import subprocess
from pathlib import Path

from tests.harness import Site, free_port, until
from tests.hosting.certificates import self_signed
from tests.hosting.needs import program

DEPLOY = Path(__file__).parents[2] / "deploy"


class Nginx(Site):
    def __init__(self, folder):
        self._program, self._folder = program("nginx"), folder
        self.port, self.plain_port = free_port(), free_port()
        self._process = None
        super().__init__(f"https://127.0.0.1:{self.port}", self_signed(folder, "IP:127.0.0.1"))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self._process:
            self._process.kill()
            self._process.wait()

    def start(self, servers):
        folder = self._folder
        (folder / "site.conf").write_text(self._site(servers))
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {folder}/{kind}; " for kind in kinds)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
            f"http {{ {temporary} access_log {folder}/access.log; include {folder}/site.conf; }}\n"
        )
        command = [self._program, "-p", folder, "-c", folder / "nginx.conf", "-e", folder / "error.log"]
        self._process = subprocess.Popen(command)
        until(lambda: self._process.poll() is not None or self._listens())
        assert self._process.poll() is None, self.logs

    @property
    def logs(self):
        return "".join(file.read_text() for file in self._folder.glob("*.log"))

    def _site(self, servers):
        site = (DEPLOY / "nginx.conf").read_text()
        for pattern, replacement in {
            r"listen \[::\].*": "",
            r"listen 80": f"listen 127.0.0.1:{self.plain_port}",
            r"listen 443": f"listen 127.0.0.1:{self.port}",
            r"/etc/letsencrypt/live/games.example.org|/var/log/nginx": str(self._folder),
            r"server 127.0.0.1:8606(.*)": " ".join(rf"server 127.0.0.1:{each.port}\1" for each in servers),
        }.items():
            site, found = re.subn(pattern, replacement, site)
            assert found, pattern
        return site

    def _listens(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0
