"""Giving up a simulation for a fresh one."""

import pytest

from lti_tool.store.tables import Attempt, StoredResult
from tests.support.simulation import SCRIPT, teach
from tests.support.site import text_of

OPEN_DAY = {"custom": {"activity": "open-day"}}


@pytest.fixture
def student(messages, platform):
    teach(messages)
    student = platform.launch(**OPEN_DAY).start()
    student.act(type="do", command="begin")
    student.say(SCRIPT[0]).raise_for_status()
    return student


def test_a_restart_cancels_the_attempt_and_opens_an_empty_one(site, student):
    first = student.attempt
    student.arrive(student.post(f"{first}/restart"))
    assert student.get(f"{student.attempt}/screen").json()["turns_used"] == 0
    assert student.post(f"{first}/restart").status_code == 409
    assert [(a.is_cancelled, a.is_open) for a in site.rows(Attempt)] == [
        (True, False),
        (False, True),
    ]
    assert site.rows(StoredResult) == []


@pytest.mark.parametrize(
    ("policy", "cause"),
    [({"attempts": 1}, "used all your attempts"), ({"counts": "first"}, "cannot be cancelled")],
)
def test_a_restart_that_is_refused_costs_nothing(site, platform, student, policy, cause):
    assert "/restart" in student.get(f"{student.attempt}/conversation").text
    platform.launch("teacher", **OPEN_DAY).set(**policy)
    assert "/restart" not in student.get(f"{student.attempt}/conversation").text
    assert cause in text_of(student.post(f"{student.attempt}/restart"))
    assert student.say(SCRIPT[1]).json()["turns_used"] == 2
