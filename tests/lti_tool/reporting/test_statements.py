import json
from collections import Counter

import pytest
from sqlalchemy import update
from werkzeug import Request, Response

from lti_tool.store.base import now
from lti_tool.store.tables import Delivery
from tests.support.cases import ending_in, strong
from tests.support.serving import Served
from tests.support.site import Site, text_of


def stored(site):
    return [row.payload for row in site.rows(Delivery, kind="statement")]


def verbs(statements):
    return Counter(statement["verb"]["display"]["en"] for statement in statements)


def test_ralph_holds_each_statement_exactly_once_however_often_it_is_sent(
    tmp_path, with_claude, ralph
):
    with Site(data_dir=tmp_path, **with_claude, **ralph.settings) as site:
        student = site.launch().play(strong())
        for _ in range(2):
            site.deliver()
            assert {row.state for row in site.rows(Delivery, kind="statement")} == {"sent"}
            # As if the worker had died after each send and before recording it.
            with site.tool.database.writing() as db:
                db.execute(update(Delivery).filter_by(kind="statement").values(state="owed"))
        held = ralph.statements(student.attempt_id)
        assert sorted(each["id"] for each in held) == sorted(each["id"] for each in stored(site))
        assert verbs(held) == {"attempted": 1, "completed": 1, "passed": 1, "scored": 4}


@pytest.mark.parametrize("quotes", [False, True])
def test_every_shape_is_valid_xapi(tmp_path, with_claude, xapi_warnings, quotes):
    with Site(data_dir=tmp_path, lrs_include_quotes=quotes, **with_claude) as site:
        site.launch().play(strong())
        site.launch("student-2").play(ending_in("closed"))
        statements = stored(site)
    assert set(verbs(statements)) == {"attempted", "completed", "passed", "failed", "scored"}
    assert xapi_warnings(statements) == []
    assert (strong()[1] in json.dumps(statements)) is quotes
    assert xapi_warnings([statements[0] | {"timestamp": "yesterday"}]) != []


def test_the_actor_is_a_lasting_pseudonym_and_each_attempt_is_one_registration(site, platform):
    student = platform.launch(sub="subject-4711")
    attempts = {student.play(strong(each)).attempt_id for each in ("wrong-parcels", "late-rooms")}
    statements = stored(site)
    assert {each["context"]["registration"] for each in statements} == attempts
    assert len({json.dumps(each["actor"]) for each in statements}) == 1
    for detail in ("subject-4711", "Sam Student", "student1", *strong()):
        assert detail not in json.dumps(statements)


def test_without_an_lrs_statements_are_kept_and_the_instructor_sees_them(site):
    site.launch().play(strong())
    site.deliver()
    teacher = site.launch("instructor")
    page = text_of(teacher.get(f"{teacher.home}/class/statements"))
    assert "Student One passed The wrong parcels (100%)" in page
    assert {row.state for row in site.rows(Delivery, kind="statement")} == {"owed"}


def test_an_lrs_that_is_down_delays_statements_and_no_grade(tmp_path, with_claude):
    status, arrived = [503], []

    @Request.application
    def answer(request):
        arrived.append((status[0], request.authorization.password))
        return Response(status=status[0])

    with Served(answer) as lrs:
        login = {"lrs_url": lrs.url, "lrs_username": "u", "lrs_password": "pässwörd☃"}
        with Site(data_dir=tmp_path, **login, **with_claude) as site:
            site.launch().play(strong())
            site.deliver()
            assert site.grade() == 100
            status[0] = 204
            with site.tool.database.writing() as db:
                db.execute(update(Delivery).values(due_at=now()))
            site.deliver()
    assert arrived.count((204, "pässwörd☃")) == 7
