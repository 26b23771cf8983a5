"""`pytest --database postgresql`: wherever a test names a data folder, PostgreSQL holds its data.

It leaves out the tests that take both databases in any run, and those marked `sqlite_only`.
"""

import pytest

from tests.support import serving
from tests.support.postgres import Cluster
from tests.support.site import stock


def pytest_addoption(parser):
    parser.addoption("--database", choices=("sqlite", "postgresql"), default="sqlite")


def pytest_configure(config):
    config.addinivalue_line("markers", "sqlite_only: about SQLite's files")
    config.addinivalue_line("markers", "own_cluster: starts and stops PostgreSQL itself")


def pytest_collection_modifyitems(config, items):
    def is_left_out(item):
        chooses = {"site_on_each_database", "postgres_url"} & set(item.fixturenames)
        return chooses or any(map(item.get_closest_marker, ("sqlite_only", "own_cluster")))

    if config.option.database == "postgresql":
        config.hook.pytest_deselected(items=list(filter(is_left_out, items)))
        items[:] = [item for item in items if not is_left_out(item)]


@pytest.fixture(scope="session")
def postgres():
    with Cluster() as cluster:
        yield cluster


@pytest.fixture(scope="session")
def stocked_template(postgres, tmp_path_factory):
    stock(data_dir=tmp_path_factory.mktemp("template"), database_url=(url := postgres.create()))
    return url


@pytest.fixture
def new_database(postgres, request):
    made = []

    def new(stocked=False):
        like = [request.getfixturevalue("stocked_template")] if stocked else []
        made.append(postgres.create(*like))
        return made[-1]

    yield new
    for url in made:
        postgres.drop(url)


@pytest.fixture
def postgres_url(new_database):
    return new_database()


@pytest.fixture(autouse=True)
def _chosen_database(request, monkeypatch):
    if request.config.option.database == "postgresql":
        new, urls = request.getfixturevalue("new_database"), {}

        def database_for(folder, stocked=False):
            if stocked or str(folder) not in urls:
                urls[str(folder)] = new(stocked)
            return {"database_url": urls[str(folder)]}

        monkeypatch.setattr(serving, "database_for", database_for)
