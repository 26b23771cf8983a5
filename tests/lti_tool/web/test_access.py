from datetime import timedelta

import pytest
from sqlalchemy import update

from lti_tool.store.base import now
from lti_tool.store.tables import Delivery, Visit
from tests.support.cases import strong
from tests.support.site import Client, text_of


@pytest.mark.parametrize("referer", [None, "own"])
def test_an_address_copied_to_another_browser_opens_nothing(platform, referer):
    student = platform.launch().start()
    headers = {"Referer": student.attempt} if referer else {}
    assert Client().get(student.attempt, headers=headers).status_code == 401


def test_on_a_shared_computer_the_next_persons_launch_ends_the_last_ones_visit(platform):
    browser = platform.launch("teacher")
    assert platform.post(browser, platform.message(browser, "teacher")).ok
    assert browser.get(f"{browser.home}/class/").ok
    assert platform.post(browser, platform.message(browser, "student")).ok
    assert browser.get(f"{browser.home}/class/").status_code == 401
    assert [cookie.name for cookie in browser.cookies if cookie.expires] == []


def test_another_site_cannot_post_for_a_student(platform):
    student = platform.launch()
    answer = student.post(f"{student.home}/attempts", headers={"Origin": platform.url})
    assert answer.status_code == 401


def test_a_visit_expires_and_a_new_launch_resumes_the_work(site, platform):
    student = platform.launch().play(strong()[:1])
    with site.tool.database.writing() as db:
        db.execute(update(Visit).values(expires_at=now() - timedelta(seconds=1)))
    assert "open the activity again" in student.say("Hello").json()["detail"]
    assert platform.launch().start().attempt_id == student.attempt_id


def test_an_instructors_own_try_is_reported_nowhere(site, platform):
    teacher = platform.launch("teacher").play(strong())
    assert "not reported" in teacher.debrief()
    assert {row.kind for row in site.rows(Delivery)} == {"course", "voicing"}
    assert "No student has started" in text_of(teacher.get(f"{teacher.home}/class/"))
