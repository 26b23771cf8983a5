"""`greenroom demo` in Chromium, with third-party cookies blocked, from launch to LRS."""

import re

from playwright.sync_api import expect

from tests.support.cases import strong
from tests.support.pages import Tab
from tests.support.serving import demo, eventually


def converse(tab):
    tab.open().start()
    attempt_id = tab.frame.url.split("/")[-2]
    tab.say(*strong())
    tab.press("Read your debrief")
    expect(tab.tool.locator("blockquote").first).to_contain_text("What have you noticed?")
    return attempt_id


def held(ralph, attempt_id, count):
    eventually(lambda: len(ralph.statements(attempt_id)) >= count)
    return sorted(each["verb"]["display"]["en"] for each in ralph.statements(attempt_id))


ALL = ["attempted", "completed", "passed", *["scored"] * 4]


def test_with_the_embedded_model_the_grade_appears_once_an_instructor_confirms(
    device, ralph, tmp_path
):
    with demo(data_dir=tmp_path, **ralph.settings) as lms:
        tab = Tab(device(), lms)
        tab.open().sees("To no AI provider")
        attempt_id = converse(tab)
        tab.sees("An instructor will check this result")
        score = tab.tool.locator(".score").inner_text().rstrip("%")
        assert held(ralph, attempt_id, 2) == ["attempted", "completed"]
        assert "No grade yet" in tab.gradebook()

        tab.open(person="Instructor").press("Review the next")
        tab.press("Skip to the AI's ratings")
        tab.press("Confirm this result")
        tab.press("xAPI statements")
        tab.sees(re.compile("Student One.*passed", re.S))
        assert tab.wait_for_grade(score)
        assert held(ralph, attempt_id, 7) == ALL


def test_through_the_sdk_the_grade_appears_by_itself(
    device, ralph, with_claude, messages, tmp_path
):
    with demo(data_dir=tmp_path, **ralph.settings, **with_claude) as lms:
        tab = Tab(device(), lms)
        attempt_id = converse(tab)
        tab.sees("Objective met")
        assert tab.wait_for_grade(100)
        assert held(ralph, attempt_id, 7) == ALL
        assert len(messages.made("reader")) == len(strong())
