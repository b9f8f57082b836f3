"""A real PostgreSQL on loopback, in a temporary folder."""

import os
import shutil
import signal
import subprocess
import tempfile
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from tests.harness import free_port, until
from tests.hosting.needs import lacking, program
from tools.environment import succeeds


class Postgres:
    def __init__(self):
        if not find_spec("psycopg"):
            lacking("psycopg, the postgres extra")
        self._programs = Path(program("initdb")).resolve().parent
        self.port = free_port()
        self._names = count(1)
        self._process = None

    def __enter__(self):
        # PostgreSQL refuses to run as root, and other users cannot enter pytest's folders.
        self._folder = Path(tempfile.mkdtemp(prefix="barnful-postgres-"))
        self._options = {"cwd": self._folder, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(self._folder, "nobody")
            self._options["user"] = "nobody"
        initdb = [self._programs / "initdb", "-D", "data", "-U", "barnful", "-A", "trust", "--no-sync"]
        subprocess.run([*initdb, "-E", "UTF8", "--locale=C"], check=True, **self._options)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        if self._process is None:
            where = ["-h", "127.0.0.1", "-p", str(self.port)]
            command = [self._programs / "postgres", "-D", "data", "-k", "", *where]
            self._process = subprocess.Popen(command, **self._options)
            until(lambda: succeeds(self._programs / "pg_isready", "-U", "barnful", *where, quiet=True))

    def crash(self):
        """Stop without a checkpoint, as if the power had gone."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()
            self._process = None

    def url(self, name):
        return f"postgresql://barnful@127.0.0.1:{self.port}/{name}"

    def new_database(self, options=""):
        import psycopg

        name = f"games_{next(self._names)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)
