"""Correcting how the turns of a tree or a station were read."""

from uuid import uuid4

import pytest
from bs4 import BeautifulSoup

from lti_tool.store.tables import Comparison
from tests.lti_tool.web.test_assigning import posted
from tests.support import station, trees
from tests.support.cases import case
from tests.support.messages import Answer
from tests.support.site import Learner, text_of

FIRST = case(trees.TREE).nodes[0]
GOOD, POOR = f"{FIRST.id}.defer", f"{FIRST.id}.insist"
WHERE = "Where is it, and when did it start?"


@pytest.fixture(autouse=True)
def taught(site, messages):
    station.teach(messages)
    messages.teach("tree", "move", trees.by_examples)
    site.tool.library.sign_off(site.workspace, "stomach-pain", "A reviewer")


def played(platform, activity, lines):
    link = {"custom": {"activity": activity}}
    student = platform.launch(**link).play(lines)
    student.act(type="end")
    return student, platform.launch("teacher", **link)


def form_of(page):
    """What a browser would send, had nothing been touched."""
    form = {}
    for each in BeautifulSoup(page.text, "html.parser").select("form.review input"):
        if each["type"] == "hidden" or each.has_attr("checked"):
            form.setdefault(each["name"], []).append(each["value"])
    return form | {"reason": "It was misread."}


def best_path():
    node, lines = FIRST, []
    for move in trees.BEST:
        lines.append(trees.own_words(node.id, move))
        node = case(trees.TREE).node.get(node.move[move].to)
    return lines


@pytest.mark.parametrize("label", [POOR, ""])
def test_a_trees_turn_is_rescored_and_its_story_stands(site, platform, label):
    student, teacher = played(platform, trees.TREE, best_path())
    story = student.get(f"{student.attempt}/screen").json()["lines"]
    assert posted(site, platform) == [100]
    assert teacher.review(student, **form_of(teacher.review(student)) | {"label.t1": label}).ok
    assert posted(site, platform) == [100, 80]
    assert f"At first: {FIRST.move['defer'].label}" in student.debrief()
    assert student.get(f"{student.attempt}/screen").json()["lines"] == story


def test_chances_that_a_misreading_took_away_are_for_a_person_to_rate(site, platform):
    student, teacher = played(platform, trees.TREE, [trees.own_words(FIRST.id, "insist")])
    refused = teacher.review(student, **form_of(teacher.review(student)) | {"label.t1": GOOD})
    assert not refused.ok
    form = form_of(refused)
    first, *lost = (f"scenario.rating.{each.id}" for each in case(trees.TREE).criteria)
    assert form[first] == ["2"]
    assert not form.keys() & lost
    assert teacher.review(student, **form | dict.fromkeys(lost, "NE")).ok
    assert posted(site, platform) == [20]


def test_a_pick_cannot_be_relabelled(site, platform):
    student, teacher = played(platform, trees.TREE, [FIRST.move["insist"].say])
    form = form_of(teacher.review(student))
    assert "label.t1" not in form
    assert teacher.review(student, **form | {"label.t1": GOOD, "labelled": 1}).ok
    assert (posted(site, platform), site.rows(Comparison)) == ([0], [])


def test_a_station_credits_a_question_that_the_model_missed(site, platform, messages):
    lines = list(station.HISTORY)
    messages.next("selector", Answer(), Answer(station.selection()), Answer(station.selection()))
    student, teacher = played(platform, "stomach-pain", lines)
    (before,) = posted(site, platform)
    form = form_of(teacher.review(student))
    missed = {
        f"label.t{n}": [f"fact.{id_}" for id_ in station.HISTORY[lines[n - 1]]] for n in (2, 3)
    }
    assert teacher.review(student, **form | missed).ok
    assert before < 100
    assert posted(site, platform) == [before, 100]
    assert station.station().fact["site"].text not in student.debrief()


def test_a_station_takes_back_credit_for_a_fact_that_was_not_asked_for(site, platform):
    student, teacher = played(platform, "stomach-pain", station.HISTORY)
    assert posted(site, platform) == [100]
    form = form_of(teacher.review(student))
    assert teacher.review(student, **form).ok
    assert all(row.model_said == row.reviewer_said for row in site.rows(Comparison))
    del form["label.t2"], form["label.t3"]
    assert teacher.review(student, **form).ok
    assert posted(site, platform)[-1] < 100


def test_a_review_link_gives_away_no_label_that_the_learner_has_not_met(site):
    base, learner = site.settings.base_url, Learner()
    learner.headers["Origin"] = base
    door = learner.post(f"{base}/e/{site.key('stomach-pain')}", {"session_id": uuid4().hex})
    learner.land(door).play([WHERE]).act(type="end")
    made = BeautifulSoup(learner.post(f"{learner.attempt}/review-link").text, "html.parser")
    link = next(text for text in [*made.stripped_strings, *values(made)] if "/r/" in text)
    guess = {"label.t1": [f"fact.{fact.id}" for fact in station.station().facts], "labelled": 1}
    plain, guessed = (learner.post(link, {"part": "scenario"} | more) for more in ({}, guess))
    assert text_of(guessed) == text_of(plain)
    assert WHERE in text_of(plain)
    assert station.station().fact["weight"].topic not in text_of(plain)


def values(page):
    return [each["value"] for each in page.select("input[value]")]
