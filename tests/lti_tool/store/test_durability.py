import os
import sqlite3
from contextlib import closing

import pytest

from tests.support.cases import strong

pytestmark = pytest.mark.sqlite_only


@pytest.fixture
def synced(site, monkeypatch):
    """How many events had been committed at each sync of the database's log."""
    file, counts, fsync = site.settings.data_dir / "greenroom.db", [], os.fsync

    def watched(descriptor):
        if os.path.samestat(os.fstat(descriptor), file.with_suffix(".db-wal").stat()):
            # It could not begin to write if the sync were keeping writers waiting.
            with site.tool.database.writing(durable=False), closing(sqlite3.connect(file)) as other:
                counts.append(other.execute("select count(*) from events").fetchone()[0])
        fsync(descriptor)

    monkeypatch.setattr(os, "fsync", watched)
    return counts


def test_a_turn_is_on_the_disk_before_it_is_answered_and_waits_for_the_disk_once(site, synced):
    student = site.launch().start()
    synced.clear()
    student.say(strong()[0]).raise_for_status()
    assert synced == [1]


def test_a_repeated_turn_is_not_answered_from_what_may_not_be_on_the_disk(site, synced):
    student = site.launch().start()
    student.say(strong()[0], "once")
    synced.clear()
    student.say(strong()[0], "once").raise_for_status()
    assert synced == [1]
