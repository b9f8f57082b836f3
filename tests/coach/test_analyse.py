import json
import re
from dataclasses import asdict, replace

import pytest
from typer.testing import CliRunner

from barnful import Game, Record
from barnful.cli import app
from barnful.coach import review
from tests.records.test_records import EXPECTED, SAMPLES
from tests.strong.games import played

WHOLE_GAME = SAMPLES / "classic-whole-game.json"


def barnful(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


def analysed(record, folder):
    (folder / "game.json").write_text(record.dumps(), encoding="utf-8")
    done = barnful("analyse", folder / "game.json")
    assert done.exit_code == 0
    return done.stdout


def test_the_json_is_the_review_on_one_line():
    done, reviewed = barnful("analyse", WHOLE_GAME, "--json"), review(Record.read(WHOLE_GAME))
    assert done.stdout == json.dumps(asdict(reviewed)) + "\n"
    assert reviewed.to_json() == json.loads(done.stdout)


def test_the_text_has_a_line_per_card_the_placings_that_mattered_and_the_luck():
    text, reviewed = barnful("analyse", WHOLE_GAME).stdout, review(Record.read(WHOLE_GAME))
    assert re.findall(r"^ *(\d+) .*%", text, re.MULTILINE) == [str(move) for move in range(0, 105, 2)]
    marked = re.findall(r"^! Move (\d+): .*; stall (\d) was \d+ points better", text, re.MULTILINE)
    assert marked == [(str(step.move), str(step.better)) for step in reviewed.steps if step.mattered] != []
    assert f"Luck made {reviewed.luck_share:.0%} of the difference." in text
    assert text.endswith("Cards won: A 6, B 19, C 0, D 18\nB wins.\n")


def test_in_race_the_text_lists_false_and_missed_grabs():
    text = barnful("analyse", SAMPLES / "race-whole-game.json").stdout
    assert re.search(r"2 +rabbit +A grabbed stall 3: false", text)
    assert re.search(r"143 +chicken +C grabbed stall 3: right; stall 2 was missed", text)
    assert re.search(r"^A +3 +6$", text, re.MULTILINE)
    assert "%" not in text


@pytest.mark.parametrize("name", ["classic-whole-game.json", "race-whole-game.json"])
@pytest.mark.parametrize("moves", [0, 1, 2, 3])
def test_a_record_may_stop_anywhere(name, moves, tmp_path):
    record = Record.read(SAMPLES / name)
    assert "The game is not over" in analysed(replace(record, moves=record.moves[:moves]), tmp_path)


def test_names_stay_text(tmp_path):
    record = replace(played(Game.new(deck={"pony": 2}), 0), players=("[red]Mia[/]", "Tom\u202e"))
    assert analysed(record, tmp_path).endswith("[red]Mia[/] and Tom\\u202e win.\n")


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_a_bad_record_is_refused_exactly_as_by_replay(flags, tmp_path):
    (tmp_path / "cut.json").write_text('{"format": 1, "mo')
    illegal = [SAMPLES / name for name, expected in EXPECTED.items() if "move" in expected]
    for file in *illegal, tmp_path / "cut.json", tmp_path / "absent.json", tmp_path:
        ours, theirs = (barnful(command, file, *flags) for command in ("analyse", "replay"))
        assert (ours.exit_code, ours.stdout, ours.stderr) == (1, theirs.stdout, theirs.stderr)
        assert file.name in ours.output
