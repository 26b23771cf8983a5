import threading

import pytest

from lti_tool.lti import http
from lti_tool.lti.claims import LTI
from lti_tool.store.base import now
from tests.support.grading import (
    LINKED,
    THROTTLED,
    WRITTEN,
    course_in,
    dropped_after_the_write,
    dropped_before_the_write,
    failed_after_the_write,
    refused,
)
from tests.support.site import User, form_in, text_of


@pytest.fixture
def course(tmp_path):
    with course_in("canvas", tmp_path) as course:
        yield course


def speed_grader(course, viewer="instructor", start="review/start?user=student"):
    user = User(course.site.lms, viewer)
    begun = user.get(f"{course.site.lms}/activities/{WRITTEN}/{start}")
    return user.post(*form_in(user.post(*form_in(begun))))


def test_each_attempt_that_comes_to_count_spends_one_in_one_call(course):
    course.earn(40)
    course.deliver()
    course.services.calls.clear()
    course.earn(75)
    course.deliver()
    assert (course.grade(), course.spent(), len(course.services.calls)) == (75, 2, 1)


def test_a_retry_after_a_timeout_that_followed_the_write_spends_no_attempt(course, monkeypatch):
    given_up = threading.Event()
    course.earn(40, "student-2")
    course.deliver()
    course.services.next_scores.append(lambda _, answer: [answer(), given_up.wait(30)][0])
    course.earn(75)
    with monkeypatch.context() as patch:
        patch.setattr(http, "TIMEOUT_SECONDS", 1)
        course.deliver()
    given_up.set()
    assert len(course.deliveries(state="owed")) == 1
    course.deliver()
    assert (course.grade(), course.spent(), course.deliveries(state="owed")) == (75, 1, [])


@pytest.mark.parametrize("fault", [dropped_after_the_write, failed_after_the_write])
def test_retries_after_lost_answers_spend_no_attempt(course, fault):
    course.services.next_scores.extend([fault, fault])
    course.earn(75)
    course.deliver(tries=3)
    assert (course.grade(), course.spent(), course.deliveries(state="owed")) == (75, 1, [])


@pytest.mark.parametrize(
    "fault", [THROTTLED, refused(500), dropped_before_the_write], ids=["403", "500", "dropped"]
)
def test_a_retry_after_a_refused_write_still_announces_the_attempt(course, fault):
    course.services.next_scores.append(fault)
    student = course.earn(75)
    course.deliver(tries=2)
    assert (course.grade(), course.spent()) == (75, 1)
    assert student.attempt_id in speed_grader(course).url


def test_a_refused_attempt_is_announced_though_the_gradebook_has_its_score_already(course):
    course.instruct("settings", counts="latest")
    course.earn(75)
    course.deliver()
    course.services.next_scores.append(THROTTLED)
    again = course.earn(75)
    course.deliver(tries=2)
    assert course.spent() == 2
    assert again.attempt_id in speed_grader(course).url


def test_an_attempt_whose_answer_was_lost_is_not_spent_again_when_it_counts_again(course):
    course.services.next_scores.append(dropped_after_the_write)
    course.earn(40)
    course.deliver()
    better = course.earn(75)
    course.deliver()
    course.void(better.attempt_id)
    course.deliver()
    assert (course.grade(), course.spent()) == (40, 2)


def test_a_regrade_spends_no_attempt(course):
    student = course.earn(60)
    course.deliver()
    overruled = {f"evaluator.rating.{id_}": "not_met" for id_ in "cde"}
    course.instruct(f"attempts/{student.attempt_id}", part="evaluator", reason="No.", **overruled)
    course.deliver()
    assert (course.grade(), course.spent()) == (0, 1)


def test_a_delivery_that_is_delayed_past_the_due_date_is_not_late(course):
    course.earn(75)
    course.lms.set_due(WRITTEN, now())
    course.earn(75, "student-2")
    course.deliver()
    assert [course.lms.is_late(each, WRITTEN) for each in ("student", "student-2")] == [False, True]


