"""A home server's copies of households. A proxy's header makes a request that of another device."""

import json
from pathlib import Path

import pytest

from barnful.server.limits import MAX_COPIES, MAX_COPY_BODY_BYTES
from barnful.server.tokens import new_token
from tests.harness import HOST_AND_GUEST, Server, play, serving, until

TABLET = {"X-Forwarded-For": "192.168.1.9"}
NOTHING = {"at_home": True, "at_the_computer": False, "copies": []}


class Browser:
    """Keeps a copy as the page does."""

    def __init__(self, server, secret=None):
        self.http, self.secret = server.http, secret or new_token()
        self.headers = {"Authorization": f"Bearer {self.secret}"}

    def send(self, texts, tokens=None, people=("Philippa",), begin=True):
        records = [
            {"key": key, "text": text, "digest": str(len(text)), "tokens": (key == "tables" and tokens) or {}}
            for key, text in texts.items()
        ]
        shown = people and [{"picture": "boat", "name": name} for name in people]
        change = {"records": records, "people": shown, "begin": begin}
        return self.http.post("/api/household", json=change, headers=self.headers)

    def digests(self):
        return self.http.get("/api/household", headers=self.headers).json()["digests"]

    def give_up(self):
        self.http.delete("/api/household", headers=self.headers).raise_for_status()


def offered(server, **headers):
    return [copy["id"] for copy in server.http.get("/api/copies", headers=headers).json()["copies"]]


def ask_for(server, copy_id, **headers):
    return server.http.post(f"/api/copies/{copy_id}/bring-back", headers=headers)


def allow(server, copy_id, allowed=True, **headers):
    return server.http.post(f"/api/copies/{copy_id}/allow", json={"allowed": allowed}, headers=headers)


def bring_back(server):
    """Returns the new keeper of the only copy, its texts, and its tokens by table."""
    [copy_id] = offered(server)
    copy = ask_for(server, copy_id).raise_for_status().json()
    tokens = {table: token for record in copy["records"] for table, token in record["tokens"].items()}
    return Browser(server, copy["secret"]), {each["key"]: each["text"] for each in copy["records"]}, tokens


def files_of(server):
    return b"".join(Path(f"{server.database}{end}").read_bytes() for end in ("", "-wal"))


@pytest.fixture(scope="module")
def shared_home(tmp_path_factory):
    yield from serving(tmp_path_factory.mktemp("home"))


@pytest.fixture
def home(shared_home):
    """A server without copies."""
    yield shared_home
    for copy_id in offered(shared_home):
        shared_home.http.delete(f"/api/copies/{copy_id}").raise_for_status()


def test_the_games_go_on_with_new_tokens_and_nobody_loses_a_seat(database, tmp_path):
    with Server(tmp_path, database=database) as server:
        own, theirs, deleted = (server.create(seats=HOST_AND_GUEST) for _ in range(3))
        far_guest = server.join(own["id"], 1)
        old = {own["id"]: own["token"], theirs["id"]: server.join(theirs["id"], 1)}
        texts = {"device": '{"pin": "Zoë 🦄"}', "tables": "{}"}
        Browser(server).send(texts, old | {"gone": new_token()}).raise_for_status()

        # The second time, the copy holds the tokens that the first has given.
        keeper, _, first = bring_back(server)
        keeper.send({"tables": "{}"}, first).raise_for_status()
        _, brought, new = bring_back(server)
        assert (brought, new.keys()) == (texts, old.keys())
        assert len({*old.values(), *first.values(), *new.values()}) == 6
        # Deleting a table clears out spare keys.
        bearer = {"Authorization": f"Bearer {deleted['token']}"}
        server.http.delete(f"/api/tables/{deleted['id']}", headers=bearer).raise_for_status()

        for tokens in (old, new):
            with server.connect(theirs["id"], tokens[theirs["id"]]) as guest:
                assert not guest.state["host"]
                assert [seat["mine"] for seat in guest.state["seats"]] == [False, True]
        with server.connect(own["id"], new[own["id"]]) as host, server.connect(own["id"], far_guest) as guest:
            assert play(host, guest, moves=4)["host"]
            host.act("finish")
            with server.connect(host.act("rematch")["next"], host.token) as again:
                assert again.state["host"]


