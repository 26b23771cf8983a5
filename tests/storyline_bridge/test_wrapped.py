"""The course as an LTI launch opens it, from the practice LMS."""

import pytest
from playwright.sync_api import expect

from lti_tool.demo.site import course_url
from tests.storyline_bridge.course import marked
from tests.support.pages import Tab

ACTIVITY = "handover-course"


@pytest.fixture
def launch(course, site):
    tab = Tab(course.page.context, site.lms)
    course.page = tab.page

    def launch(person=None, button="Start"):
        tab.open(ACTIVITY, person).press(button)
        return course.enter(tab.tool.locator("#wrapped").element_handle().content_frame())

    return launch


def test_the_score_reaches_the_gradebook_with_no_key_and_nothing_stored(launch, judge, site):
    judge(marked(80))
    course = launch().submit()
    site.deliver()
    assert site.grade("student", ACTIVITY) == 80
    assert course.frame.evaluate("localStorage.length") == 0


def test_a_course_with_its_key_written_in_is_graded_too(launch, judge, site):
    judge(marked(80))
    course = launch().write()
    course.frame.evaluate("key => submitEvaluator(key)", course.key)
    site.deliver()
    assert site.grade("student", ACTIVITY) == 80


def test_nothing_is_reported_to_a_scorm_driver(launch, judge):
    judge(marked())
    course = launch()
    course.frame.evaluate("() => { IsLoaded = () => true; SetScore = () => (window.told = true); }")
    assert course.submit().frame.evaluate("window.told") is None


def test_the_result_comes_back_when_the_course_reloads(launch, judge):
    judge(marked(80))
    course = launch().submit()
    course.frame.goto(course.frame.url)
    assert course.reaches("scored")["Eval_Score"] == 80


def test_a_redirect_that_drops_the_query_loses_no_grade(launch, judge, site):
    judge(marked(80))
    course = launch()
    course.frame.goto(course_url(site.settings))
    course.enter(course.frame).submit()
    site.deliver()
    assert site.grade("student", ACTIVITY) == 80


def test_fresh_tries_are_the_links_attempts_and_the_best_counts(launch, judge, site):
    judge(marked(40), marked(100), marked(80))
    course = launch().submit().try_again().submit().try_again().submit()
    course.press("Try again")
    assert "attempts" in course.reaches("error")["Eval_Error"]
    site.deliver()
    assert site.grade("student", ACTIVITY) == 100


def test_out_of_its_frame_it_refuses_rather_than_lose_the_grade(course, sent):
    course.open(greenroom="launch").submit("error")
    expect(course.frame.get_by_role("status")).to_contain_text("from its link in your LMS")
    assert sent == []
