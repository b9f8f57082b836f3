import mimetypes
import re

import pytest

from barnful import typeface
from barnful.server.pages import WEB, Pages
from barnful.table.seats import PICTURES

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png"}


@pytest.mark.parametrize("path", ["/", "/t/any-table"])
def test_the_page_comes_with_a_strict_policy(server, path):
    response = server.http.get(path)
    assert response.content == (WEB / "index.html").read_bytes()
    assert response.headers["cache-control"] == "no-cache"
    assert response.headers["referrer-policy"] == "same-origin"
    policy = dict(rule.split(" ", 1) for rule in response.headers["content-security-policy"].split("; "))
    assert policy.pop("connect-src") == f"'self' ws://127.0.0.1:{server.port}"
    assert policy.pop("img-src") == "'self' blob:"  # The page draws flipbooks of its own.
    assert (policy["default-src"], policy["frame-ancestors"]) == ("'self'", "'none'")
    assert set(policy.values()) == {"'self'", "'none'"}


@pytest.mark.parametrize(("suffix", "media_type"), TYPES.items())
def test_a_file_has_its_type_and_is_sent_again_only_if_it_has_changed(server, suffix, media_type):
    path = f"/static/{next(WEB.rglob(f'*{suffix}')).relative_to(WEB).as_posix()}"
    headers = server.http.get(path).headers
    assert (headers["content-type"].partition(";")[0], headers["cache-control"]) == (media_type, "no-cache")
    assert server.http.get(path, headers={"If-None-Match": headers["etag"]}).status_code == 304


def test_the_typeface_comes_from_its_package(server):
    response = server.http.get("/static/typeface.ttf")
    assert (response.content, response.headers["content-type"]) == (typeface.FONT.read_bytes(), "font/ttf")
    assert not list(WEB.rglob("*.ttf"))


def test_only_the_voices_worker_may_run_webassembly(server):
    def may(path):
        return (
            "'wasm-unsafe-eval'"
            in server.http.get(path).raise_for_status().headers["content-security-policy"]
        )

    assert (may("/static/speech/brought/worker.js"), may("/static/main.js")) == (True, False)


def test_a_server_offers_no_voice_before_it_has_been_fetched(server):
    assert server.http.get("/api/voices").json() == {}
    assert server.http.get("/static/voice/svoxpico.wasm").status_code == 404


def test_a_registry_that_calls_scripts_plain_text_is_overruled():
    mimetypes.add_type("text/plain", ".js")
    Pages()
    assert mimetypes.guess_type("page.js")[0] == "text/javascript"


@pytest.mark.parametrize(
    "path", ["%2e%2e/files.py", "..%2ffiles.py", f"/{WEB.parent}/files.py", "%00", "x" * 999]
)
def test_nothing_outside_the_page_is_served(server, path):
    assert server.http.get(f"/static/{path}").status_code == 404


def test_each_picture_that_a_script_asks_for_by_name_is_drawn():
    scripts = "".join(file.read_text(encoding="utf-8") for file in WEB.rglob("*.js"))
    named = set(re.findall(r'\b(?:art|withPicture|openNotice|confirmed)\(\s*"([\w-]+)"', scripts))
    assert len(named) > 50
    assert named - {file.stem for file in (WEB / "art").iterdir()} == set()


def test_each_players_picture_is_drawn_and_has_its_colours():
    styles = "".join(file.read_text(encoding="utf-8") for file in (WEB / "css").iterdir())
    drawn = {file.stem.removeprefix("player-") for file in (WEB / "art").glob("player-*.svg")}
    assert drawn == set(PICTURES)
    assert [name for name in PICTURES if f'[data-picture="{name}"] {{\n  --tint' not in styles] == []
