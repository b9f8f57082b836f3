import json
import signal
import subprocess
import sys

import pytest

from barnful import STANDARD_DECK, Record
from barnful.files import read_deck
from tests.records.test_records import EXPECTED, SAMPLES

BARNFUL = [sys.executable, "-m", "barnful"]


def barnful(*arguments, typed=""):
    return subprocess.run([*BARNFUL, *map(str, arguments)], input=typed, capture_output=True, text=True)


def test_replay_prints_a_json_line_per_file_and_fails_if_one_is_refused():
    done = barnful("replay", "--json", *(SAMPLES / name for name in EXPECTED))
    for (name, expected), line in zip(EXPECTED.items(), done.stdout.splitlines(), strict=True):
        answer = json.loads(line)
        if "move" in expected:
            assert name in answer.pop("error")
        assert answer == expected
    assert done.returncode == 1


def test_replay_draws_the_table_and_keeps_names_as_text(tmp_path):
    file = tmp_path / "game.json"
    file.write_text((SAMPLES / "rulebook-three-examples.json").read_text().replace("Tom", "[red]Tom[/]"))
    done = barnful("replay", file)
    assert "Stall 3: [rabbit] [pony+rabbit]" in done.stdout
    assert "[red]Tom[/] 3" in done.stdout
    assert done.returncode == 0


def test_a_refused_file_gets_one_line_with_file_move_and_cause():
    file = SAMPLES / "rulebook-rabbit-refused.json"
    done = barnful("replay", file, "missing.json")
    assert done.stderr.splitlines() == [
        f"barnful: {file}: move 12: stall 3 already has the rabbit; allowed: 2",
        "barnful: missing.json: cannot be read: No such file or directory",
    ]


def test_the_printed_deck_reads_back_as_the_standard_one(tmp_path):
    (tmp_path / "deck.json").write_text(barnful("deck").stdout)
    assert read_deck(tmp_path / "deck.json") == STANDARD_DECK


@pytest.mark.parametrize("mode", ["classic", "avoid"])
def test_play_asks_again_after_wrong_answers_and_ends_with_a_winner(tmp_path, mode):
    file = tmp_path / "game.json"
    done = barnful("play", "--mode", mode, "--seed", 1, "--record", file, typed="x\n" + "1\n2\n3\n4\n" * 30)
    assert "Please type 1, 2, 3 or 4." in done.stdout
    assert "Not there: stall" in done.stdout
    assert " win" in done.stdout
    assert Record.read(file).game().over


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_keeps_a_record_that_can_be_resumed(tmp_path):
    file = tmp_path / "game.json"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*BARNFUL, "play", "--record", file], **pipes) as process:
        process.stdin.write("1\n")
        process.stdin.flush()
        next(line for line in process.stdout if line.startswith("gentle puts"))
        process.send_signal(signal.SIGINT)
        assert "--resume" in process.stdout.read()
    kept = Record.read(file).moves
    assert len(kept) >= 3
    barnful("play", "--resume", file, typed="1\n2\n3\n4\n" * 30)
    assert Record.read(file).moves[: len(kept)] == kept
    assert Record.read(file).game().over


def test_a_bad_deck_is_refused_by_name(tmp_path):
    (tmp_path / "deck.json").write_text('{"cow": 3}')
    done = barnful("play", "--deck", tmp_path / "deck.json")
    assert done.returncode == 1
    assert done.stderr.startswith(f"barnful: {tmp_path / 'deck.json'}: unknown animal 'cow'")
