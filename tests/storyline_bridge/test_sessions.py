from tests.storyline_bridge.course import Course, marked


def test_a_known_learner_gets_their_result_back_on_returning(course, judge):
    judge(marked(80))
    course.open_in_lms().submit()
    assert course.open_in_lms().reaches("scored")["Eval_Score"] == 80


def test_two_learners_on_one_computer_never_share_a_session(course, judge, sent):
    judge(marked(100), marked(40))
    variable = course.open_in_lms(learner="ada", resume="").submit()["Eval_Session"]
    course.open_in_lms(learner="ben", resume=variable).submit()
    assert [body["learner"] for body in sent] == ["ada", "ben"]
    assert sent[0]["session_id"] != sent[1]["session_id"]
    assert course.held == ["40", "failed"]


def test_without_a_learner_id_nothing_is_stored_or_resumed(course, judge):
    judge(marked())
    course.open().submit()
    assert course.frame.evaluate("localStorage.length + sessionStorage.length") == 0
    assert course.open().settled()["Eval_Status"] == ""


def test_without_a_learner_id_the_resumed_variable_brings_the_session_back(course, judge):
    judge(marked(80))
    variable = course.open(resume="").submit()["Eval_Session"]
    assert course.open(resume=variable).reaches("scored")["Eval_Score"] == 80


def test_the_session_follows_the_learner_to_another_device(course, device, host, site, judge):
    judge(marked(80))
    variable = course.open_in_lms(resume="").submit()["Eval_Session"]
    other = Course(device().new_page(), host, site).open_in_lms(resume=variable)
    assert other.reaches("scored").held == ["80", "passed"]
    assert other.open_in_lms().reaches("scored").held == ["80", "passed"]


def test_a_stale_variable_does_not_undo_a_fresh_try(course, judge):
    judge(marked(40), marked(80))
    stale = course.open_in_lms(resume="").submit()["Eval_Session"]
    course.try_again().submit()
    assert course.open_in_lms(resume=stale).reaches("scored")["Eval_Score"] == 80


def test_a_stage_that_the_course_forgot_still_reaches_the_judge(course, judge, messages):
    judge(marked())
    course.open_in_lms().write("The dry taps", "What matters most").press("Save planning")
    course.reaches("stored").open_in_lms().submit()
    assert "The dry taps" in str(messages.made("judge")[0].document)


def test_forbidden_storage_does_not_stop_the_work(course, judge):
    judge(marked())
    course.page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Denied'); }})"
    )
    assert course.open_in_lms().submit().held == ["100", "passed"]


def test_a_fresh_try_clears_the_result_and_is_marked_anew(course, judge, sent):
    judge(marked(100), marked(40))
    course.open().submit().try_again()
    assert [course[f"Eval_{name}"] for name in ("Pass", "Score", "Feedback")] == [False, 0, ""]
    assert course.submit()["Eval_Score"] == 40
    assert [body["try_number"] for body in sent] == [1, 2]


def test_a_double_click_on_try_again_spends_one_try(course):
    course.page.clock.set_fixed_time(1_800_000_000)
    twice = "async () => [await Greenroom.tryAgain(), await Greenroom.tryAgain()]"
    assert course.open().frame.evaluate(twice) == [2, 2]


def test_a_result_awaiting_review_writes_and_reports_no_grade(course, judge):
    judge(marked(None))
    changes = course.open_in_lms().watch()
    course.submit("needs_review")
    assert {"Eval_Pass", "Eval_Score"}.isdisjoint(dict(changes()))
    assert course.held == ["", ""]


def test_a_result_confirmed_while_the_course_is_open_arrives_by_itself(course, judge, confirm):
    judge(marked(None))
    course.open_in_lms().submit("needs_review")
    confirm()
    assert course.reaches("scored").held == ["100", "passed"]


def test_a_result_confirmed_while_the_course_is_closed_arrives_on_return(course, judge, confirm):
    judge(marked(None))
    course.open_in_lms().submit("needs_review").page.goto("about:blank")
    confirm()
    assert course.open_in_lms().reaches("scored").held == ["100", "passed"]
