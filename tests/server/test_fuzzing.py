"""Seeded properties: whatever arrives is read or refused, and a refusal changes nothing."""

import json
from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from barnful import Record
from barnful.record import RecordError
from barnful.rules import ANIMALS, MODES, STANDARD_DECK, Malformed
from barnful.server.protocol import read_message, read_new_table
from barnful.table.entries import entry_from_json, entry_to_json
from barnful.table.opening import opening
from barnful.table.questions import ReviewQuestion, answer
from barnful.table.refusal import Refusal

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

small = st.integers(-1, 5)
junk = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.just([{}])
TYPES = ["draw", "place", "undo", "grab", "rematch", "hand_over", "settings", "hint", "hello"]


def spoilt(required, optional=None):
    """Objects that are mostly right: at most one field holds junk."""
    optional = optional or {}
    spoiling = st.dictionaries(st.sampled_from([*required, *optional]), junk, max_size=1)
    return st.builds(
        lambda good, bad: good | bad, st.fixed_dictionaries(required, optional=optional), spoiling
    )


numbers = dict.fromkeys(["stall", "seat", "card_no", "reaction_ms", "look_ms"], small)
messages = spoilt({"type": st.sampled_from(TYPES), "to": st.just("host"), **numbers}, {"seq": small})
seats = spoilt({}, {"name": st.text(max_size=33), "bot": st.just("gentle"), "remote": st.booleans()})
decks = st.dictionaries(st.sampled_from(ANIMALS), small, max_size=3)
tables = spoilt(
    {"mode": st.sampled_from(MODES), "seats": st.lists(seats, min_size=1, max_size=6)},
    {"first": small, "deck": decks, "pace": st.floats(0, 1.1), "lesson": st.booleans()},
)
grabs = st.lists(spoilt({"seat": small, "stall": small}), max_size=2)
moves = spoilt({"reveal": st.sampled_from(ANIMALS)}) | spoilt({"place": small}) | spoilt({"grabs": grabs})
records = spoilt(
    {"format": st.just(1), "mode": st.just("race"), "players": st.just(["a", "b"]), "moves": st.lists(moves)}
)


@seeded
@given(st.text() | messages.map(json.dumps))
def test_any_text_is_a_message_or_malformed(text):
    try:
        assert read_message(text).type == json.loads(text)["type"]
    except Refusal as refusal:
        assert refusal.code == "malformed"
        assert str(refusal).isprintable()


@seeded
@given(tables)
def test_a_table_that_is_accepted_can_be_saved_and_read_back(wish):
    with suppress(Refusal, Malformed):
        entry = opening(read_new_table(json.dumps(wish)), "key", STANDARD_DECK)
        wish = json.dumps(entry_to_json(entry), allow_nan=False)
    if isinstance(wish, str):
        assert entry_from_json(json.loads(wish)) == entry


@seeded
@given(st.binary() | records.map(lambda record: json.dumps(record).encode()))
def test_any_upload_is_reviewed_or_refused_in_one_line(content):
    try:
        review = answer(ReviewQuestion(content))
    except RecordError as error:
        assert str(error).isprintable()
    else:
        assert len(json.loads(review)["steps"]) == len(Record.parse(content).moves) + 1


@settings(seeded, max_examples=15)
@given(mode=st.sampled_from(["classic", "avoid"]), sent=st.lists(messages, min_size=10, max_size=20))
def test_every_message_gets_one_answer_and_only_an_accepted_one_changes_the_table(server, mode, sent):
    with server.sit(mode, hints=False) as host:
        for message in sent:
            seq = host.state["seq"]
            host.socket.send(json.dumps({"seq": seq} | message))
            refused = host.receive()["type"] == "error"
            assert host.state["seq"] == seq + (not refused)
        with server.connect(host.table_id, host.token) as witness:
            assert witness.state == host.state
