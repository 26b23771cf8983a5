from datetime import timedelta

import pytest
from sqlalchemy import update

from lti_tool.store.base import now
from lti_tool.store.tables import Delivery, Event, Visit
from tests.support.cases import case, strong
from tests.support.platform import Platform
from tests.support.site import Client, text_of

PUBLIC = {
    "static",
    "public.home",
    "public.health",
    "lti.login",
    "lti.launch",
    "lti.jwks",
    "public.bridge",
}
# These are entered by an embed key or an account, and have tests of their own.
OTHER_DOORS = ("api.", "hosted.", "staff.", "invite_a_reviewer", "install.", "facilitator.")


def attempt_routes(site, user, attempt_id):
    """Every route that takes an attempt, tried through this user's own visit."""
    for rule in site.flask.url_map.iter_rules():
        if "attempt_id" in rule.arguments:
            path = rule.rule.replace("/v/<token>", "").replace("<uuid:attempt_id>", attempt_id)
            body = {"key": "k", "action": {"type": "hint"}}
            sent = (
                {"json": body}
                if path.endswith("actions")
                else {"data": dict.fromkeys(("text", "about", "comment", "reason"), "x")}
            )
            method = "POST" if "POST" in rule.methods else "GET"
            yield rule.endpoint, user.request(method, user.home + path, **sent).status_code


def test_nobody_but_its_student_and_their_instructor_can_reach_an_attempt(site, platform):
    attempt_id = platform.launch().play(strong()).attempt_id
    events = len(site.rows(Event))
    elsewhere = site.tool.workspace("another")
    site.tool.library.add(elsewhere, [case()], publish=True)
    with Platform(site, client_id="other", workspace=elsewhere) as other:
        strangers = [
            platform.launch(sub="5"),
            platform.launch(sub="6", roles=[]),
            platform.launch("admin-in-copied-course"),
            other.launch(),
            other.launch("teacher"),
        ]
    for stranger in strangers:
        answers = dict(attempt_routes(site, stranger, attempt_id))
        assert len(answers) >= 6
        assert set(answers.values()) == {404}
    assert len(site.rows(Event)) == events
    teacher = dict(attempt_routes(site, platform.launch("teacher"), attempt_id))
    assert (teacher["review.page"], teacher["conversation.act"]) == (200, 404)


def test_a_student_cannot_open_the_class_or_review_their_own_work(site, platform):
    student = platform.launch().play(strong())
    assert student.get(f"{student.home}/class/").status_code == 404
    assert student.get(f"{student.home}/class/statements").status_code == 404
    assert dict(attempt_routes(site, student, student.attempt_id))["review.save"] == 404


def test_every_route_but_the_public_ones_lies_under_a_visit(site):
    rules = site.flask.url_map.iter_rules()
    assert {
        rule.endpoint
        for rule in rules
        if "token" not in rule.arguments and not rule.endpoint.startswith(OTHER_DOORS)
    } == PUBLIC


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
    assert {row.kind for row in site.rows(Delivery)} == {"course"}
    assert "No student has started" in text_of(teacher.get(f"{teacher.home}/class/"))
