"""Each format through the pages that all of them share."""

from uuid import uuid4

import pytest
import requests

from engine.formats import FORMATS
from lti_tool.store.tables import Attempt
from tests.lti_tool.reporting.test_statements import stored, verbs
from tests.lti_tool.web.test_assigning import posted
from tests.support import simulation, station, trees
from tests.support.cases import case, strong
from tests.support.messages import Answer
from tests.support.site import Learner, text_of
from tests.support.work import NOTE, PAIR, WRITTEN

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


def test_a_linked_judge_sees_only_the_turns_that_stand(site, platform, messages):
    site.publish(NOTE, PAIR | {"scenario": trees.TREE})
    student, moves = (
        platform.launch(custom={"activity": "pair"}).start(),
        case(trees.TREE).node["refusal"].move,
    )
    student.say(moves["insist"].say)
    student.act(type="do", command="back")
    student.say(moves["defer"].say)
    student.act(type="end")
    student.post(f"{student.attempt}/writing", data={"note": WRITTEN})
    shown = [turn["text"] for turn in messages.made("judge")[-1].document["turns"]]
    spoken = [case(trees.TREE).opening, moves["defer"].say, moves["defer"].reply]
    assert list(filter(None, shown)) == [*spoken, WRITTEN]


def test_the_api_gives_an_assistants_answer_as_the_reply(site, messages):
    simulation.teach(messages)
    url = f"{site.settings.base_url}/api/v1/scenarios/{site.key('open-day')}/sessions/{uuid4()}"
    requests.put(url, json={})
    messages.next("stream", Answer("From Imogen."), Answer("From the mentor."))
    sent = enumerate([simulation.SCRIPT[0], "@mentor help?"])
    answers = [requests.post(f"{url}/turns", json={"turn_id": n, "text": text}) for n, text in sent]
    assert [each.json()["reply"] for each in answers] == ["From Imogen.", "From the mentor."]


def test_every_character_is_introduced(platform):
    page = text_of(platform.launch(custom={"activity": "open-day"}).page)
    assert [each.role in page for each in case("open-day").characters] == [True, True]
