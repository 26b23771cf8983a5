import os
import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from config.settings import Settings
from lti_tool.services.tool import Tool
from lti_tool.store.base import Base
from tests.support.cases import strong
from tests.support.site import Site


def test_the_migrations_build_the_tables_that_the_code_expects(site_on_each_database):
    with site_on_each_database.tool.database.engine.connect() as connection:
        ours = {"include_name": lambda name, *_: not str(name).startswith("huey_")}
        assert (
            compare_metadata(MigrationContext.configure(connection, opts=ours), Base.metadata) == []
        )


def test_every_table_belongs_to_a_workspace_but_those_that_cannot():
    unowned = {
        name for name, table in Base.metadata.tables.items() if "workspace_id" not in table.c
    }
    assert unowned == {
        "workspaces",
        "signing_keys",
        "secrets",
        "events",
        "rate_windows",
        "gate_runs",
    }


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
@pytest.mark.sqlite_only
def test_the_data_folder_is_for_its_owner_alone(tmp_path, with_claude):
    (folder := tmp_path / "data").mkdir(mode=0o755)
    Tool(Settings(data_dir=folder))
    with Site(data_dir=folder, **with_claude) as site:
        site.launch().play(strong())
        modes = {path.name: stat.S_IMODE(path.stat().st_mode) for path in folder.iterdir()}
    assert stat.S_IMODE(folder.stat().st_mode) == 0o700
    assert "greenroom.db-wal" in modes
    assert set(modes.values()) == {0o600}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no permission bits")
def test_a_folder_that_holds_other_things_keeps_its_permissions(tmp_path):
    tmp_path.chmod(0o755)
    (tmp_path / "theirs").touch()
    Tool(Settings(data_dir=tmp_path))
    assert stat.S_IMODE(tmp_path.stat().st_mode) == 0o755


def test_the_database_alone_holds_the_signing_key(tmp_path, postgres_url):
    nodes = [
        Tool(Settings(data_dir=tmp_path / n, database_url=postgres_url)).prepare() for n in "ab"
    ]
    assert nodes[0].keys.jwks() == nodes[1].keys.jwks()
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []
