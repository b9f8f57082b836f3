"""A real server process, and a client for it."""

import json
import os
import signal
import subprocess
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import SystemRandom
from tempfile import TemporaryDirectory

import ephemeral_port_reserve
import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from barnful.rules import STANDARD_DECK, Deck, Setup
from barnful.server.store import Append, Database, Store
from barnful.server.tokens import key_of
from barnful.table.entries import Opened
from barnful.table.opening import new_table_id
from barnful.table.seats import PICTURES, Seat, Settings
from tests import forking

PATIENCE = 60  # Seconds. Only a failing test waits this long.
MOST_TRIES = 200
UNLIMITED = {"BARNFUL_RATE_LIMITS": "off"}
PATIENT = {"thinking.STAND_IN_AFTER": PATIENCE}  # On a busy machine too, `strong` then makes its own moves.
TWO_PEOPLE = ({"name": "Mia"}, {"name": "Tom"})
HOST_AND_GUEST = ({"name": "Mia"}, {"name": "Tom", "remote": True})
WITHOUT_NEWS = {"events": [], "follows": None}  # Only a table in memory knows how its position came about.
_MAIN = "from barnful.cli import main; main()"


def free_port():
    """A port for a server that starts soon. For a minute, the system gives it to nobody who asks for any."""
    return ephemeral_port_reserve.reserve()


def until(condition, patience=PATIENCE):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return value


def serving(folder, patches=None, **options):
    """The body of a fixture for a server that tests share. They have one address, so it has no limits."""
    with Server(folder, env=UNLIMITED, patches=PATIENT | (patches or {}), **options) as running:
        yield running
        assert "Traceback" not in running.log


def environment(folder, extra=None):
    """The variables for a `barnful` process, which hide the developer's own settings and saved games."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("BARNFUL_")}
    home = {"XDG_DATA_HOME": str(folder), "HOME": str(folder), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(folder)}
    return inherited | home | {"XDG_CACHE_HOME": str(Path(folder) / ".cache")} | (extra or {})


def barnful(folder, *arguments, env=None, prefix=()):
    """Run a command to its end, with `folder` as the user's data folder."""
    with TemporaryDirectory() as outputs:
        stdout, stderr = Path(outputs, "stdout"), Path(outputs, "stderr")
        process = forking.start(_MAIN, arguments, environment(folder, env), stdout, stderr, prefix)
        try:
            process.wait(PATIENCE)
        finally:
            process.kill()
        return subprocess.CompletedProcess(arguments, process.wait(), stdout.read_text(), stderr.read_text())


def opened(
    token,
    mode="classic",
    seats=(None, None),
    first=0,
    deck=None,
    free_take=False,
    host=None,
    barns=None,
    **settings,
):
    """A log's first entry. Each seat is a bot's name, None for a person whom `token` holds, or a Seat."""
    host = host or key_of(token)
    seated = tuple(
        seat if isinstance(seat, Seat) else Seat(picture, bot=seat, holder=None if seat else host)
        for seat, picture in zip(seats, PICTURES, strict=False)
    )
    cards = Deck.from_counts(deck) if deck else STANDARD_DECK
    setup = Setup(len(seated), mode, first, free_take, cards, {"barns": barns})
    return Opened(setup, seated, host, Settings(**settings))


def seed_table(database, entries):
    """Save a ready-made log, also beside a running server, and return the table's id."""
    table_id = new_table_id(SystemRandom())
    with closing(Database.at(str(database))) as saved:
        saved.open()
        Store(saved).append([Append(table_id, 0, entries)])
    return table_id


