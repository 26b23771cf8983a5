"""A station counts for a grade only once a person has vouched for that version."""

import pytest
from click.testing import CliRunner

from engine import files
from lti_tool.cli import main
from lti_tool.store.tables import Attempt, Version
from tests.support.serving import environment
from tests.support.site import text_of
from tests.support.station import HISTORY, station, teach

STATION = {"activity": "stomach-pain"}
UNSIGNED = "yet to sign it off"


@pytest.fixture(autouse=True)
def _taught(messages):
    teach(messages)


def sign_off(person):
    return person.post(f"{person.home}/class/sign-off")


def signers(site):
    return [each.signed_off_by for each in site.rows(Version) if each.signed_off_at]


def finish(student):
    student.play(HISTORY).act(type="end").raise_for_status()
    return student


def posted(site, platform):
    site.deliver()
    return [score["scoreGiven"] for score in platform.scores]


@pytest.mark.parametrize("activity", ["stomach-pain", "stomach-pain-consultation"])
def test_a_graded_link_cannot_be_begun_before_sign_off(site, platform, activity):
    student = platform.launch(custom={"activity": activity})
    assert UNSIGNED in text_of(student.page)
    assert not student.post(f"{student.home}/attempts").ok
    assert site.rows(Attempt) == []


def test_an_instructor_can_play_it_before_signing(platform):
    assert "Objective met" in finish(platform.launch("teacher", custom=STATION)).debrief()


def test_once_signed_in_an_instructors_name_it_is_graded(site, platform):
    teacher = platform.launch("teacher", custom=STATION, name="Ada Teacher")
    assert "Sign it off in my name" in teacher.results("settings")
    assert "Sign it off in my name" not in text_of(sign_off(teacher))
    finish(platform.launch(custom=STATION))
    assert (signers(site), posted(site, platform)) == (["Ada Teacher"], [100])


def test_a_student_cannot_sign(site, platform):
    assert sign_off(platform.launch(custom=STATION)).status_code == 404
    assert signers(site) == []


def test_a_new_version_needs_its_own_sign_off(site, platform):
    sign_off(platform.launch("teacher", custom=STATION))
    site.publish(files.dump(station()) | {"opening": "Hello."})
    assert UNSIGNED in text_of(platform.launch(custom=STATION).page)


def test_unsigned_practice_on_a_link_that_becomes_graded_waits_for_sign_off(site, platform):
    teacher = platform.launch("teacher", custom=STATION)
    teacher.set(release="practice").raise_for_status()
    finish(platform.launch(custom=STATION))
    teacher.set().raise_for_status()
    assert posted(site, platform) == []
    sign_off(platform.launch("teacher", custom=STATION, resource_link={"id": "another"}))
    assert posted(site, platform) == [100]


def test_the_picker_offers_an_unsigned_station_as_practice_alone(platform):
    def pick(**policy):
        teacher = platform.launch("deep-linking-request")
        return teacher.post(f"{teacher.home}/choose", data={"content": "stomach-pain", **policy})

    assert "needs a sign-off" in text_of(pick())
    assert pick(release="practice").ok


def test_the_demo_offers_the_example_as_practice(site):
    assert "Objective met" in finish(site.launch(activity="stomach-pain")).debrief()


def test_the_command_records_the_first_person_to_sign(site):
    def run(content_id, name):
        env = environment(data_dir=site.settings.data_dir)
        return CliRunner().invoke(main, ["sign-off", content_id, "--by", name], env=env).exit_code

    assert [run("stomach-pain", "A"), run("stomach-pain", "B"), run("absent", "C")] == [0, 0, 1]
    assert signers(site) == ["A"]
