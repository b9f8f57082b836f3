import json
import os
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

from barnful import Record
from barnful.cli import main
from tests.lab.commands import ROOT, finish, numbers, run, start, stuck, wait_for

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pseudo-terminal")


@pytest.fixture
def barnful(folder, monkeypatch, capsys):
    """The command within this process, which spares each test the loading of Numba."""

    def call(line):
        monkeypatch.setattr(sys, "argv", ["barnful", *line.split()])
        with pytest.raises(SystemExit) as ended:
            main()
        return subprocess.CompletedProcess(line, ended.value.code or 0, *capsys.readouterr())

    return call


def test_simulate_prints_json_for_scripts(barnful):
    done = barnful("simulate --bots random,greedy,careful --mode avoid --games 1001 --seed 2 --json")
    result = json.loads(done.stdout)
    assert (result["games"], result["engine"], len(result["wins"]), done.stderr) == (1001, "kernel", 3, "")
    assert result["seconds"] > 0
    assert sum(result["wins"]) + result["ties"] == pytest.approx(1)


def test_a_run_prints_the_seed_that_repeats_it(barnful):
    first = numbers(barnful("tournament random greedy --games 1000 --json"))
    assert first == numbers(barnful(f"tournament random greedy --games 1000 --json --seed {first['seed']}"))


def test_a_deck_file_is_played(barnful, folder):
    (folder / "deck.json").write_text('{"pony": 9}')
    assert numbers(barnful("simulate --games 10 --deck deck.json --json"))["ties"] == 1


@pytest.mark.parametrize("line", ["simulate --bots random,greedy", "tournament random greedy"])
def test_the_result_is_printed_and_drawn(barnful, folder, line):
    done = barnful(f"{line} --games 1000 --seed 1 --plot result.svg")
    assert "compiled kernel" in done.stdout
    rate = next(line for line in done.stdout.splitlines() if "greedy" in line).split()[2]
    assert f"<!-- {rate} " in (folder / "result.svg").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("simulate --bots random", "2 to 5 players"),
        ("simulate --bots random,clever", "unknown bot 'clever'"),
        ("simulate --bots random,nowhere:bot", "No module named 'nowhere'"),
        ("simulate --bots random,nowhere.py:bot", "no such file"),
        ("simulate --bots random,mine:nothing", "no attribute 'nothing'"),
        ("simulate --bots random,mine:os", "not a function"),
        ("simulate --games 0", "games must be"),
        ("simulate --jobs 0", "jobs must be"),
        ("simulate --mode fast", "unknown mode"),
        ("simulate --free-take", "house rule of avoid"),
        ("simulate --deck nowhere.json", "nowhere.json: cannot be read"),
        ("simulate --plot result.doc", "ends in one of"),
        ("simulate --plot nowhere/result.png", "cannot be written"),
        ("tournament random", "at least 2 bots"),
        ("tournament --players 5" + " random" * 7, "2,520 ways"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(barnful, line, cause):
    done = barnful(line)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_a_failing_bots_record_is_kept_and_its_words_stay_text(barnful, folder):
    done = barnful("tournament mine:quits greedy --jobs 1 --json")
    [file] = folder.glob("bot-failure-*.json")
    assert done.returncode == 1
    assert "the bot mine:quits raised" in done.stderr
    assert file.name in done.stderr
    assert "\x1b" not in done.stderr
    assert json.loads(done.stdout)["record"] == Record.read(file).to_json()


def test_the_example_bot_finds_its_place_in_a_tournament(barnful, monkeypatch):
    monkeypatch.chdir(ROOT / "examples")
    result = numbers(barnful("tournament my_bot:tidy random gentle --games 120 --seed 1 --jobs 1 --json"))
    assert result["ranking"][0]["bot"] == "my_bot:tidy"
    assert result["ranking"][0]["lead_interval"][0] > 0


def test_the_command_starts_without_the_heavy_libraries():
    code = "import sys, barnful.cli; assert not {'numpy', 'numba', 'matplotlib', 'dask'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_without_numba_the_plain_rules_play_and_name_the_extra(folder):
    done = run("simulate --games 5", folder, without=["numba"])
    assert done.returncode == 0
    assert "plain rules (the kernel needs Numba; install it with:" in done.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("option", "module", "extra"),
    [("--plot a.png", "matplotlib", "lab"), ("--scheduler a", "distributed", "dask")],
)
def test_a_missing_extra_prints_the_line_that_installs_it(folder, option, module, extra):
    done = run(f"tournament random greedy {option}", folder, without=[module])
    assert done.returncode == 1
    assert f'[{extra}]"' in done.stderr


