import gzip
import io
import json
import random
import stat

import pytest
import requests
from sqlalchemy import select

from config.settings import Settings
from engine.errors import Refusal
from lti_tool.demo import site as demo
from lti_tool.services.running import Running
from lti_tool.services.tool import Tool
from lti_tool.store import backups
from lti_tool.store.base import Base
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Content, Delivery, Person, Workspace
from tests.lti_tool.store.test_upgrading import copy_into_first_tables
from tests.support import serving
from tests.support.cases import strong

UPLOAD = bytes(range(256)) * 4000


def everything(database):
    with database.reading() as db:
        return {
            table.name: sorted(map(repr, db.execute(select(table))))
            for table in Base.metadata.sorted_tables
        }


def saved(database):
    backups.write(database, file := io.BytesIO())
    return file.getvalue()


@pytest.fixture(params=["sqlite", "postgresql"])
def elsewhere(request, tmp_path):
    url = request.getfixturevalue("postgres_url") if request.param == "postgresql" else None
    database = Database(Settings(data_dir=tmp_path / "elsewhere", database_url=url))
    yield database
    database.engine.dispose()


def test_a_move_to_postgresql_keeps_attempts_under_way_keys_grades_owed_and_uploads(
    site, greenroom, tmp_path, postgres_url, claude
):
    site.launch().play(strong())
    under_way = site.launch("student-2").play(strong()[:2])
    upload = site.tool.assets.put(site.workspace, UPLOAD)
    keys, embed_key = requests.get(f"{site.url}/lti/jwks").json(), site.key("handover-note")
    assert site.grade() is None

    file, new = tmp_path / "move.backup", {"data_dir": tmp_path / "new"}
    assert "attempts: 2" in greenroom("backup", file).stderr
    assert greenroom("restore", file, database_url=postgres_url, **new).exit_code == 0
    tool = Tool(Settings(base_url=site.settings.base_url, database_url=postgres_url, **new))
    assert everything(tool.database) == everything(site.tool.database)

    # The same address and the same LMS, with the tool now on the other database.
    site.tool, site.running = tool, Running(tool, claude)
    lms, moved = site.app, demo.application(site.running, "moodle", 2)
    site.app = lambda e, s: (lms if e["PATH_INFO"].startswith("/lms") else moved)(e, s)
    for line in strong()[2:]:
        under_way.say(line).raise_for_status()
    site.deliver()
    assert (site.grade(), site.grade("student-2")) == (100, 100)
    assert [row.state for row in site.rows(Delivery, kind="grade")] == ["sent", "sent"]
    assert requests.get(f"{site.url}/lti/jwks").json() == keys
    assert site.key("handover-note") == embed_key
    assert tool.assets.get(site.workspace, upload) == UPLOAD
    tool.database.engine.dispose()


def test_a_backup_from_postgresql_restores_into_sqlite(site, tmp_path, postgres_url):
    site.launch().play(strong())
    site.tool.assets.put(site.workspace, UPLOAD)
    source = site.tool.database
    for url in (postgres_url, f"sqlite:///{tmp_path}/back.db"):
        target = Database(Settings(data_dir=tmp_path / "other", database_url=url))
        backups.restore(target, io.BytesIO(saved(source)), replace=False)
        source.engine.dispose()
        source = target
    assert everything(source) == everything(site.tool.database)


def test_a_backup_is_one_snapshot_and_holds_up_no_turn(site_on_each_database, tmp_path):
    site = site_on_each_database
    student = site.launch().play(strong()[:1])
    before, lines = everything(site.tool.database), strong()[1:]

    class Slow(io.BytesIO):
        def write(self, data):
            while lines:
                student.say(lines.pop(0)).raise_for_status()
            return super().write(data)

    backups.write(site.tool.database, file := Slow())
    copy = Database(Settings(data_dir=tmp_path / "copy"))
    backups.restore(copy, io.BytesIO(file.getvalue()), replace=False)
    assert everything(copy) == before != everything(site.tool.database)


def test_a_backup_of_the_first_schema_restores_through_the_migrations(site, tmp_path, elsewhere):
    site.launch().play(strong())
    copy_into_first_tables(site, old := Database(Settings(data_dir=tmp_path / "old")))
    backups.restore(elsewhere, io.BytesIO(saved(old)), replace=False)
    with elsewhere.reading() as db:
        assert db.scalars(select(Attempt)).one().score == 100
        assert set(db.scalars(select(Content.title))) == {c.title for c in site.rows(Content)}


def test_a_damaged_file_changes_nothing(site, elsewhere):
    good = saved(site.tool.database)
    backups.restore(elsewhere, io.BytesIO(good), replace=False)
    with elsewhere.writing() as db:
        db.add(Workspace(name="since"))
    before, chance = everything(elsewhere), random.Random(1)
    lines = gzip.decompress(good).splitlines(keepends=True)
    flips = [*chance.sample(range(10, len(good)), 5), len(good) - 6]
    for bad in (
        *(b"", b"id,name\n", gzip.compress(b"[]\n"), good[: len(good) // 2], good[:-1]),
        *(good[:at] + bytes([good[at] ^ 16]) + good[at + 1 :] for at in flips),
        *(gzip.compress(b"".join(lines[:-1])), good + good),
    ):
        with pytest.raises(Refusal, match="damaged"):
            backups.restore(elsewhere, io.BytesIO(bad), replace=True)
        assert everything(elsewhere) == before
    backups.restore(elsewhere, io.BytesIO(good), replace=True)
    assert everything(elsewhere) == everything(site.tool.database)


def test_a_character_that_postgresql_cannot_store_does_not_stop_a_move(site, postgres_url):
    site.launch()
    with site.tool.database.writing() as db:
        db.scalars(select(Person)).one().name = "A\0B"
    target = Database(Settings(data_dir=site.settings.data_dir, database_url=postgres_url))
    backups.restore(target, io.BytesIO(saved(site.tool.database)), replace=False)
    with target.reading() as db:
        assert db.scalar(select(Person.name)) == "A\ufffdB"
    target.engine.dispose()


def test_nothing_is_overwritten_unasked(site, greenroom, tmp_path):
    greenroom("backup", file := tmp_path / "one.backup")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    site.launch().start()
    for command in ("backup", "restore"):
        refused = greenroom(command, file)
        assert refused.exit_code == 1
        assert "--replace" in refused.stderr
    assert len(site.rows(Attempt)) == 1
    assert greenroom("restore", file, "--replace").exit_code == 0
    assert site.rows(Attempt) == []


def test_a_backup_can_be_piped_into_a_server_that_has_only_been_started(site, greenroom, tmp_path):
    new = Tool(Settings(data_dir=tmp_path / "new", **serving.database_for(tmp_path / "new")))
    new.prepare()
    piped = greenroom("backup", "-").stdout_bytes
    assert greenroom("restore", "-", typed=piped, data_dir=tmp_path / "new").exit_code == 0
    assert everything(new.database) == everything(site.tool.database)


def test_a_backup_that_fails_leaves_no_file(greenroom, tmp_path):
    assert "no Greenroom database" in greenroom("backup", tmp_path / "none.backup").stderr
    assert list(tmp_path.glob("none*")) == []


def test_a_backup_from_a_later_version_is_refused(greenroom):
    header = json.dumps({"format": "greenroom-backup-1", "revision": "9999"})
    assert "newer" in greenroom("restore", "-", typed=gzip.compress(header.encode())).stderr
