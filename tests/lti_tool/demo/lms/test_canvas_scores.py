from datetime import UTC, datetime, timedelta

import pytest

pytestmark = pytest.mark.usefixtures("clock")


def extension(**fields):
    return {"https://canvas.instructure.com/lti/submission": fields}


def hours_ago(hours):
    return datetime.now(UTC) - timedelta(hours=hours)


def grade(canvas):
    return canvas.control.grade("student", "talk")


def refusal(response):
    return response.status_code, response.json["errors"]["message"]


def test_a_score_is_rescaled_with_no_upper_cap(canvas):
    assert "resultUrl" in canvas.score(scoreGiven=25, scoreMaximum=20).json
    assert grade(canvas) == 125


def test_an_identical_retry_spends_an_attempt_and_repeats_the_comment(canvas):
    assert [canvas.score(comment="Good").status_code for _ in range(2)] == [200, 200]
    assert canvas.control.submissions("student", "talk") == 2
    assert canvas.control.comment("student", "talk") == "Good\n\nGood"


@pytest.mark.parametrize(
    "change",
    [
        extension(new_submission=False),
        extension(submission_type="none"),
        {"activityProgress": "Initialized"},
    ],
)
def test_a_score_that_is_no_new_submission_spends_no_attempt(canvas, change):
    canvas.score(**change)
    assert (grade(canvas), canvas.control.submissions("student", "talk")) == (80, 0)


def test_with_attempts_exhausted_only_a_new_submission_is_refused(canvas):
    canvas.control.set_attempt_limit("talk", 1)
    canvas.score()
    assert refusal(canvas.score()) == (
        422,
        "The maximum number of allowed attempts has been reached for this submission",
    )
    assert canvas.score(**extension(new_submission=False)).status_code == 200


def test_an_unpublished_assignment_takes_no_score(canvas):
    canvas.control.unpublish("talk")
    assert canvas.score().json == {
        "errors": {
            "type": "unprocessable_entity",
            "message": "This assignment is still unpublished",
        }
    }


@pytest.mark.parametrize("user", ["instructor", "stranger", "student-2"])
def test_only_enrolled_students_can_be_graded(canvas, user):
    canvas.control.unenrol("student-2")
    message = "User not found in course or is not a student"
    assert refusal(canvas.score(userId=user)) == (422, message)


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({"ahead": -0.01}, 400),
        ({"timestamp": "yesterday"}, 400),
        ({"submission": {"submittedAt": "2999-01-01T00:00:00Z"}}, 400),
        ({"scoreGiven": -1}, 422),
        ({"scoreMaximum": None}, 422),
        ({"scoreMaximum": 0}, 422),
    ],
    ids=str,
)
def test_a_refused_score_changes_nothing(canvas, change, status):
    canvas.score()
    assert canvas.score(**{"scoreGiven": 10} | change).status_code == status
    assert (grade(canvas), canvas.control.submissions("student", "talk")) == (80, 1)


@pytest.mark.parametrize(
    ("change", "left"),
    [
        ({"scoreGiven": None}, None),
        ({"gradingProgress": "Pending"}, None),
        ({"gradingProgress": "PendingManual"}, 10),
        (extension(preserve_score=True), 80),
        (extension(prioritize_non_tool_grade=True), 80),
    ],
    ids=str,
)
def test_a_second_post_clears_replaces_or_keeps_the_grade(canvas, change, left):
    canvas.score()
    canvas.score(**{"scoreGiven": 10} | change)
    assert grade(canvas) == left


@pytest.mark.parametrize(("given", "stored"), [(1, 100), (0, 0)])
def test_any_score_above_zero_passes_a_pass_fail_column(canvas, given, stored):
    canvas.control.set_pass_fail("talk")
    canvas.score(scoreGiven=given)
    assert grade(canvas) == stored


def test_a_delivery_after_the_due_date_is_late(canvas):
    canvas.control.set_due("talk", hours_ago(1))
    canvas.score()
    assert canvas.control.is_late("student", "talk")


def test_work_submitted_in_time_is_not_late_whenever_it_is_delivered(canvas):
    canvas.control.set_due("talk", hours_ago(1))
    canvas.score(submission={"submittedAt": hours_ago(2).isoformat()})
    assert not canvas.control.is_late("student", "talk")


def test_a_result_keeps_the_tools_scale_and_follows_the_teachers_grade(canvas):
    canvas.score(scoreGiven=16, scoreMaximum=20)
    canvas.control.set_grade_by_teacher("student", "talk", 50)
    assert [(r["resultScore"], r["resultMaximum"]) for r in canvas.results()] == [(10, 20)]


def test_a_teachers_grade_alone_makes_no_result(canvas):
    canvas.control.set_grade_by_teacher("student", "talk", 50)
    assert canvas.results() == []


def test_the_next_score_replaces_a_teachers_grade(canvas):
    canvas.control.set_grade_by_teacher("student", "talk", 50)
    canvas.score()
    assert grade(canvas) == 80
