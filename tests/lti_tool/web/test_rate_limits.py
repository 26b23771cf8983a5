"""The AI provider's rate limit is a wait, and never a failure."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from lti_tool.services.playing.submissions import TRIES_BEFORE_REVIEW
from lti_tool.store.tables import Attempt, Delivery, Event, Part
from tests.lti_tool.web.test_timing import screen, timed
from tests.support.cases import strong
from tests.support.messages import RateLimit, too_many
from tests.support.serving import eventually
from tests.support.site import Site, text_of
from tests.support.work import NOTE, WRITTEN, Api


@pytest.fixture
def hasty(tmp_path, with_claude):
    """It queues a call for a second at most."""
    with Site(data_dir=tmp_path, judge_seconds=3, turn_seconds=3, **with_claude) as site:
        yield site


def until_judged(site):
    eventually(lambda: site.deliver() or site.rows(Part, kind="evaluator")[0].ended_at)


def test_a_crowd_queues_behind_the_limit_and_does_not_hammer_it(site, messages):
    key, messages.limit = site.publish(NOTE), RateLimit(8, 8)
    with ThreadPoolExecutor(60) as pool:
        replies = list(pool.map(lambda _: Api(site, key).submit().json(), range(60)))
    assert {reply["status"] for reply in replies} == {"scored"}
    assert 0 < messages.limit.refused < 60


def test_more_refusals_than_there_are_tries_are_sat_out(site, messages):
    messages.next("judge", *[too_many(1)] * 6)
    assert Api(site, site.publish(NOTE)).submit().json()["status"] == "scored"


def test_work_that_finds_no_room_is_kept_and_judged_once_by_the_worker(hasty, messages):
    api = Api(hasty, hasty.publish(NOTE))
    messages.next("judge", too_many(2))
    for reply in (api.submit().json(), api.result()):
        assert (reply["status"], reply["waiting_for"]) == ("waiting", "ai_service")
        assert reply["score"] is None
    until_judged(hasty)
    assert (api.result()["score"], api.result()["waiting_for"]) == (100, None)
    assert api.submit().json() == api.result()
    assert (len(messages.calls), len(hasty.rows(Event))) == (2, 1)


def test_a_rate_limit_uses_none_of_the_tries_before_review(hasty, messages):
    api = Api(hasty, hasty.publish(NOTE))
    messages.next("judge", too_many(60))
    api.submit()
    for _ in range(2):
        with hasty.tool.database.writing() as db:
            owed = db.get_one(Delivery, hasty.rows(Delivery, kind="judging")[0].id)
            owed.tries, owed.due_at = TRIES_BEFORE_REVIEW - 1, owed.created_at
        hasty.deliver()
        (owed,) = hasty.rows(Delivery, kind="judging")
        assert (owed.state, owed.tries, api.result()["status"]) == ("owed", 0, "waiting")
    assert len(messages.calls) == 1


def test_queued_work_is_shown_as_waiting_and_its_grade_arrives(hasty, messages):
    hasty.publish(NOTE | {"id": "handover-note"})
    student = hasty.launch(activity="handover-note").start()
    messages.next("judge", too_many(2))
    page = student.post(f"{student.attempt}/writing", data={"note": WRITTEN})
    assert page.ok
    assert "in a queue" in text_of(page)
    assert WRITTEN in text_of(page)
    assert hasty.grade(activity="handover-note") is None
    until_judged(hasty)
    assert hasty.grade(activity="handover-note") == 100


def test_a_turn_that_waits_says_so_and_costs_no_time(site, messages):
    timed(site)
    student = site.launch().start()
    started = site.rows(Part)[0].clock_started_at
    messages.next("reader", too_many(2))
    body = {"key": "one", "action": {"type": "say", "text": strong()[0]}}
    ndjson = {"Accept": "application/x-ndjson"}
    lines = student.post(f"{student.attempt}/actions", json=body, headers=ndjson).iter_lines()
    note, last = map(json.loads, lines)
    assert note["busy"]
    assert last["answer"]["turns_used"] == screen(student)["turns_used"] == 1
    assert (site.rows(Part)[0].clock_started_at - started).total_seconds() >= 2


def test_a_turn_by_the_api_is_told_when_to_ask_again(hasty, messages):
    api = Api(hasty)
    api.start()
    messages.next("reader", too_many(2))
    busy = api.turn(1, text=strong()[0])
    assert (busy.status_code, busy.headers["Retry-After"]) == (503, str(busy.json()["retry_after"]))
    assert hasty.rows(Event) == []
    eventually(lambda: api.turn(1, text=strong()[0]).ok)
    assert len(hasty.rows(Event)) == 1


def queued(site, messages):
    site.publish(NOTE | {"id": "handover-note"})
    student = site.launch(activity="handover-note").start()
    messages.next("judge", too_many(2))
    student.post(f"{student.attempt}/writing", data={"note": WRITTEN}).raise_for_status()
    return student


def test_a_place_in_the_queue_never_hands_in_work_that_was_reopened(hasty, messages):
    student = queued(hasty, messages)
    again = {"url": f"{student.attempt}/writing", "data": {"note": WRITTEN}}
    eventually(lambda: student.post(**again) and hasty.rows(Part)[0].ended_at)
    teacher = hasty.launch("instructor", "handover-note")
    teacher.review(student, "/reopen", reason="Add the plan.").raise_for_status()
    eventually(lambda: hasty.deliver() or hasty.rows(Delivery, kind="judging", state="sent"))
    assert (hasty.rows(Attempt)[0].is_open, len(hasty.rows(Event))) == (True, 1)


def test_work_that_is_voided_in_the_queue_is_not_held_for_review(hasty, messages):
    student = queued(hasty, messages)
    teacher = hasty.launch("instructor", "handover-note")
    teacher.set(release="review").raise_for_status()
    teacher.review(student, "/void", reason="The wrong note.").raise_for_status()
    until_judged(hasty)
    assert not hasty.rows(Attempt)[0].is_held
