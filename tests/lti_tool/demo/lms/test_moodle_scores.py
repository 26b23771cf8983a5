import pytest

pytestmark = pytest.mark.usefixtures("clock")


@pytest.fixture
def graded(platform, clock):
    """Student One was given 80 and a comment two seconds ago."""
    platform.score(comment="Well done")
    clock.now += 2
    return platform


def test_a_score_is_stored_and_answered_with_an_empty_body(platform):
    response = platform.score()
    assert (response.status_code, response.text, platform.grade()) == (200, "", 80)


def test_zero_is_a_grade(platform):
    platform.score(scoreGiven=0)
    assert platform.cells()["student:talk"] == "0 / 100"


@pytest.mark.parametrize(("given", "maximum", "grade"), [(16, 20, 80), (0.85, 1, 85), (5, 0, 5)])
def test_a_score_is_rescaled_to_the_line_item(platform, given, maximum, grade):
    platform.score(scoreGiven=given, scoreMaximum=maximum)
    assert platform.grade() == grade


@pytest.mark.parametrize(("given", "grade"), [(125, 100), (-5, 0)])
def test_a_score_out_of_range_is_clamped(platform, given, grade):
    platform.score(scoreGiven=given)
    assert platform.grade() == grade


@pytest.mark.parametrize(
    "change",
    [
        {"scoreMaximum": None},
        {"timestamp": None},
        {"timestamp": "yesterday"},
        {"gradingProgress": None},
        {"scoreGiven": float("nan")},
    ],
)
def test_a_malformed_score_is_refused(graded, change):
    assert graded.score(**{"scoreGiven": 10} | change).status_code == 400
    assert graded.grade() == 80


@pytest.mark.parametrize("ahead", [0.8, 0, -30], ids=["same second", "retry", "earlier"])
def test_a_score_not_after_the_second_of_the_last_write_conflicts(platform, ahead):
    platform.score()
    assert platform.score(scoreGiven=10, ahead=ahead).status_code == 409
    assert platform.grade() == 80


def test_a_timestamp_one_second_ahead_is_accepted_at_once(platform):
    platform.score()
    platform.score(scoreGiven=10, ahead=1)
    assert platform.grade() == 10


def test_a_newer_score_conflicts_if_it_is_older_than_the_last_write(platform):
    platform.score(ahead=-86400)
    assert platform.score(ahead=-3600).status_code == 409


def test_a_future_timestamp_does_not_block_later_scores(platform, clock):
    platform.score(ahead=3600)
    clock.now += 1
    assert platform.score().status_code == 200


def test_an_emptied_cell_accepts_a_score_of_any_age(graded):
    graded.score(scoreGiven=None)
    assert graded.score(ahead=-3600).status_code == 200


@pytest.mark.parametrize("progress", ["Pending", "PendingManual", "Failed", "NotReady"])
def test_a_score_not_fully_graded_erases_the_grade_and_stores_its_comment(graded, progress):
    assert graded.score(gradingProgress=progress, comment="Wait").status_code == 200
    assert graded.cells()["student:talk"] == "No grade yet Wait"


def test_a_post_without_a_score_erases_grade_and_feedback(graded):
    assert graded.score(scoreGiven=None, scoreMaximum=None).status_code == 200
    assert graded.cells()["student:talk"] == "No grade yet"


def test_a_score_without_a_comment_erases_the_feedback(graded):
    graded.score(scoreGiven=90)
    assert graded.cells()["student:talk"] == "90 / 100"


def test_a_fully_graded_score_counts_while_the_activity_is_in_progress(platform):
    platform.score(activityProgress="InProgress")
    assert platform.grade() == 80


def test_a_comment_is_shown_as_text(platform):
    platform.score(comment="<b>Strong</b> & **clear**")
    assert platform.cells()["student:talk"] == "80 / 100 <b>Strong</b> & **clear**"


def test_a_long_comment_is_stored_whole(platform):
    comment = "Two lines\n" * 2000
    platform.score(comment=comment)
    assert platform.results()[0]["comment"] == comment


@pytest.mark.parametrize("user", ["instructor", "stranger"])
def test_only_students_can_be_graded(platform, user):
    response = platform.score(userId=user)
    assert (response.status_code, response.text) == (400, "[]")


def test_a_score_is_accepted_after_an_override_but_the_override_stays(graded, clock):
    graded.switch("instructor")
    graded.post("/gradebook/talk/override/student", grade="0")
    clock.now += 1
    assert graded.score(scoreGiven=10).status_code == 200
    assert graded.grade() == 0


def test_an_override_counts_as_a_write(graded):
    graded.switch("instructor")
    graded.post("/gradebook/talk/override/student", grade="95")
    assert graded.score().status_code == 409


def test_a_locked_column_answers_500_until_it_is_unlocked(graded):
    graded.switch("instructor")
    graded.post("/gradebook/talk/lock")
    assert (graded.score(scoreGiven=10).status_code, graded.grade()) == (500, 80)
    graded.post("/gradebook/talk/lock", unlock="")
    assert (graded.score(scoreGiven=10).status_code, graded.grade()) == (200, 10)
