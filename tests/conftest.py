import os

import pytest
from hypothesis import settings

from config.settings import Settings
from engine.ai.connect import connect
from tests.support.messages import Messages
from tests.support.platform import Platform
from tests.support.site import Site

pytest_plugins = ["tests.support.programs", "tests.support.databases"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

for name in [name for name in os.environ if name.startswith(("GREENROOM_", "ANTHROPIC_"))]:
    del os.environ[name]


@pytest.fixture
def messages():
    with Messages() as server:
        yield server


@pytest.fixture
def with_claude(messages):
    """The settings that send the real SDK to the loopback server."""
    return {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": messages.url}


@pytest.fixture
def claude(with_claude):
    return connect(Settings(**with_claude))


@pytest.fixture
def site(tmp_path, with_claude):
    with Site(data_dir=tmp_path / "data", **with_claude) as site:
        yield site


@pytest.fixture(params=["sqlite", "postgresql"])
def site_on_each_database(request, tmp_path, with_claude):
    on_postgresql = request.param == "postgresql"
    url = request.getfixturevalue("new_database")(stocked=True) if on_postgresql else None
    with Site(data_dir=tmp_path / "data", database_url=url, **with_claude) as site:
        yield site


@pytest.fixture
def platform(site):
    with Platform(site) as platform:
        yield platform