def test_only_its_keeper_changes_a_copy_and_bringing_it_back_changes_the_keeper(home):
    first, stranger = Browser(home), Browser(home)
    first.send({"a": "1", "b": "22", "c": "333"})
    first.send({"a": "4444", "b": ""}, people=None, begin=False).raise_for_status()
    assert first.digests() == {"a": "4", "c": "3"}
    stranger.give_up()
    assert (stranger.digests(), stranger.send({"a": "x"}, begin=False).status_code) == (None, 404)

    second, texts, _ = bring_back(home)
    assert texts == {"a": "4444", "c": "333"}
    assert (first.digests(), first.send({"a": "x"}, begin=False).status_code) == (None, 404)
    assert second.digests() == {"a": "4", "c": "3"}


def test_a_copy_is_offered_only_once_it_has_arrived_whole(home):
    browser = Browser(home)
    browser.send({"a": "1"}, people=None).raise_for_status()
    assert offered(home) == []
    browser.send({"b": "2"})
    assert bring_back(home)[1] == {"a": "1", "b": "2"}


def test_the_database_holds_no_token_and_nothing_of_a_removed_person(home):
    table, browser = home.create(), Browser(home)
    texts = {"tables": "{}", "person/1": "Philippa", "person/2": "Thaddeus" * 2000}
    browser.send(texts, {table["id"]: table["token"]}, people=("Philippa", "Thaddeus"))
    keeper, _, tokens = bring_back(home)
    saved = files_of(home)
    assert b"Thaddeus" in saved
    for secret in (table["token"], tokens[table["id"]], browser.secret, keeper.secret):
        assert secret.encode() not in saved

    keeper.send({"person/2": ""}, people=("Philippa",)).raise_for_status()
    assert [name in files_of(home) for name in (b"Philippa", b"Thaddeus")] == [True, False]
    keeper.give_up()
    assert b"Philippa" not in files_of(home)


@pytest.mark.parametrize(
    "headers", [TABLET, {"X-Forwarded-For": "127.0.0.1"}, {"Via": "1.1 proxy"}, {"Host": "127.0.0.1:1"}]
)
def test_another_device_gets_the_same_answers_with_a_copy_as_without(home, headers):
    def answers(copy_id):
        responses = [
            home.http.get("/api/copies", headers=headers),
            ask_for(home, copy_id, **headers),
            allow(home, copy_id, **headers),
            home.http.delete(f"/api/copies/{copy_id}", headers=headers),
        ]
        return [(response.status_code, response.json()) for response in responses]

    without = answers("0" * 24)
    assert (without[0], [status for status, _ in without[1:]]) == ((200, NOTHING), [403] * 3)
    Browser(home).send({"a": "1"})
    assert answers(*offered(home)) == without


def test_another_sites_page_on_the_computer_gets_nothing(home):
    browser = Browser(home)
    browser.send({"a": "1"})
    [copy_id] = offered(home)
    rebound = {"Host": f"elsewhere.example:{home.port}"}
    assert home.http.get("/api/copies", headers=rebound).status_code == 403
    for headers in (rebound, {"Origin": "http://elsewhere.example"}, {"Origin": "http://127.0.0.1:1"}):
        assert ask_for(home, copy_id, **headers).status_code == 403
        assert allow(home, copy_id, **headers).status_code == 403
    assert browser.digests() and not offered(home, **TABLET)


def test_an_adult_allows_one_copy_for_one_device_and_can_take_that_back(home):
    for name in ("Philippa", "Thaddeus"):
        Browser(home).send({"a": name}, people=[name])
    allowed, other = offered(home)
    allow(home, allowed)
    allow(home, allowed, False)
    assert (offered(home, **TABLET), ask_for(home, allowed, **TABLET).status_code) == ([], 403)
    allow(home, allowed)
    assert offered(home, **TABLET) == [allowed]
    assert [ask_for(home, each, **TABLET).status_code for each in (other, allowed, allowed)] == [
        403,
        200,
        403,
    ]
    assert ask_for(home, "none").status_code == allow(home, "none").status_code == 404


