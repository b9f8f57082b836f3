"""An error reaches the page as a code and a reason, from either host, and the page has words for each."""

import json
from typing import get_args

import pytest

from barnful.files import MAX_FILE_BYTES
from barnful.site.host import Host
from barnful.table.refusal import Code, Reason
from tests.scripts import exported


def record(**changes):
    whole = {"format": 1, "mode": "classic", "players": ["Jörg", "Mia"], "moves": []} | changes
    return json.dumps(whole, ensure_ascii=False).encode()


UPLOADS = {
    "nothing": (b"", "empty_file", None),
    "blanks": (b" \n", "empty_file", None),
    "a photo": (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00" + bytes(range(256)), "no_record", None),
    "a letter": (b"Dear diary", "no_record", None),
    "a list": (b"[1, 2]", "no_record", None),
    "a device's file": (b'{"kind": "barnful-device", "format": 1, "games": []}', "no_record", None),
    "large": (record() + b" " * MAX_FILE_BYTES, "too_large", None),
    "Latin-1": (record().decode().encode("latin-1"), "bad_encoding", None),
    "cut short": (record()[:-3], "bad_json", None),
    "cut short in UTF-16": (record()[:-3].decode().encode("utf-16"), "bad_json", None),
    "newer": (record(format=2), "newer_format", None),
    "mode": (record(mode="chess"), "bad_record", None),
    "name": (record(players=["Mia", "x" * 31]), "bad_name", None),
    "deck": (record(deck={"cow": 1}), "bad_deck", None),
    "unreadable": (record(moves=[{"reveal": "cow"}]), "bad_move", 1),
    "illegal": (record(moves=[{"reveal": "pony"}, {"reveal": "pony"}]), "illegal_move", 2),
}


def on_the_device(name, *arguments):
    return json.loads(Host().call(name, json.dumps(arguments)))


@pytest.mark.parametrize(("content", "reason", "move"), UPLOADS.values(), ids=UPLOADS)
def test_both_hosts_give_a_bad_upload_the_same_reason(server, content, reason, move):
    served, local = (
        server.http.post("/api/review", content=content).json(),
        on_the_device("review", content.hex()),
    )
    assert (served["code"], served["reason"], served["move"]) == ("malformed", reason, move)
    assert (local["refused"], local["reason"], local["move"]) == ("malformed", reason, move)


def test_both_hosts_give_a_bad_name_its_reason(server):
    wish = {"seats": [{"name": "Mi\ta"}, {}]}
    served, local = (
        server.http.post("/api/tables", json=wish).json(),
        on_the_device("open", wish, {"pony": 2}),
    )
    assert served["reason"] == local["reason"] == "bad_name"


def test_every_code_and_reason_has_words_of_its_own_in_both_languages():
    errors = [{"code": code} for code in (*get_args(Code), "of_a_later_release")]
    errors += [{"code": "malformed", "reason": reason} for reason in get_args(Reason)]
    asked = json.dumps([error | {"move": 17, "message": "ENGLISH"} for error in errors])
    english, german, bare = exported(
        "speech/explain.js speech/en/all.js speech/de/all.js",
        f"""[["en", {{}}], ["de", {{}}], ["en", {{ message: "" }}]].map(([language, more]) =>
            {asked}.map((error) => it.explain(it[language], {{ ...error, ...more }})))""",
    )
    assert len({*german, *bare}) == 2 * len(errors)
    assert not any("ENGLISH" in words or "{" in words for words in german)
    at = errors.index({"code": "malformed", "reason": "illegal_move"})
    assert (english[at], "17" in german[at], "17" in bare[at]) == ("ENGLISH", True, True)
