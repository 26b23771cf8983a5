import pytest

from evaluators.grading import with_grader
from tests.support.simulation import Sitting, teach


@pytest.fixture
def sit(claude, messages):
    teach(messages)
    return lambda **changes: Sitting(with_grader(claude), **changes)
