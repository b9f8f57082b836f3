import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from barnful import Record, RecordError

SAMPLES = Path(__file__).parent / "format-1"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text())
CLEAN = {
    "format": 1,
    "mode": "race",
    "players": ["Jörg", "Mia"],
    "deck": {"pony+rabbit": 2, "duck": 1},
    "moves": [{"reveal": "pony+rabbit"}, {"grabs": [{"seat": 1, "stall": 2}]}, {"place": 3}],
}
TEXT = json.dumps(CLEAN, indent=1, ensure_ascii=False)


def test_every_sample_has_an_expected_answer():
    assert {path.name for path in SAMPLES.iterdir()} == {*EXPECTED, "expected.json"}


@pytest.mark.parametrize("name", [name for name, answer in EXPECTED.items() if "move" not in answer])
def test_a_sample_ends_as_expected_and_is_written_back_unchanged(name):
    record = Record.read(SAMPLES / name)
    game = record.game()
    game = game._replace(hands=tuple(map(sorted, game.hands)))
    assert json.loads(json.dumps({field: getattr(game, field) for field in EXPECTED[name]})) == EXPECTED[name]
    assert record.to_json() == json.loads((SAMPLES / name).read_text())


@pytest.mark.parametrize("name", [name for name, answer in EXPECTED.items() if "move" in answer])
def test_a_bad_sample_is_refused_at_the_right_move(name):
    with pytest.raises(RecordError) as refusal:
        Record.read(SAMPLES / name)
    assert refusal.value.move == EXPECTED[name]["move"]


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("utf-16-be"),
        TEXT.replace("\n", "\r\n"),
        TEXT.upper().replace("JÖRG", "Jörg").replace("MIA", "Mia"),
        TEXT.replace('"Mia"', '" Mia "').replace('"race"', '" race"').replace('"place"', '"place "'),
        TEXT.replace("pony+rabbit", " Hase + Pony").replace("duck", "Ente"),
        TEXT.replace('"duck": 1', '"duck": 1.0').replace('rabbit": 2', 'rabbit": " 2"'),
        TEXT.replace('"place": 3', '"place": 3.0').replace('"format": 1', '"format": 1.0, "first": 0.0'),
        TEXT.replace('"place": 3', '"place": "3"').replace('"format": 1', '"format": "1", "first": " 0"'),
        TEXT.replace('"seat": 1', '"seat": "1"').replace('"stall": 2', '"stall": 2.0'),
        TEXT.replace("\n }", ",\n }").replace("\n ]", " ,\n ]"),
    ],
    ids=[
        "bom",
        "utf-16",
        "utf-16-be",
        "crlf",
        "case",
        "spaces",
        "german",
        "counts",
        "1.0",
        "quoted",
        "grab",
        "trailing commas",
    ],
)
def test_a_typed_file_gives_the_same_record_as_a_clean_one(content):
    assert Record.parse(content) == Record.parse(TEXT)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            TEXT.replace('"players"', '"player"'),
            "unknown key 'player' in the record; did you mean 'players'?",
        ),
        (
            TEXT.replace('"place"', '"plase"'),
            "move 3: unknown key 'plase' in the move; did you mean 'place'?",
        ),
        (TEXT.replace('"place": 3', '"place": 3, "Place": 2'), "move 3: the move has the key 'place' twice"),
        (TEXT.replace('"place": 3', '"place": "3rd"'), "move 3: a stall is a number from 1 to 4, not '3rd'"),
        (TEXT.replace('"place": 3', '"place": 2.5'), "move 3: a stall is a number from 1 to 4, not 2.5"),
        (TEXT.replace('"place": 3', '"place": true'), "move 3: a stall is a number from 1 to 4, not True"),
        (TEXT.replace('"format": 1', '"format": "2"'), "format 2 is newer"),
        (TEXT.replace('"seat": 1', '"seat": 2'), "move 2: a seat is a number from 0 to 1, not 2"),
        (TEXT.replace('"format": 1', '"format": 2, "hands": []'), "format 2 is newer"),
        (TEXT.replace('"duck": 1', '"hase+pony": 1'), "the deck lists pony+rabbit twice"),
        (TEXT.replace('"duck": 1', '"duck": 199'), "a deck has 1 to 200 cards, not 201"),
        (TEXT.replace('"duck": 1', f'"duck": {"9" * 5000}'), "too many digits"),
        (TEXT.replace('"duck": 1', '"duck": 1.5'), "a whole number from 0, not 1.5"),
        (TEXT.replace('"duck": 1', '"duck": "1.000"'), "a whole number from 0, not '1.000'"),
        (TEXT.replace('"duck": 1', '"duck": 1,,'), "not valid JSON at line 11"),
        (TEXT.replace("Mia", "M" * 31), "longer than 30 characters"),
        (TEXT.replace("Mia", "\\u001b[2J"), "control character"),
        (TEXT + " " * 256 * 1024, "larger than 256 KiB"),
        (TEXT.encode("latin-1"), "save it as UTF-8"),
        (f"// Sunday\n{TEXT}", "line 1, column 1: remove the comment"),
        (TEXT[:-1], "not valid JSON at line"),
        ("[" * 100_000, "nested too deeply"),
        ("", "the file is empty"),
    ],
    ids=lambda value: repr(value[-24:]),
)
def test_anything_else_is_refused_in_one_line_that_names_the_cause(content, cause):
    with pytest.raises(RecordError) as refusal:
        Record.parse(content)
    assert cause in str(refusal.value)
    assert str(refusal.value).isprintable()


def test_a_play_may_spell_its_stall_as_people_do_and_is_written_back_plainly():
    moves = [*[{"deal": "pony"}] * 6, {"play": {"card": "pony", "stall": 2}}]
    clean = {"format": 1, "mode": "hand", "players": ["A", "B"], "first": 1, "moves": moves}
    for spelling in r"\g<0>.0", r'"\g<0>"':
        typed = re.sub(r"[12]", spelling, json.dumps(clean))
        assert Record.parse(typed).dumps() == json.dumps(clean) + "\n"


def test_a_comma_in_a_name_is_no_trailing_comma():
    assert Record.parse(TEXT.replace("Mia", 'M\\",]')).players[1] == 'M",]'


words = st.sampled_from(["pony", "race", "reveal", "place", "grabs", "seat", "stall"]) | st.text(max_size=5)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | words,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=3),
    max_leaves=6,
)
damaged = st.one_of(
    st.builds(
        lambda key, value: CLEAN | {key: value}, st.sampled_from([*CLEAN, "first", "free_take"]), values
    ),
    st.builds(
        lambda kept, key, value: CLEAN | {"moves": [*CLEAN["moves"][:kept], {key: value}]},
        st.integers(0, 3),
        st.sampled_from(["reveal", "grabs", "place"]),
        values | st.lists(st.fixed_dictionaries({"seat": values, "stall": values}), max_size=2),
    ),
).map(json.dumps)


@settings(derandomize=True, deadline=None, max_examples=400)
@given(damaged | st.binary(max_size=40))
def test_any_input_is_either_a_record_or_a_one_line_refusal(content):
    try:
        record = Record.parse(content)
    except RecordError as refusal:
        assert str(refusal).isprintable()
    else:
        assert Record.parse(record.dumps()) == record
