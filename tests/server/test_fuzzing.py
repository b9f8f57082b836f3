"""Seeded properties: whatever arrives is read or refused, and a refusal changes nothing."""

import json
from collections import Counter
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barnful import Record
from barnful.record import RecordError
from barnful.rules import (
    ANIMALS,
    MODES,
    STALLS,
    STANDARD_DECK,
    Deal,
    Game,
    Grab,
    Grabs,
    Malformed,
    Place,
    Play,
    Reveal,
)
from barnful.server.protocol import read_message, read_new_table
from barnful.table.entries import entry_from_json, entry_to_json
from barnful.table.messages import Request
from barnful.table.opening import opening
from barnful.table.questions import ReviewQuestion, answer
from barnful.table.refusal import Refusal

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)

small = st.integers(-1, 5)
junk = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.just([{}])
REQUESTS = [kind.__dataclass_fields__["type"].default for kind in get_args(Request)]
TYPES = [*REQUESTS, "hello"]


def spoilt(required, optional=None):
    """Objects that are mostly right: at most one field holds junk."""
    optional = optional or {}
    spoiling = st.dictionaries(st.sampled_from([*required, *optional]), junk, max_size=1)
    return st.builds(
        lambda good, bad: good | bad, st.fixed_dictionaries(required, optional=optional), spoiling
    )


numbers = dict.fromkeys(["stall", "seat", "card_no", "reaction_ms", "look_ms"], small)
messages = spoilt(
    {"type": st.sampled_from(TYPES), "to": st.just("host"), "card": st.sampled_from(ANIMALS), **numbers},
    {"seq": small},
)
decks = st.dictionaries(st.sampled_from(ANIMALS), st.integers(1, 4), min_size=1)
seats = st.fixed_dictionaries(
    {}, optional={"name": st.text("aZ é<", max_size=30), "head_start_ms": st.integers(0, 3000)}
)
others = st.builds(dict.__or__, seats, st.sampled_from([{}, {"bot": "gentle"}, {"remote": True}]))
tables = st.fixed_dictionaries(
    {"mode": st.sampled_from(MODES), "seats": st.lists(others, min_size=2, max_size=5)},
    optional={"first": st.integers(0, 1), "deck": decks, "pace": st.floats(0, 1), "hints": st.booleans()},
) | st.fixed_dictionaries(
    {"mode": st.sampled_from(MODES), "seats": st.builds(lambda seat: [seat, {"bot": "gentle"}], seats)},
    optional={"lesson": st.booleans()},
)

ALL_SIX = "pony+goat+rabbit+duck+chicken+mouse"


@st.composite
def records(draw):
    """Legal games that stop anywhere."""
    mode, deck = draw(st.sampled_from(MODES)), draw(decks)
    deal = Game.new(mode=mode).setup.opening_deal
    all_six = {ALL_SIX: 2} if mode == "together" else {}
    game = start = Game.new(mode=mode, deck=deck | {"goat+duck": deal} | all_six)
    rng, moves = Random(draw(st.integers())), []
    while not game.over and (game.phase == "deal" or rng.random() < 0.9):
        if game.phase == "grab":
            moves.append(Grabs((Grab(rng.randrange(2), rng.choice(STALLS)),)[: rng.randrange(2)]))
        elif game.phase == "deal":
            moves.append(Deal(game.unseen.draw(rng)))
        elif game.phase == "play":
            card = rng.choice(list(game.plays))
            moves.append(Play(card, rng.choice(game.plays[card])))
        else:
            moves.append(Place(rng.choice(game.legal_stalls)) if game.card else Reveal(game.unseen.draw(rng)))
        game = game.play(moves[-1])
    return Record(start.setup, ("a", "b"), tuple(moves)).to_json()


def places(value):
    """Every (container, key) in a JSON value."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    return [place for key in keys for place in [(value, key), *places(value[key])]]


@st.composite
def now_and_then_spoilt(draw, good):
    """JSON in which, one time in three, a value at any depth has been replaced."""
    value, rng = json.loads(json.dumps(draw(good))), Random(draw(st.integers()))
    if rng.random() < 1 / 3:
        container, key = rng.choice(places(value))
        container[key] = draw(junk | small)
    return json.dumps(value)


def assert_mostly_accepted(examples, accepts):
    """Refusals prove little, so this fails if the examples drift toward them."""
    verdicts = []

    @settings(seeded, max_examples=200)
    @given(examples)
    def run(example):
        verdicts.append(accepts(example))

    run()
    assert 0.5 < sum(verdicts) / len(verdicts) < 0.95


@seeded
@given(st.text() | messages.map(json.dumps))
def test_any_text_is_a_message_or_malformed(text):
    try:
        assert read_message(text).type == json.loads(text)["type"]
    except Refusal as refusal:
        assert refusal.code == "malformed"
        assert str(refusal).isprintable()


def test_a_table_that_is_accepted_can_be_saved_and_read_back():
    def accepts(wish):
        try:
            entry = opening(read_new_table(wish), "key", STANDARD_DECK)
        except (Refusal, Malformed):
            return False
        assert entry_from_json(json.loads(json.dumps(entry_to_json(entry), allow_nan=False))) == entry
        return True

    assert_mostly_accepted(now_and_then_spoilt(tables), accepts)


def is_reviewed(content):
    try:
        review = answer(ReviewQuestion(content))
    except RecordError as error:
        assert str(error).isprintable()
        return False
    assert len(json.loads(review)["steps"]) == len(Record.parse(content).moves) + 1
    return True


def test_any_record_is_reviewed_or_refused_in_one_line():
    assert_mostly_accepted(now_and_then_spoilt(records()), is_reviewed)


@seeded
@given(st.binary())
def test_an_upload_that_is_no_record_is_refused_in_one_line(content):
    assert not is_reviewed(content)


# These are accepted without an entry in the log.
UNSAVED = ("hint", "grab", "hurry", "plan", "learn", "bedtime")
JUNK = [None, True, -1, 10**20, 0.5, "", "x", [{}]]


def likely_message(state, rng):
    """A message of any type that suits this snapshot. In one of four, a field then holds junk."""
    card, stalls = rng.choice([*state["plays"].items()] or [("pony", state["legal"] or STALLS)])
    fields = {
        "draw": {},
        "place": {"stall": rng.choice(stalls)},
        "play": {"card": card, "stall": rng.choice(stalls)},
        "grab": {"seat": rng.randrange(2), "stall": 1, "card_no": state["card_no"], "reaction_ms": 5},
        "hand_over": {"seat": 1, "to": "host" if state["seats"][1]["bot"] else "bot", "bot": "greedy"},
        "plan": {"hints": True, "look_ms": 1000},
        "introduce": {"seat": 0, "picture": "grandma", "name": f"Oma {state['seq']}"},
        "bedtime": {"bedtime": rng.random() < 0.5},
        "learn": {"learning": rng.random() < 0.5},
        "settings": {"hints": not state["hints"]},
    }
    kind = rng.choice([*TYPES, *["draw", "place", "play"] * 3])
    if kind == "hurry" and state["phase"] != "over" and state["seats"][state["turn"]]["bot"]:
        kind = "draw"  # A hurried bot would move, and its snapshot would look like a second answer.
    message = {"type": kind, "seq": state["seq"], **fields.get(kind, {})}
    return message | ({rng.choice(list(message)): rng.choice(JUNK)} if rng.random() < 1 / 4 else {})


def answer_to(host, message):
    """The one answer. A second `hello` is always refused in the same words, which marks the end."""
    host.socket.send(json.dumps(message))
    answer = host.receive()
    host.send("hello", token="")
    assert "said hello already" in host.receive()["message"], message
    return answer


@pytest.mark.slow
def test_every_message_gets_one_answer_and_only_an_accepted_one_changes_the_table(stepped):
    rng, accepted, refused = Random(1), Counter(), Counter()
    for mode in MODES * 4:
        card = ALL_SIX if mode == "together" else "pony+goat"  # With one kind of card, each run is alike.
        with stepped.sit(mode, deck={card: 12}) as host:
            for _ in range(30):
                before, message = host.state, likely_message(host.state, rng)
                if answer_to(host, message)["type"] == "error":
                    refused[str(message["type"])] += 1
                else:
                    accepted[message["type"]] += 1
                    is_repeated = message["type"] == "rematch" and before["next"]
                    is_saved = message["type"] not in UNSAVED and not is_repeated
                    assert not is_saved or host.state["seq"] > before["seq"], message
            with stepped.connect(host.table_id, host.token) as witness:
                assert witness.state == host.state
    assert accepted.keys() == set(REQUESTS)
    assert refused.keys() >= set(TYPES)
