"""A Dask cluster as an executor, with the user's own bots sent along."""

import logging
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager, suppress
from importlib import invalidate_caches
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from uuid import uuid4

from distributed import Client, KilledWorker, Worker, WorkerPlugin
from distributed.client import ClosedClientError
from distributed.comm.addressing import get_address_host_port

from barnful.lab.entrants import Entrant
from barnful.lab.workers import WorkerError
from barnful.own_bots.loading import explain
from barnful.rules import quote

_CONNECT_SECONDS = 5


@contextmanager
def connect(address: str, entrants: Sequence[Entrant], warn: Callable[[str], None]) -> Iterator[Executor]:
    """The cluster at a scheduler's address. Dask itself hands a lost worker's chunks to the others."""
    # Dask logs a traceback for each trouble that is reported here in one line.
    for logger in "distributed", "distributed.client":
        logging.getLogger(logger).setLevel(logging.CRITICAL)
    try:
        get_address_host_port(address)  # A client that fails on a bad address cannot even be closed.
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        raise WorkerError(f"no Dask scheduler answers at {quote(address)}: {error}") from None
    plugin = _OwnModules(_own_sources(entrants))
    try:
        if not client.nthreads():
            warn("the cluster has no worker yet; waiting for one")
        if plugin.sources:
            client.register_plugin(plugin)
        yield _Cluster(client)
    except KilledWorker:
        raise WorkerError("one chunk has killed several workers; a bot may have crashed them") from None
    except (CancelledError, ClosedClientError, OSError):
        raise WorkerError(f"lost the Dask scheduler at {quote(address)}") from None
    except (ImportError, RuntimeError) as error:
        raise WorkerError(f"the cluster needs this Barnful and its extras: {explain(error)}") from None
    finally:
        if plugin.sources and client.status == "running":
            with suppress(OSError, ValueError):
                client.unregister_worker_plugin(plugin.name)
        client.close()


class _Cluster(Executor):
    """As much of an executor as a run needs. `Client.get_executor` waits for ever for a lost scheduler."""

    def __init__(self, client: Client) -> None:
        self._client = client

    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        future = self._client.submit(function, *args, pure=False, **kwargs)
        return SimpleNamespace(result=future.result, cancel=future.release)


class _OwnModules(WorkerPlugin):
    """Puts source files on each worker's path for one run, also on a worker that joins later.

    Dask's `upload_file` would leave them there, and would keep a package's old code after an edit.
    """

    def __init__(self, sources: dict[str, bytes]) -> None:
        self.name, self.sources = f"barnful-{uuid4().hex}", sources

    def setup(self, worker: Worker) -> None:
        self.folder = tempfile.mkdtemp(dir=worker.local_directory)
        for name, source in self.sources.items():
            file = Path(self.folder, name)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(source)
        sys.path.insert(0, self.folder)
        self._forget_imports()

    def teardown(self, worker: Worker) -> None:
        sys.path.remove(self.folder)
        self._forget_imports()
        shutil.rmtree(self.folder, ignore_errors=True)

    def _forget_imports(self) -> None:
        ours = {Path(name).parts[0].removesuffix(".py") for name in self.sources}
        for module in [module for module in sys.modules if module.partition(".")[0] in ours]:
            del sys.modules[module]
        invalidate_caches()


def _own_sources(entrants: Sequence[Entrant]) -> dict[str, bytes]:
    """The source of each module that has been imported from a folder in which a user's bot was found."""
    folders = {Path(entrant.folder) for entrant in entrants if entrant.folder}
    sources = {}
    for name, module in list(sys.modules.items()):
        file, top = getattr(module, "__dict__", {}).get("__file__"), name.partition(".")[0]
        if not file or top == "barnful" or not file.endswith(".py"):
            continue
        for folder in folders:
            if Path(file) == folder / f"{top}.py" or Path(file).is_relative_to(folder / top):
                sources[Path(file).relative_to(folder).as_posix()] = Path(file).read_bytes()
    return sources