class Site:
    """Whatever answers at `url`: a server, or a proxy in front of some."""

    def __init__(self, url, tls=None):
        self.url, self.tls = url, tls
        # A connection for each request, since the server behind it may have been restarted.
        limits = httpx.Limits(max_keepalive_connections=0)
        self.http = httpx.Client(
            base_url=url, timeout=PATIENCE, trust_env=False, limits=limits, verify=tls or False
        )

    def create(self, mode="classic", seats=TWO_PEOPLE, **options):
        """A new table's `id`, `token` and `url`."""
        response = self.http.post("/api/tables", json={"mode": mode, "seats": list(seats), **options})
        assert response.status_code == 201, response.text
        return response.json()

    def join(self, table_id, seat):
        response = self.http.post(f"/api/tables/{table_id}/join", json={"seat": seat})
        assert response.status_code == 200, response.text
        return response.json()["token"]

    def has(self, table_id):
        return self.http.get(f"/api/tables/{table_id}").status_code != 404

    def record(self, table_id):
        return self.http.get(f"/api/tables/{table_id}/record").raise_for_status().json()

    def connect(self, table_id, token=None, **options):
        """A socket. With a token it has said hello, and holds the first snapshot in `state`."""
        client = Client(self.url, table_id, ssl=self.tls, **options)
        if token is not None:
            client.hello(token)
        return client

    def sit(self, mode="classic", seats=TWO_PEOPLE, **options):
        """The host's socket at a new table."""
        table = self.create(mode, seats, **options)
        return self.connect(table["id"], table["token"])

    def pair(self, mode="classic", **options):
        """A host and a guest at a new table, each seeing the other."""
        host = self.sit(mode, HOST_AND_GUEST, **options)
        guest = self.connect(host.table_id, self.join(host.table_id, 1))
        host.wait(lambda state: state["seq"] >= 2 and not state["seats"][1]["away"])
        return host, guest

    def is_healthy(self):
        try:
            return self.http.get("/healthz").status_code == 200
        except httpx.TransportError:
            return False


class Server(Site):
    """`barnful serve` on a free port, with all its files in `folder`. As a context manager it runs.

    `patches` replaces names in the server's modules, such as {"thinking.STAND_IN_AFTER": 30}. A value
    travels as its `repr`.
    """

    def __init__(self, folder, *args, env=None, database=None, prefix=(), patches=None):
        self.patches = patches or {}
        self.folder, self.args, self.env, self.prefix = Path(folder), list(args), env, prefix
        self.folder.mkdir(parents=True, exist_ok=True)
        self.database = database or self.folder / "barnful.sqlite"
        self.port = free_port()
        self.process = None
        self._starts = 0
        self._log = self.folder / f"server-{self.port}.log"
        super().__init__(f"http://127.0.0.1:{self.port}")

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        """All that the server has printed, over all its starts."""
        return self._log.read_text(errors="replace")

    def _program(self):
        if not self.patches:
            return _MAIN
        patching = [
            f"patch('barnful.server.{name}', {value!r}).start()" for name, value in self.patches.items()
        ]
        return "; ".join(["from unittest.mock import patch", *patching, _MAIN])

    def launch(self):
        self._log.touch()
        self._starts = self.log.count("is running at")
        arguments = ["serve", "--port", self.port, "--database", self.database, *self.args]
        env = environment(self.folder, self.env)
        self.process = forking.start(self._program(), arguments, env, self._log, self._log, self.prefix)

    def wait_until_ready(self):
        try:
            until(lambda: self.log.count("is running at") > self._starts or self.process.poll() is not None)
            assert self.process.poll() is None, self.log
        except BaseException:
            self.kill()
            raise

    def start(self):
        """Start, or start again on the same port and database."""
        self.launch()
        self.wait_until_ready()
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self):
        """SIGTERM. Returns the exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self.process.wait(PATIENCE)

    def restart(self):
        self.kill()
        return self.start()

    def command(self, *arguments):
        """Another `barnful` command on this server's database."""
        return barnful(self.folder, *arguments, "--database", self.database)


