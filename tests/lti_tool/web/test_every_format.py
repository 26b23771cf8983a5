"""Each format through the pages that all of them share."""

from uuid import uuid4

import pytest

from engine.formats import FORMATS
from lti_tool.store.tables import Attempt
from tests.lti_tool.reporting.test_statements import stored, verbs
from tests.lti_tool.web.test_assigning import posted
from tests.support import simulation, station, trees
from tests.support.cases import case, strong
from tests.support.site import Learner, text_of

FIRST_WORDS = {
    "wrong-parcels": strong()[:2],
    trees.TREE: [trees.own_words("refusal", "defer")],
    "stomach-pain": list(station.HISTORY)[:3],
    "open-day": simulation.SCRIPT[:2],
}


@pytest.fixture(params=FIRST_WORDS)
def example(request, site, messages):
    simulation.teach(messages)
    station.teach(messages)
    messages.teach("tree", "move", trees.by_examples)
    site.tool.library.sign_off(site.workspace, request.param, "A reviewer")
    return request.param


def test_no_format_is_left_out():
    assert {case(each).format for each in FIRST_WORDS} == FORMATS.keys()


def test_it_is_graded_reviewed_exported_and_voided(site, platform, example, xapi_warnings):
    link = {"custom": {"activity": example}}
    teacher = platform.launch("teacher", **link)
    teacher.set(release="review")
    student = platform.launch(**link).play(FIRST_WORDS[example])
    assert student.act(type="end").json()["ended"]
    for page in ("", "/blind"):
        assert FIRST_WORDS[example][0] in text_of(teacher.review(student, page))
    assert teacher.review(student, "/evidence").ok
    assert teacher.review(student, part="scenario", seen=1).ok
    assert '"scored"' in teacher.get(f"{teacher.home}/class/results.csv").text
    (score,) = posted(site, platform)
    assert score == pytest.approx(site.rows(Attempt)[0].score)
    teacher.review(student, "/void", reason="A trial")
    assert posted(site, platform) == [score, None]
    assert verbs(stored(site)).keys() >= {"attempted", "completed", "scored", "voided"}
    assert xapi_warnings(stored(site)) == []


@pytest.mark.parametrize("course", [{}, {"course_origin": "https://course.example"}])
def test_it_is_played_on_a_hosted_page_alone_or_in_a_course(site, example, course):
    base, learner = site.settings.base_url, Learner()
    learner.headers["Origin"] = base
    arrival = {"session_id": uuid4().hex, "part": "scenario"} | course
    learner.land(learner.post(f"{base}/e/{site.key(example)}", arrival)).play(FIRST_WORDS[example])
    learner.act(type="end")
    assert FIRST_WORDS[example][0] in learner.debrief()