def test_a_student_with_no_canvas_attempts_left_is_still_graded(course):
    course.lms.set_attempt_limit(WRITTEN, 1)
    for score in (40, 75):
        course.earn(score)
        course.deliver()
    assert (course.grade(), course.spent(), course.deliveries(state="owed")) == (75, 1, [])


def test_a_pass_fail_column_passes_only_those_who_passed(course):
    course.lms.set_pass_fail(WRITTEN)
    course.instruct("settings", grade="pass_fail")
    course.earn(65)
    course.earn(70, "student-2")
    course.deliver()
    assert (course.grade(), course.grade("student-2")) == (0, 100)


@pytest.mark.parametrize(
    ("spoil", "mend", "what", "words"),
    [
        ("unpublish", "publish", WRITTEN, "The assignment is not published."),
        ("unenrol", "enrol", "student", "This person has left the course"),
    ],
)
def test_a_lasting_refusal_is_named_and_stops_until_it_is_sent_again(
    course, spoil, mend, what, words
):
    course.earn(75)
    getattr(course.lms, spoil)(what)
    course.deliver(tries=3)
    assert words in course.page()
    assert course.services.scores_posted == 1
    getattr(course.lms, mend)(what)
    course.instruct("send-again")
    course.deliver()
    assert (course.grade(), course.spent()) == (75, 1)


def test_voiding_the_only_attempt_clears_the_cell(course):
    student = course.earn(75)
    course.deliver()
    course.void(student.attempt_id)
    course.deliver()
    assert (course.grade(), course.spent(), course.deliveries(state="owed")) == (None, 1, [])


def test_each_part_has_a_column_that_spends_no_attempt(tmp_path):
    with course_in("canvas", tmp_path, activity=LINKED) as course:
        course.instruct("settings", part_columns="on")
        course.talk_and_write(unmet={"follow_up"})
        course.deliver()
        parts = [column for column in course.lms.columns() if column.created_by_tool]
        assert [course.lms.grade("student", column.id) for column in parts] == [100, 80]
        assert [course.lms.submissions("student", column.id) for column in parts] == [0, 0]
        # Canvas shows no second column of a link.
        assert [column.link_id for column in parts] == [None, None]
        assert (course.grade(), course.spent()) == (95, 1)


def test_a_teachers_grade_shows_in_the_check_and_lasts_until_the_next_score(course):
    course.earn(40)
    course.deliver()
    course.lms.set_grade_by_teacher("student", WRITTEN, 90)
    assert "Greenroom has 40%, and the LMS has 90%." in course.page("check")
    course.earn(75)
    course.deliver()
    assert course.grade() == 75


def test_the_check_cannot_see_a_teachers_grade_where_no_score_was_sent(course):
    course.lms.set_grade_by_teacher("student", WRITTEN, 90)
    assert "The gradebook agrees" in course.page("check")


@pytest.mark.parametrize("viewer", ["instructor", "student"])
def test_speedgrader_opens_the_attempt_that_counts(course, viewer):
    best = course.earn(75)
    course.earn(40)
    course.deliver()
    opened = speed_grader(course, viewer)
    assert (opened.status_code, best.attempt_id in opened.url) == (200, True)
    assert "All is well." in text_of(opened)


@pytest.mark.parametrize(
    ("viewer", "changes"),
    [("student-2", {}), ("instructor", {f"{LTI}context": {"id": "another course"}})],
    ids=["another student", "another course's instructor"],
)
def test_speedgraders_address_opens_for_nobody_else(course, monkeypatch, viewer, changes):
    address = f"{course.site.settings.base_url}/lti/launch?attempt={course.earn(75).attempt_id}"
    keys = course.site.flask.extensions["practice_lms"].extensions["practice_lms"].keys
    sign, changes = keys.sign, changes | {f"{LTI}target_link_uri": address}
    monkeypatch.setattr(keys, "sign", lambda claims: sign(claims | changes))
    opened = speed_grader(course, viewer, "start")
    assert not opened.ok
    assert "Only the student and their instructors may open this." in text_of(opened)
