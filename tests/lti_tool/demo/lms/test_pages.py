import pytest

OVERRIDE = "/gradebook/talk/override/student"


def test_the_course_page_shows_only_the_viewers_grade(platform):
    platform.score(scoreGiven=73.456)
    assert "73.46" in platform.get("/").text
    platform.switch("student-2")
    assert "73.46" not in platform.get("/").text


def test_switching_person_stays_on_the_page(platform):
    form = platform.read(platform.get("/activities/talk")).fields
    assert platform.post("/switch", person="instructor", **form).location == "/lms/activities/talk"


def test_switching_person_never_leaves_the_site(platform):
    response = platform.post("/switch", person="student", page="//elsewhere.invalid")
    assert response.location == "/lms/elsewhere.invalid"


def test_a_student_sees_their_own_row_and_the_instructor_sees_all(platform):
    assert set(platform.cells()) == {"student:talk", "student:note"}
    platform.switch("instructor")
    assert {cell.split(":")[0] for cell in platform.cells()} == {"student", "student-2"}


@pytest.mark.parametrize("path", [OVERRIDE, "/gradebook/talk/lock"])
def test_a_student_cannot_change_the_gradebook(platform, path):
    assert platform.post(path, grade="100").status_code == 403


@pytest.mark.parametrize("grade", ["", "many", "-1", "101", "nan"])
def test_an_override_must_be_a_grade(platform, grade):
    platform.switch("instructor")
    assert platform.post(OVERRIDE, grade=grade).status_code == 400


def test_clearing_an_override_restores_the_tools_grade(platform):
    platform.score()
    platform.switch("instructor")
    platform.post(OVERRIDE, grade="95")
    assert platform.cells()["student:talk"].startswith("95 / 100 Overridden")
    platform.post(OVERRIDE, clear="")
    assert platform.grade() == 80


def test_a_locked_column_cannot_be_overridden(platform):
    platform.switch("instructor")
    platform.post("/gradebook/talk/lock")
    assert platform.post(OVERRIDE, grade="95").status_code == 409


def test_issuer_key_and_grades_survive_a_restart_on_another_port(start_platform):
    before = start_platform(8000)
    before.score()
    after = start_platform(8001)
    assert after.registration["issuer"] == before.registration["issuer"]
    assert after.get("/lti/jwks").json == before.get("/lti/jwks").json
    assert after.grade() == 80
