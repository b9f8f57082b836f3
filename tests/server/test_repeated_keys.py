import pytest


@pytest.mark.parametrize(
    "body",
    [
        '{"mode": "race", "mode": "classic", "seats": [{}, {}]}',
        '{"seats": [{"name": "Mia", "n\\u0061me": "Tom"}, {}]}',
        '{"seats": [{}, {}], "deck": {"pony": 7, "pony": 1}}',
    ],
)
def test_a_body_with_a_repeated_key_is_refused(server, body):
    answer = server.http.post("/api/tables", content=body, headers={"content-type": "application/json"})
    assert (answer.json()["code"], "twice" in answer.json()["error"]) == ("malformed", True)


def test_so_is_a_message(server):
    with server.sit() as host:
        host.socket.send('{"type": "draw", "seq": 0, "seq": 1}')
        assert host.next("error")["code"] == "malformed"
