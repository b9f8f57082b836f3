"""A real `dask scheduler` and real `dask worker`s, on loopback and away from the user's folder."""

import json
import os
import socket
import subprocess
import sys

import pytest

from tests.lab.commands import finish, numbers, run, start, stuck, wait_for

pytestmark = pytest.mark.slow
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cluster:
    def __init__(self, home, stuck_folder):
        self.home, self.processes = home, {}
        self.env = os.environ | {"STUCK_FOLDER": str(stuck_folder), "DASK_TEMPORARY_DIRECTORY": str(home)}

    def launch(self, *arguments):
        line = [sys.executable, "-m", "dask", *arguments, *LOOPBACK]
        process = subprocess.Popen(line, cwd=self.home, env=self.env, stderr=subprocess.DEVNULL)
        self.processes[process.pid] = process
        return process

    def add_scheduler(self):
        file = self.home / "scheduler.json"
        self.scheduler = self.launch("scheduler", "--port", "0", "--scheduler-file", file)
        wait_for(lambda: file.exists() and file.read_text().rstrip().endswith("\n}"))
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self):
        self.launch("worker", self.address, "--nthreads", "1", "--no-nanny")


@pytest.fixture
def cluster(folder, tmp_path_factory):
    cluster = Cluster(tmp_path_factory.mktemp("cluster"), folder)
    try:
        cluster.add_scheduler()
        cluster.add_worker()
        yield cluster
    finally:
        for process in cluster.processes.values():
            process.kill()
            process.wait()


@pytest.mark.all_only
def test_a_cluster_gives_the_same_numbers_though_a_worker_is_killed(cluster, folder):
    line = "tournament mine:gets_stuck gentle --games 400 --seed 7 --json"
    running = start(f"{line} --scheduler {cluster.address}", folder)
    [victim] = wait_for(lambda: stuck(folder))
    cluster.add_worker()
    cluster.processes[victim].kill()
    cluster.processes[victim].wait()
    (folder / "go").touch()
    assert numbers(finish(running)) == numbers(run(f"{line} --jobs 1", folder))

    line = "simulate --bots careful,random --games 300000 --seed 7 --json"
    assert numbers(run(f"{line} --scheduler {cluster.address}", folder)) == numbers(run(line, folder))


def test_a_cluster_plays_a_users_package_as_it_is_now(cluster, folder):
    (folder / "farm").mkdir()
    (folder / "farm/bot.py").write_text("from farm.choice import pick")
    line = f"simulate --bots farm.bot:pick,random --games 20 --scheduler {cluster.address}"
    (folder / "farm/choice.py").write_text("from mine import first as pick")
    assert run(line, folder).returncode == 0
    (folder / "farm/choice.py").write_text("from mine import stubborn as pick")
    assert "farm.bot:pick picked an illegal stall" in run(line, folder).stderr


def test_an_address_without_a_scheduler_is_one_line(folder):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        done = run(f"tournament random greedy --scheduler 127.0.0.1:{unheard.getsockname()[1]}", folder)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "no Dask scheduler answers" in done.stderr


def test_a_lost_scheduler_ends_the_run_with_one_line(cluster, folder):
    running = start(f"tournament mine:gets_stuck random --scheduler {cluster.address}", folder)
    wait_for(lambda: stuck(folder))
    cluster.scheduler.kill()
    done = finish(running)
    assert done.returncode == 1
    assert done.stderr.splitlines()[-1].startswith("barnful: lost the Dask scheduler")
