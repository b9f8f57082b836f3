"""`backup` and `restore` destroy nothing."""

import os
import re
import shutil
from pathlib import Path

import pytest

from barnful.server.store import Database, StoreError
from barnful.server.store.backups import back_up, restore
from tests.harness import Server, play
from tests.hosting.test_files import as_a_crash_leaves_it, begin, move, moves_in, serving
from tests.hosting.test_formats import HARMS, SAMPLES


@pytest.fixture
def stores(tmp_path):
    """A store with two moves whose server has crashed, and its backup with one."""
    live, backup = tmp_path / "live" / "games", tmp_path / "backup"
    with serving(live) as store:
        begin(store)
        back_up(str(live), backup)
        move(store)
        return as_a_crash_leaves_it(live), backup


def test_a_backup_with_its_files_the_wrong_way_round_is_refused(stores):
    live, backup = stores
    for _ in "with its -wal", "after a clean stop":
        with pytest.raises(StoreError, match=r"not an earlier backup.*barnful restore"):
            back_up(str(backup), live)
        assert moves_in(live) == 2
        Path(f"{live}.lock").unlink(missing_ok=True)


def test_a_backup_that_has_been_listed_or_restored_is_still_replaced(stores):
    live, backup = stores
    listed = Database.at(str(backup))
    listed.visit()
    listed.close()
    restore(str(live), backup)
    back_up(str(live), backup)
    with pytest.raises(StoreError, match="not an earlier backup"):
        back_up(str(backup), live)


def test_a_restore_keeps_what_it_replaces_and_can_be_undone(stores):
    live, backup = stores
    before = backup.read_bytes()
    _, kept = restore(str(live), backup)
    assert (moves_in(live), backup.read_bytes()) == (1, before)
    _, kept_too = restore(str(live), kept)
    assert (moves_in(live), moves_in(kept_too)) == (2, 1)


def test_a_restore_makes_a_store_where_there_is_none_or_a_ruin(stores, tmp_path):
    live, backup = stores
    assert restore(str(tmp_path / "new" / "games"), backup)[1] is None
    live.write_text("a ruin")
    assert restore(str(live), backup)[1].read_text() == "a ruin"
    assert moves_in(live) == moves_in(tmp_path / "new" / "games") == 1


@pytest.mark.parametrize("harm", [*HARMS, "empty", "missing"])
def test_a_bad_backup_is_not_restored(stores, harm):
    live, backup = stores
    more = {"empty": [lambda file: file.write_text("")], "missing": [Path.unlink]}
    (HARMS | more)[harm][0](backup)
    before = {file: file.read_bytes() for file in live.parent.iterdir() if file.suffix != ".lock"}
    with pytest.raises(StoreError, match="cannot restore"):
        restore(str(live), backup)
    assert {file: file.read_bytes() for file in live.parent.iterdir() if file.suffix != ".lock"} == before


def test_a_restore_that_dies_just_after_the_swap_is_not_undone(stores, monkeypatch):
    live, backup = stores
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Path, "unlink", lambda *_, **__: (_ for _ in ()).throw(KeyboardInterrupt))
        restore(str(live), backup)
    assert Path(f"{live}-wal").stat().st_size
    assert moves_in(live) == 1


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid() != 0, reason="only root can give files away")
def test_what_root_restores_stays_the_servers(stores):
    live, backup = stores
    os.chown(live, 1234, 1234)
    _, kept = restore(str(live), backup)
    assert {(file.stat().st_uid, file.stat().st_mode & 0o077) for file in (live, kept)} == {(1234, 0)}


@pytest.mark.slow
def test_the_command_waits_for_the_server_to_stop_and_takes_an_old_format(tmp_path):
    old = shutil.copy(SAMPLES / "format-1.sqlite", tmp_path / "old")
    with Server(tmp_path) as server:
        with server.sit() as host:
            play(host, moves=3)
        refusal = server.command("restore", old)
        assert (refusal.returncode, refusal.stderr.count("\n")) == (1, 1)
        assert "stop it first" in refusal.stderr
        server.kill()
        [kept] = re.findall(r"kept as (.*)", server.command("restore", old).stdout)
        assert (server.start().has("d1504a080c879c4d3f974d4c"), server.has(host.table_id)) == (True, False)
        server.kill()
        assert server.command("restore", kept).returncode == 0
        assert len(server.start().record(host.table_id)["moves"]) == 3