def test_the_permission_runs_out(tmp_path):
    with Server(tmp_path, patches={"households.ALLOWED_FOR": 0.2}) as server:
        Browser(server).send({"a": "1"})
        [copy_id] = offered(server)
        allow(server, copy_id).raise_for_status()
        until(lambda: not offered(server, **TABLET))
        assert ask_for(server, copy_id, **TABLET).status_code == 403


def test_with_a_public_address_no_copy_is_kept_or_served_but_an_earlier_one_can_go(tmp_path):
    with Server(tmp_path) as server:
        browser = Browser(server)
        browser.send({"a": "1"})
        [copy_id] = offered(server)
        server.args = ["--public-url", "https://games.example.org"]
        server.restart()
        assert server.http.get("/api/copies").json() == NOTHING | {"at_home": False}
        assert browser.digests() is None
        refused = [ask_for(server, copy_id), allow(server, copy_id), Browser(server).send({"a": "1"})]
        assert [response.status_code for response in refused] == [403] * 3
        browser.give_up()
        assert b"Philippa" not in files_of(server)


def test_one_copy_too_many_is_refused_and_pushes_no_other_out(home):
    browsers = [Browser(home) for _ in range(MAX_COPIES + 1)]
    *kept, refused = [browser.send({"a": "1"}) for browser in browsers]
    assert {response.status_code for response in kept} == {204}
    assert (refused.status_code, f"{MAX_COPIES} copies" in refused.json()["error"]) == (409, True)
    home.http.delete(f"/api/copies/{offered(home)[0]}")
    assert browsers[-1].send({"a": "1"}).status_code == 204


def test_a_change_beyond_the_size_is_refused_whole(database, tmp_path):
    with Server(tmp_path, database=database, patches={"households.MAX_COPY_BYTES": 2**20}) as server:
        browser = Browser(server)
        browser.send({"a": "x" * 600_000}).raise_for_status()
        for texts in ({"a": "1", "b": "x" * 2**20}, {"a": "x" * MAX_COPY_BODY_BYTES}):
            assert browser.send(texts).json()["reason"] == "too_large"
        assert browser.digests() == {"a": "600000"}
        browser.send({"a": "", "b": "x" * 600_000}).raise_for_status()
        assert "cannot be saved" not in server.log


def test_a_bad_change_is_refused(home):
    browser = Browser(home)
    for texts in ({"a": "\0"}, {"\0": "1"}, {"a" * 501: "1"}):
        assert browser.send(texts).status_code == 422
    assert Browser(home, "short").send({"a": "1"}).status_code == 403
    assert browser.digests() is None


def test_a_backup_has_the_copy(tmp_path):
    with Server(tmp_path / "old") as old:
        table = old.create()
        Browser(old).send({"tables": "{}"}, {table["id"]: table["token"]})
        assert old.command("backup", tmp_path / "backup.sqlite").returncode == 0
    new = Server(tmp_path / "new")
    assert new.command("restore", tmp_path / "backup.sqlite").returncode == 0
    with new, new.connect(table["id"], bring_back(new)[2][table["id"]]) as host:
        assert host.move()["host"]


def test_the_copy_in_the_sample_of_format_3_comes_back(tmp_path):
    samples = Path(__file__).with_name("samples")
    (tmp_path / "barnful.sqlite").write_bytes((samples / "format-3.sqlite").read_bytes())
    with Server(tmp_path) as server:
        _, texts, tokens = bring_back(server)
        assert json.loads(texts["device"])["pin"]["value"] == "2580"
        [(table_id, token)] = tokens.items()
        with server.connect(table_id, token) as host:
            assert host.state["host"]
