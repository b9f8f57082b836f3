"""Saved databases open in every later release, and what is not ours or not sound is left alone."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from barnful.server.store import Database, Store, StoreError, migrate, schema
from barnful.server.store.backups import back_up
from tests.harness import Server, play

SAMPLES = Path(__file__).with_name("samples")
FORMATS = range(1, schema.FORMAT + 1)


@pytest.fixture
def sample(tmp_path):
    return Path(shutil.copy(SAMPLES / f"format-{schema.FORMAT}.sqlite", tmp_path / "barnful.sqlite"))


def run_sql(file, script):
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)


@pytest.mark.parametrize("version", FORMATS)
def test_a_saved_database_of_each_format_opens_and_its_games_go_on(tmp_path, version):
    shutil.copy(SAMPLES / f"format-{version}.sqlite", tmp_path / "barnful.sqlite")
    expected = json.loads((SAMPLES / f"format-{version}.json").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        for table_id, table in expected.items():
            assert server.record(table_id) == table["record"]
            players = [server.connect(table_id, token) for token in table["tokens"]]
            assert play(*players)["phase"] == "over"
            for player in players:
                player.close()


def test_the_revisions_lead_to_the_schema_that_a_new_database_gets(database):
    assert ScriptDirectory(migrate.MIGRATIONS).get_heads() == [str(schema.FORMAT)]
    if "://" not in database:
        Path(database).touch()
    with closing(Database.at(database)) as saved, saved.engine.begin() as connection:
        migrate.upgrade(connection)
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert migrate.format_of(connection) == schema.FORMAT


@pytest.mark.parametrize("works", [True, False])
def test_a_later_release_upgrades_a_database_wholly_or_not_at_all(database, tmp_path, monkeypatch, works):
    later = shutil.copytree(migrate.MIGRATIONS, tmp_path / "migrations")
    last_step = "SELECT 1" if works else "SELECT * FROM nowhere"
    (later / "versions" / "later.py").write_text(
        f"from alembic import op\nrevision, down_revision = '{schema.FORMAT + 1}', '{schema.FORMAT}'\n"
        f"def upgrade():\n    op.execute('CREATE TABLE later (n INTEGER)')\n    op.execute('{last_step}')\n"
    )
    with closing(Database.at(database)) as saved:
        saved.open()
        Store(saved).set_note("kept", "yes")
        monkeypatch.setattr(migrate, "MIGRATIONS", later)
        for module in "migrate", "sqlite":
            monkeypatch.setattr(f"barnful.server.store.{module}.FORMAT", schema.FORMAT + 1)
        if works:
            saved.open()
        else:
            with pytest.raises(StoreError, match="nowhere"):
                saved.open()
        with saved.engine.connect() as connection:
            assert migrate.format_of(connection) == schema.FORMAT + works
            assert saved.engine.dialect.has_table(connection, "later") == works
        assert Store(saved).note("kept") == "yes"


def test_a_newer_database_is_refused(database):
    with closing(Database.at(database)) as saved:
        saved.open()
        with saved.engine.begin() as connection:
            connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
        with pytest.raises(StoreError, match=r"newer.*update Barnful"):
            saved.open()


def overwrite(file, at, content):
    with file.open("r+b") as opened:
        opened.seek(at)
        opened.write(content)


HARMS = {
    "newer": (lambda file: run_sql(file, "UPDATE alembic_version SET version_num = '999'"), "newer"),
    "foreign": (lambda file: run_sql(file, "DROP TABLE alembic_version"), "another program"),
    "a table short": (lambda file: run_sql(file, "DROP TABLE entries"), "damaged"),
    "text": (lambda file: file.write_text("Dear diary\n" * 99), "damaged"),
    "one byte": (lambda file: file.write_text("x"), "damaged"),
    "cut off": (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
    "a bad page": (lambda file: overwrite(file, file.stat().st_size - 4096, b"\xff" * 4096), "damaged"),
}


@pytest.mark.parametrize(("harm", "cause"), HARMS.values(), ids=HARMS)
def test_a_damaged_or_newer_file_is_refused_untouched(sample, harm, cause):
    harm(sample)
    before = sample.read_bytes()
    with pytest.raises(StoreError, match=cause):
        Database.at(str(sample)).open(to_serve=True)
    with pytest.raises(StoreError):
        back_up(str(sample), sample.with_name("backup"))
    assert sample.read_bytes() == before
    assert not sample.with_name("backup").exists()


def test_a_backup_replaces_nothing_but_an_earlier_backup(sample, tmp_path):
    letter, earlier = tmp_path / "letter.txt", tmp_path / "earlier.sqlite"
    letter.write_text("Dear diary")
    for target in (sample, Path(f"{sample}-wal"), letter, tmp_path, tmp_path / "no" / "folder"):
        with pytest.raises(StoreError):
            back_up(str(sample), target)
    assert letter.read_text() == "Dear diary"
    back_up(str(sample), earlier)
    back_up(str(sample), earlier)
    with pytest.raises(StoreError, match="no database"):
        back_up(str(tmp_path / "missing"), earlier)
