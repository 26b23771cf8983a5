"""The server's clock, and giving an attempt up."""

from datetime import timedelta

import pytest
from sqlalchemy import select, update

from engine import files
from lti_tool.services.playing import claims
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery, Part, StoredResult
from tests.lti_tool.reporting.test_statements import stored, verbs
from tests.lti_tool.web.test_assigning import posted
from tests.support import simulation
from tests.support.cases import case, strong
from tests.support.site import text_of
from tests.support.work import NOTE, PAIR, WRITTEN


def timed(site, **timing):
    site.publish(files.dump(case()) | {"timing": {"minutes": 10} | timing})


def minutes_pass(site, minutes):
    with site.tool.database.writing() as db:
        for part in db.scalars(select(Part).where(Part.clock_started_at.is_not(None))):
            part.clock_started_at -= timedelta(minutes=minutes)
        db.execute(update(Delivery).filter_by(kind="clock").values(due_at=now()))


def screen(student):
    return student.get(f"{student.attempt}/screen").json()


def test_there_is_no_clock_unless_the_scenario_asks_for_one(site, platform):
    assert "clock" not in screen(platform.launch().play(strong()[:1]))
    assert site.rows(Delivery, kind="clock") == []


@pytest.mark.parametrize(
    ("timing", "extra", "limit"),
    [
        ({}, 0, 10),
        ({}, 5, 15),
        ({"mode": "flexible"}, 0, 15),
        ({"mode": "flexible", "overtime_minutes": 2}, 3, 15),
    ],
)
def test_messages_are_taken_until_the_limit_and_then_what_was_said_is_graded(
    site, platform, timing, extra, limit
):
    timed(site, **timing)
    teacher, student = platform.launch("teacher"), platform.launch().play(strong()[:1])
    allowed = {"extra_attempts": 0, "extra_minutes": extra}
    person = site.rows(Attempt)[0].person_id
    assert teacher.post(f"{teacher.home}/class/students/{person}/allowance", data=allowed).ok
    minutes_pass(site, limit - 0.5)
    assert posted(site, platform) == []
    assert student.say(strong()[1]).json()["clock"]["limit"] == limit * 60
    minutes_pass(site, 1)
    assert "time is up" in student.say(strong()[2]).text
    assert posted(site, platform) == [50]
    assert site.rows(Part)[0].elapsed_seconds == limit * 60
    assert "time_up" in str(stored(site))


def test_a_timed_attempt_left_before_a_word_closes_with_no_result(site, platform):
    timed(site)
    student = platform.launch().start()
    minutes_pass(site, 11)
    assert posted(site, platform) == []
    assert screen(student)["closed"]
    assert site.rows(StoredResult) == []


def test_time_running_out_on_silence_keeps_the_writing_that_was_handed_in(site, platform):
    site.publish(files.dump(case()) | {"timing": {"minutes": 10}}, NOTE, PAIR)
    student = platform.launch(custom={"activity": "pair"}).start()
    screen(student)
    student.post(f"{student.attempt}/writing", data={"note": WRITTEN})
    minutes_pass(site, 11)
    site.deliver()
    assert not site.rows(Attempt)[0].is_cancelled
    assert len(site.rows(StoredResult)) == 2


def test_what_time_ends_is_judged_in_the_learners_language(site, platform, messages):
    simulation.teach(messages)
    site.publish(simulation.EXAMPLE | {"timing": {"minutes": 10}})
    student = platform.launch(custom={"activity": "open-day"})
    student.post(f"{student.home}/preferences", data={"language": "es"})
    student.play(simulation.SCRIPT[:1])
    minutes_pass(site, 11)
    site.deliver()
    assert [call.document["locale"] for call in messages.made("judge")] == ["es", "es"]
    assert verbs(stored(site))["evaluated"] == 1


def test_an_attempt_that_a_model_is_working_on_cannot_be_cancelled(site, platform):
    student = platform.launch().play(strong()[:1])
    with site.tool.database.writing() as db:
        claims.claim(db.scalar(select(Part)), "ending")
    assert "cannot be cancelled" in text_of(student.post(f"{student.attempt}/cancel"))


def test_a_learner_cannot_call_time(site, platform):
    timed(site)
    assert platform.launch().start().act(type="time_up").status_code == 422


def test_a_cancelled_attempt_is_not_evaluated_and_is_used_up(site, platform, xapi_warnings):
    student = platform.launch().play(strong()[:2])
    assert student.post(f"{student.attempt}/cancel").ok
    assert "cancelled" in student.say(strong()[2]).text
    assert (posted(site, platform), site.rows(StoredResult)) == ([], [])
    assert "2 of 3" in text_of(student.get(student.home + "/"))
    assert verbs(stored(site)) == {"attempted": 1, "terminated": 1}
    assert xapi_warnings(stored(site)) == []
    teacher = platform.launch("teacher")
    assert '"cancelled"' in teacher.get(f"{teacher.home}/class/results.csv").text


@pytest.mark.parametrize("counts", ["first", "average"])
def test_cancelling_cannot_dodge_an_attempt_that_would_count(site, platform, counts):
    platform.launch("teacher").set(counts=counts)
    student = platform.launch().play(strong()[:1])
    assert "cannot be cancelled" in text_of(student.post(f"{student.attempt}/cancel"))
