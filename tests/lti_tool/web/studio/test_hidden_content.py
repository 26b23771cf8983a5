from uuid import uuid4

import pytest
import requests

from lti_tool.store.tables import Attempt
from tests.support.cases import case, strong
from tests.support.site import Client, text_of
from tests.support.studio import Designer

WITHDRAWN = "takes no new attempts"
LINES = strong("wrong-parcels")


@pytest.fixture
def hide(site):
    admin = Designer(site, "admin")
    return lambda *slugs: [site.tool.shelf.hide(admin.person, slug, True) for slug in slugs]


def begin(site, session, **body):
    url = (
        f"{site.settings.base_url}/api/v1/scenarios/{site.key('wrong-parcels')}/sessions/{session}"
    )
    return requests.put(url, json=body)


def submit(site, slug, session, **fields):
    url = f"{site.settings.base_url}/api/v1/evaluators/{site.key(slug)}/submit"
    return requests.post(url, json={"session_id": str(session), "fields": fields, "final": False})


def test_a_student_finishes_what_they_began_and_cannot_begin_again(site, hide):
    student = site.launch().play(LINES[:1])
    hide("wrong-parcels")
    for line in LINES[1:]:
        student.say(line).raise_for_status()
    assert "100%" in student.debrief()
    assert WITHDRAWN in text_of(student.get(f"{student.home}/"))
    assert student.start().page.status_code == 409


def test_an_instructor_can_still_try_it_and_a_designer_preview_it(site, hide):
    hide("wrong-parcels")
    assert site.launch("instructor").start().page.ok
    assert "<iframe" in Designer(site, "admin").get("/content/wrong-parcels/test").text


@pytest.mark.parametrize("test", [False, True])
def test_the_api_resumes_a_session_and_begins_none(site, hide, test):
    begin(site, begun := uuid4(), test=test).raise_for_status()
    hide("wrong-parcels")
    assert begin(site, begun, test=test).ok
    assert WITHDRAWN in begin(site, uuid4(), test=test).json()["detail"]


def test_a_hidden_evaluator_takes_nothing_by_its_hosted_form_or_its_key(site, hide):
    hide("handover-note")
    base = site.settings.base_url
    door = f"{base}/e/{site.key('handover-note')}"
    page = Client().post(door, data={"session_id": uuid4()}, headers={"Origin": base})
    assert WITHDRAWN in text_of(page)
    assert WITHDRAWN in submit(site, "handover-note", uuid4(), note="A leak.").json()["detail"]
    assert site.rows(Attempt) == []


def test_a_hidden_part_stops_its_activity_but_not_a_session_that_is_half_way(site, hide):
    begin(site, begun := uuid4()).raise_for_status()
    hide("wrong-parcels")
    assert submit(site, "coaching-record", begun, heard="Labels.").ok
    assert submit(site, "coaching-record", uuid4(), heard="Labels.").status_code == 409


def test_a_hidden_variant_is_passed_over(site, hide):
    hide(*case("wrong-parcels").variants)
    student = site.launch().play(LINES)
    assert case("wrong-parcels").title in text_of(student.get(f"{student.home}/"))
