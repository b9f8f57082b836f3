"""No command destroys a file that it was not asked to replace, and none that it fails to write."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from barnful import Record
from barnful.cli import COMMANDS, app
from barnful.writing import NotWritten, Target
from tests.cli.test_commands import BARNFUL
from tests.records.test_records import SAMPLES

KEPT = (SAMPLES / "rulebook-three-examples.json").read_bytes()
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="links, modes and pipes differ")


def invoke(*arguments, typed=""):
    return CliRunner().invoke(app, [*map(str, arguments)], input=typed)


def test_a_write_that_fails_leaves_the_file_and_nothing_else(tmp_path):
    file = tmp_path / "file"
    file.write_text("old")
    with pytest.raises(NotWritten, match="No space"), Target(file, lambda _: True).draft() as draft:
        draft.write_text("half")
        raise OSError(28, "No space left on device")
    assert (file.read_text(), list(tmp_path.iterdir())) == ("old", [file])


def test_a_file_that_appears_during_the_work_stays(tmp_path):
    with pytest.raises(NotWritten, match="exists"), Target(tmp_path / "file").draft() as draft:
        draft.write_text("ours")
        (tmp_path / "file").write_text("theirs")
    assert (tmp_path / "file").read_text() == "theirs"


@posix_only
def test_links_modes_and_pipes_stay_what_they_are(tmp_path):
    file, link, pipe = (tmp_path / name for name in ("file", "link", "pipe"))
    file.touch(0o640)
    link.symlink_to(file)
    os.mkfifo(pipe)
    Target(link).write(b"new")
    with pytest.raises(NotWritten, match="device"):
        Target(pipe).write(b"new")
    assert (file.read_bytes(), file.stat().st_mode & 0o777, pipe.is_fifo()) == (b"new", 0o640, True)


@pytest.mark.parametrize("options", [[], ["--resume", SAMPLES / "avoid-forced.json"]])
def test_play_does_not_record_over_a_kept_game(tmp_path, options):
    file = tmp_path / "game.json"
    file.write_bytes(KEPT)
    done = invoke("play", "--record", file, *options, typed="1\n")
    assert f'--resume "{file}"' in str(done.exception)
    assert file.read_bytes() == KEPT


def test_play_goes_on_in_the_same_file_or_in_a_new_one(tmp_path):
    file, other = tmp_path / "game.json", tmp_path / "game.json.part"
    file.write_bytes(KEPT)
    invoke("play", "--resume", file, "--record", other)
    assert file.read_bytes() == KEPT
    invoke("play", "--resume", file, "--record", file, typed="1\n2\n3\n4\n" * 60)
    assert (Record.read(file).game().over, Record.read(other).game().over) == (True, False)


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".png", ".svg", ".pdf", ".JPG"])
def test_a_plot_replaces_an_earlier_plot_and_no_other_picture(tmp_path, suffix):
    from matplotlib.figure import Figure

    ours, theirs = tmp_path / f"ours{suffix}", tmp_path / f"theirs{suffix}"
    Figure(facecolor="#33302b").savefig(theirs, dpi=110)  # Our ink and resolution do not make it ours.
    before = theirs.read_bytes()
    line = ["simulate", "--plain", "--games", 2, "--jobs", 1, "--plot"]
    assert [invoke(*line, file).exit_code for file in (ours, ours, theirs)] == [0, 0, 1]
    assert theirs.read_bytes() == before


@pytest.mark.slow
def test_training_refuses_at_once_to_replace_what_is_no_network(tmp_path):
    (tmp_path / "avoid-5.npz").write_text("measurements")
    command = [sys.executable, "-m", "barnful.lab.training", "--effort", "0", "--out", tmp_path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["measurements"]


@pytest.mark.slow
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("line", ["deck", "--help", "play --players greedy,greedy --record game.json"])
@pytest.mark.parametrize("cause", ["No space left on device", "Broken pipe"])
def test_output_that_cannot_be_written_is_one_line(tmp_path, line, cause):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as pipe, Path("/dev/full").open("w") as full:
        output = pipe if cause == "Broken pipe" else full
        command = [*BARNFUL, *line.split()]
        done = subprocess.run(command, cwd=tmp_path, stdout=output, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, f"barnful: cannot write the output: {cause}\n")


def test_help_shows_flags_without_a_value():
    for command in [], *([name] for name in COMMANDS):
        shown = invoke(*command, "--help").stdout
        assert ("--help" in shown, "bool" in shown.lower()) == (True, False)
