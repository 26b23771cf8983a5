LTI = "https://purl.imsglobal.org/spec/lti/claim/"
REVIEW = "/activities/talk/review/start"


def submit(canvas, url):
    submission = {"submission_type": "basic_lti_launch", "submission_data": url}
    canvas.score(**{"https://canvas.instructure.com/lti/submission": submission})


def test_moodles_gradebook_links_each_cell_and_header_to_a_review(platform):
    platform.switch("instructor")
    page = platform.get("/gradebook").text
    assert 'href="/lms/activities/talk/review"' in page
    assert 'href="/lms/activities/talk/review?user=student-2"' in page


def test_the_review_page_frames_a_launch_for_that_student(platform):
    assert (
        f'src="/lms{REVIEW}?user=student"'
        in platform.get("/activities/talk/review?user=student").text
    )


def test_a_review_from_the_column_header_is_for_nobody(platform):
    platform.switch("instructor")
    assert LTI + "for_user" not in platform.launch(start=REVIEW)


def test_moodle_lets_a_student_launch_a_review_of_another(platform):
    claims = platform.launch(start=f"{REVIEW}?user=student-2")
    assert (claims["sub"], claims[LTI + "for_user"]) == ("student", {"user_id": "student-2"})


def test_a_review_adds_the_custom_parameters_of_the_line_item(platform):
    review = {"submissionReview": {"custom": {"review": "1"}}}
    link = platform.add(custom={"a": "b"}, lineItem=review)
    claims = platform.launch(start=f"/activities/{link}/review/start")
    assert claims[LTI + "custom"] == {"a": "b", "review": "1"}


def test_speedgrader_launches_the_address_of_the_submission(canvas):
    submit(canvas, url := f"{canvas.tool.launch_url}?attempt=7")
    canvas.switch("instructor")
    claims = canvas.launch(start=f"{REVIEW}?user=student")
    assert claims[LTI + "message_type"] == "LtiResourceLinkRequest"
    assert (claims["sub"], claims[LTI + "target_link_uri"]) == ("instructor", url)


def test_speedgrader_is_offered_only_for_a_submission_that_launches(canvas):
    submit(canvas, canvas.tool.launch_url)
    canvas.score(userId="student-2")
    canvas.switch("instructor")
    assert [c for c, text in canvas.cells().items() if "SpeedGrader" in text] == ["student:talk"]


def test_canvas_keeps_a_student_out_of_anothers_submission(canvas):
    submit(canvas, canvas.tool.launch_url)
    canvas.switch("student-2")
    assert canvas.get(f"{REVIEW}?user=student").status_code == 403


def test_a_duplicate_has_the_same_parameters_and_no_grades(either):
    either.score()
    either.switch("instructor")
    either.post("/activities/talk/duplicate")
    copy = either.control.links()[-1].id
    claims = either.launch(copy)
    assert claims[LTI + "resource_link"]["id"] == copy != "talk"
    assert claims[LTI + "custom"] == {"activity": "talk-activity"}
    assert either.control.grade("student", copy) is None


def test_a_student_cannot_change_the_course(platform):
    refused = [platform.post(f"/activities/talk/{verb}") for verb in ("duplicate", "publish")]
    assert {r.status_code for r in [*refused, platform.get("/add/start")]} == {403}


def test_someone_who_has_left_cannot_launch(either):
    either.control.unenrol("student")
    assert either.get("/activities/talk/start").status_code == 403
