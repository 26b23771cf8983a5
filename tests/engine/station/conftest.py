import pytest

from tests.support.station import teach


@pytest.fixture(autouse=True)
def _taught(messages):
    teach(messages)
