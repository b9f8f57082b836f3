import json
import os
import subprocess
import sys

import pytest

from barnful.server.pages import WEB
from tests.harness import Server, play
from tools.environment import ROOT

PAGE_FILES = [file for file in WEB.rglob("*") if file.is_file()]


@pytest.mark.slow
def test_installed_from_a_wheel_it_serves_the_whole_page_and_has_its_weights(tmp_path):
    pip, offline = [sys.executable, "-m", "pip", "--quiet"], ["--no-deps", "--no-index"]
    subprocess.run([*pip, "wheel", *offline, "--no-build-isolation", "-w", tmp_path, ROOT], check=True)
    [wheel], site = tmp_path.glob("*.whl"), tmp_path / "site"
    subprocess.run([*pip, "install", *offline, "--target", site, wheel], check=True)
    (site / "barnful/web/installed.js").write_text("// Only the installed copy has this.")
    with Server(tmp_path, env={"PYTHONPATH": str(site)}) as server:
        assert server.http.get("/static/installed.js").status_code == 200
        for file in PAGE_FILES:
            assert server.http.get(f"/static/{file.relative_to(WEB).as_posix()}").content == file.read_bytes()
        with server.sit(pace=0) as host:
            play(host, moves=4)
        assert server.http.post("/api/review", json=server.record(host.table_id)).status_code == 200
    assert (site / "barnful/py.typed").exists()


def weight_on_the_wire(server, files):
    responses = [server.http.get(f"/static/{file.relative_to(WEB).as_posix()}") for file in files]
    return sum(response.raise_for_status().num_bytes_downloaded for response in responses)


def test_the_page_weighs_under_650_kb_on_the_wire_and_its_puzzles_under_25_more(server):
    # The puzzles are counted apart, because the page loads them only when they are opened.
    loaded = [file for file in PAGE_FILES if file.parent.name != "device" and file.suffix != ".ts"]
    puzzles = {file for file in loaded if file.parent.name == "puzzles"}
    assert weight_on_the_wire(server, set(loaded) - puzzles) < 650_000
    assert 0 < weight_on_the_wire(server, puzzles) < 25_000


def test_run_works_from_any_folder_and_leaves_standard_output_to_the_command(tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit('a file in the current folder was imported')")
    done = subprocess.run(
        [sys.executable, ROOT / "run", "deck"], cwd=tmp_path, capture_output=True, check=True
    )
    assert sum(json.loads(done.stdout).values()) == 52


@pytest.mark.parametrize("script", ["run", "check"])
def test_the_scripts_find_their_tools_under_pythonsafepath(script, tmp_path):
    command, env = [sys.executable, ROOT / script, "--help"], os.environ | {"PYTHONSAFEPATH": "1"}
    done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
