from playwright.sync_api import expect

from tests.lti_tool.web.test_rate_limits import hasty, until_judged
from tests.storyline_bridge.course import Course, marked
from tests.support.messages import too_many

__all__ = ["hasty"]


def test_a_course_is_told_of_a_busy_service_and_then_of_the_result(device, host, hasty, judge):
    judge(too_many(2), marked(80))
    course = Course(device().new_page(), host, hasty).open().submit("waiting")
    assert (course["Eval_Waiting"], course["Eval_Error"]) == ("ai_service", "")
    expect(course.frame.get_by_text("The AI service is busy")).to_be_visible()
    until_judged(hasty)
    course.reaches("scored")
    assert (course["Eval_Score"], course["Eval_Waiting"]) == (80, "")