class Client:
    """A table's socket. `state` is the latest snapshot that has been read; reading answers pings."""

    def __init__(self, url, table_id, pong=True, **options):
        self.table_id, self.token, self.state, self.pong = table_id, None, None, pong
        address = f"{url.replace('http', 'ws', 1)}/api/tables/{table_id}/socket"
        options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE, "close_timeout": 1} | options
        self._open = ExitStack()
        self.socket = self._open.enter_context(connect(address, **options))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._open.close()

    def hello(self, token):
        self.token = token
        self.send("hello", token=token)
        answer = self.receive()
        assert answer["type"] == "state", answer

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def receive(self, timeout=PATIENCE, pings=False):
        deadline = time.monotonic() + timeout
        while True:
            message = json.loads(self.socket.recv(max(0, deadline - time.monotonic())))
            if message["type"] == "state":
                self.state = message
            elif message["type"] == "ping" and self.pong:
                with suppress(ConnectionClosed):
                    self.send("pong", n=message["n"])
            if pings or message["type"] != "ping":
                return message

    def next(self, kind):
        """The next message of this type. An error that was not asked for fails the test."""
        deadline = time.monotonic() + PATIENCE  # For the whole wait, since pings never stop coming.
        while (message := self.receive(deadline - time.monotonic(), pings=True))["type"] != kind:
            assert message["type"] != "error", message
        return message

    def wait(self, condition):
        """The latest snapshot if it meets the condition, or else the next one that does."""
        while not condition(self.state):
            self.next("state")
        return self.state

    def act(self, kind, **fields):
        """Send a command with the latest `seq`, and return the snapshot that shows it."""
        seq = self.state["seq"]
        self.send(kind, seq=seq, **fields)
        return self.wait(lambda state: state["seq"] > seq)

    def insist(self, kind, **fields):
        """Like `act`, for a command that a bot's move, or a page's own message, may overtake."""
        for _ in range(MOST_TRIES):
            self.send(kind, seq=self.state["seq"], **fields)
            self.send("hello", token="")  # Always refused, so that marks the end of the answers.
            codes = []
            while "malformed" not in codes:
                codes += [message["code"]] if (message := self.receive())["type"] == "error" else []
            if codes == ["malformed"]:
                return self.state
            assert codes[0] == "stale", codes
        raise AssertionError(f"{kind} was stale {MOST_TRIES} times")

    def refused(self, kind, **fields):
        """Send a command, by default with the latest `seq`, and return the code of its refusal."""
        self.send(kind, **{"seq": self.state["seq"], **fields})
        return self.next("error")["code"]

    def grab(self, seat, stall, reaction_ms):
        self.send("grab", seat=seat, stall=stall, card_no=self.state["card_no"], reaction_ms=reaction_ms)

    def next_move(self):
        """The message that draws, or places or plays on the first legal stall."""
        for card, stalls in self.state["plays"].items():
            return {"kind": "play", "card": card, "stall": stalls[0]}
        if self.state["phase"] == "draw":
            return {"kind": "draw"}
        return {"kind": "place", "stall": self.wait(lambda state: state["legal"])["legal"][0]}

    def move(self):
        return self.act(**self.next_move())

    def closed(self):
        """Read to the end, and return the close code."""
        try:
            while True:
                self.receive()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code


def play(*clients, moves=None):
    """Let the clients take their turns, to the end or for so many moves. Returns the last snapshot."""
    while moves != 0:
        seq = max(client.state["seq"] for client in clients)
        state = [client.wait(lambda state, seq=seq: state["seq"] >= seq) for client in clients][-1]
        if state["phase"] == "over":
            break
        if any(client.state["seq"] != seq for client in clients):
            continue
        mover = next((each for each in clients if each.state["seats"][state["turn"]]["mine"]), None)
        if mover is None:
            clients[0].next("state")
        else:
            mover.move()
            moves = moves and moves - 1
    seq = max(client.state["seq"] for client in clients)
    return [client.wait(lambda state: state["seq"] >= seq) for client in clients][0]  # noqa: RUF015