@pytest.mark.slow
def test_own_bots_give_the_same_result_for_any_number_of_jobs(folder):
    line = "tournament mine:chatty mine.py:first gentle --games 100 --seed 3 --json --jobs"
    assert numbers(run(f"{line} 1", folder)) == numbers(run(f"{line} 2", folder))


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "cause"), [("raises", "mine:raises raised"), ("crashes", "process died")])
def test_trouble_in_a_worker_process_is_one_line(folder, bot, cause):
    done = run(f"tournament mine:{bot} random --jobs 2", folder)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert cause in done.stderr


@posix
@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_prints_what_was_finished_and_leaves_no_process(folder, jobs):
    process = start(f"tournament mine:gets_stuck random --jobs {jobs} --json", folder, start_new_session=True)
    workers = wait_for(lambda: len(stuck(folder)) == jobs and stuck(folder))
    os.killpg(process.pid, signal.SIGINT)
    done = finish(process)
    result = json.loads(done.stdout)
    assert done.returncode == 130
    assert 16 <= result["games"] < result["planned_games"]
    assert not any(map(psutil.pid_exists, workers))


@posix
@pytest.mark.slow
def test_a_terminal_shows_a_progress_bar(folder):
    ours, theirs = os.openpty()
    process = start("simulate --plain --games 64 --jobs 1", folder, stderr=theirs)
    os.close(theirs)
    shown = b""
    with suppress(OSError):  # Linux ends a terminal with an error.
        while part := os.read(ours, 4096):
            shown += part
    os.close(ours)
    assert b"64 games" in shown
    assert b"100%" in shown
    assert "\x1b" not in finish(process).stdout


@pytest.mark.slow
def test_the_compiled_kernel_is_cached_between_runs():
    import barnful.lab.kernel  # noqa: F401

    code = "from barnful.lab.kernel import _compiled_play as play; assert play.stats.cache_hits"
    subprocess.run([sys.executable, "-c", code], check=True)


@posix
@pytest.mark.slow
@pytest.mark.all_only
def test_the_kernel_runs_where_no_cache_can_be_written(tmp_path):
    # Files in the place of the folders stop even root, which permissions would not.
    shutil.copytree(
        ROOT / "src/barnful", tmp_path / "barnful", ignore=shutil.ignore_patterns("__*e__", "web")
    )
    blocked = tmp_path / "barnful/lab/__pycache__"
    blocked.touch()
    env = os.environ | dict.fromkeys(["HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR"], str(blocked))
    line = [sys.executable, "-m", "barnful", "simulate", "--games", "9", "--json"]
    done = subprocess.run(line, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert (numbers(done)["engine"], done.stderr) == ("kernel", "")


@pytest.mark.slow
def test_the_mixed_cards_example_compares_decks(tmp_path):
    (tmp_path / "deck.json").write_text('{"pony": 9}')
    line = [ROOT / "examples/mixed_cards.py", "--decks=3", "--games=1000", "--deck=deck.json", "--plot=a.png"]
    printed = subprocess.check_output([sys.executable, *line], cwd=tmp_path, text=True)
    assert "your deck: 100.00%" in printed
    assert printed.count("3 possible decks") == 3
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
