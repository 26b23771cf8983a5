"""The doctor, and one person's data."""

import json
from datetime import timedelta

from sqlalchemy import update

from lti_tool.services.admin import doctor
from lti_tool.store.base import Base, now
from lti_tool.store.tables import Attempt, Person
from tests.support.cases import strong
from tests.support.messages import Answer
from tests.support.platform import Platform
from tests.support.serving import free_port
from tests.support.work import NOTE, WRITTEN, Api


def everything(site):
    with site.tool.database.reading() as db:
        return str([db.execute(table.select()).all() for table in Base.metadata.sorted_tables])


def test_the_doctor_passes_a_sound_installation(greenroom, site, with_claude, ralph):
    done = greenroom("doctor", base_url=site.settings.base_url, **with_claude, **ralph.settings)
    assert (done.exit_code, done.stdout.count("ok  ")) == (0, 9)


def test_the_doctor_names_each_fault_and_its_remedy(
    greenroom, site, platform, with_claude, messages, ralph, monkeypatch
):
    monkeypatch.setattr(doctor, "now", lambda: now() + timedelta(minutes=1))
    serve = platform.app

    def with_no_tokens(environ, start_response):
        def respond(status, headers):
            status = "401 No" if environ["PATH_INFO"] == "/token" else status
            return start_response(status, headers)

        return serve(environ, respond)

    platform.app = with_no_tokens
    messages.next("reader", Answer(status=401))
    wrong = ralph.settings | {
        "lrs_password": "wrong",
        "base_url": f"http://127.0.0.1:{free_port()}",
    }
    done = greenroom("doctor", "--json", **with_claude, **wrong)
    failed = {
        check["name"].split(": ")[-1]: check for check in json.loads(done.stdout) if not check["ok"]
    }
    assert (done.exit_code, set(failed)) == (1, {"Base URL", "Model", "LRS", "clock", "grades"})
    assert all(check["remedy"] for check in failed.values())


def test_no_name_or_address_from_an_lms_reaches_a_prompt_or_a_log(platform, messages, caplog):
    caplog.set_level("DEBUG", "lti_tool")
    platform.launch().play(strong())
    sent = f"{[call.body for call in messages.calls]} {caplog.text}"
    assert [detail for detail in ("Sam Student", "student1") if detail in sent] == []


def test_one_person_is_exported_whole_and_erased_whole(greenroom, site_on_each_database):
    site = site_on_each_database
    url = site.settings.database_url
    where = {"database_url": url.get_secret_value()} if url else {}
    with Platform(site) as platform:
        student = platform.launch(sub="id-4711").play(["My very own words."])
        student.act(type="end")
        student.post(f"{student.attempt}/flags", data={"about": "All", "comment": "Unfair."})
        platform.launch("teacher").review(student, "/void", reason="Because.")
        platform.launch(sub="5", name="Someone Else").play(["Another's words."])
    theirs = ("id-4711", "Sam Student", "My very own words.", "Unfair.", "Because.")
    exported = greenroom("person", "export", "id-4711", **where).stdout
    assert all(detail in exported for detail in theirs)
    assert "Another" not in exported
    assert greenroom("person", "erase", "id-4711", typed="n", **where).exit_code == 1
    assert greenroom("person", "erase", "id-4711", "--yes", **where).exit_code == 0
    assert [detail for detail in theirs if detail in everything(site)] == []
    assert "Someone Else" in everything(site)


def test_an_id_that_may_be_two_people_needs_its_issuer(greenroom, site, platform):
    platform.launch()
    Api(site, site.publish(NOTE)).submit(learner="4")
    assert "--issuer" in greenroom("person", "erase", "4", "--yes").stderr
    assert greenroom("person", "erase", "4", "--yes", "--issuer", "none").exit_code == 0
    assert (WRITTEN in everything(site), "Sam Student" in everything(site)) == (False, True)


def test_retention_removes_old_work_but_not_part_of_a_students_or_a_grade_still_owed(
    greenroom, site, platform
):
    students = {
        name: platform.launch(sub=name, name=name).play(strong()) for name in ("gone", "active")
    }
    site.deliver()
    platform.launch(sub="owed", name="owed").play(strong())
    long_ago = now() - timedelta(days=40)
    with site.tool.database.writing() as db:
        db.execute(update(Attempt).values(created_at=long_ago, ended_at=long_ago))
        db.execute(update(Person).values(seen_at=long_ago))
    students["active"].start()
    site.tool.privacy.expire()
    assert len(site.rows(Attempt)) == 4
    greenroom("workspace", "--retention", 30)
    site.tool.privacy.expire()
    assert (len(site.rows(Attempt)), {p.name for p in site.rows(Person)}) == (
        3,
        {None, "active", "owed"},
    )


def test_commands_act_on_the_workspace_that_is_named(greenroom):
    assert "--create" in greenroom("--workspace", "arts", "import", "--examples").stderr
    greenroom("--workspace", "arts", "workspace", "--create")
    greenroom("--workspace", "arts", "import", "--examples")
    assert greenroom("--workspace", "arts", "export", "late-rooms").exit_code == 0
    assert greenroom("export", "late-rooms").exit_code == 1
