"""What the gradebook gets when settings change, or work is reopened, after a result exists."""

import time

import pytest

from lti_tool.lti.claims import LTI
from lti_tool.store.tables import Attempt, Link, StoredResult
from tests.lti_tool.web.test_assigning import pick, posted, weak
from tests.support.cases import strong
from tests.support.site import text_of
from tests.support.work import NOTE, PAIR, WRITTEN

IN_PAIR = {"custom": {"activity": "pair"}}


def cut_short(student):
    student.play(strong()[:2]).act(type="end")
    return student


@pytest.mark.parametrize("earlier", [["practice"], ["review", "practice"]])
def test_no_way_through_practice_gets_round_review(site, platform, earlier):
    teacher = platform.launch("teacher")
    teacher.set(release=earlier[0])
    student = platform.launch().play(strong())
    for release in [*earlier[1:], "review"]:
        teacher.set(release=release)
    assert posted(site, platform) == []
    teacher.review(student, seen=1)
    assert posted(site, platform) == [100]


def test_a_void_empties_the_cell_of_a_link_that_has_become_practice(site, platform):
    teacher, student = platform.launch("teacher"), platform.launch().play(strong())
    teacher.set(release="practice")
    assert posted(site, platform) == [100]
    teacher.review(student, "/void", reason="Not their work")
    assert posted(site, platform) == [100, None]


def test_a_void_empties_part_columns_that_are_no_longer_in_use(site, messages):
    student = site.launch(activity="coach-and-record").play(strong())
    student.post(f"{student.attempt}/writing", data={"heard": "Gifts.", "agreed": "Friday."})
    teacher = site.launch("instructor", "coach-and-record")
    teacher.set(part_columns="on")
    site.deliver()
    site.deliver()
    columns = [each.id for each in site.control.columns() if ": The " in each.label]
    assert [site.control.grade("student", each) is None for each in columns] == [False, False]
    teacher.set()
    time.sleep(1)  # Moodle refuses a second grade within the same second.
    teacher.review(student, "/void", reason="Not their work")
    site.deliver()
    assert [site.control.grade("student", each) for each in columns] == [None, None]


def test_a_reopened_attempt_keeps_its_grade_until_the_new_one_is_released(site, platform):
    teacher = platform.launch("teacher")
    teacher.set(release="review")
    student = weak(platform.launch())
    teacher.review(student, seen=1)
    teacher.review(cut_short(student), seen=1)
    (before,) = posted(site, platform)
    teacher.review(student, "/reopen", reason="Go on")
    assert '"reopened"' in teacher.get(f"{teacher.home}/class/results.csv").text
    student.play(strong()[2:])
    assert posted(site, platform) == [before]
    teacher.review(student, seen=2)
    assert posted(site, platform) == [before, 100]


def test_reopening_cannot_undo_an_overruling_unseen(site, platform):
    teacher, student = platform.launch("teacher"), cut_short(platform.launch())
    labels = {"label.t1": ["leading"], "label.t2": ["leading"]}
    teacher.review(student, part="scenario", labelled=1, reason="Both lead", **labels)
    assert posted(site, platform) == [0]
    teacher.review(student, "/reopen", reason="Go on")
    student.act(type="end")
    teacher.set(attempts=5)
    assert posted(site, platform) == [0]
    assert "will check this result" in student.debrief()


def test_half_of_a_reopened_attempt_is_never_graded_with_the_old_other_half(
    site, platform, messages
):
    site.publish(NOTE, PAIR | {"judge_sees_transcript": False})
    teacher, student = platform.launch("teacher", **IN_PAIR), platform.launch(**IN_PAIR)
    cut_short(student).post(f"{student.attempt}/writing", data={"note": WRITTEN})
    (before,) = posted(site, platform)
    teacher.review(student, "/reopen", reason="Again")
    messages.unmet |= {"history", "plan"}
    student.post(f"{student.attempt}/writing", data={"note": "Nope."})
    teacher.set(scenario=1, evaluator=9)
    assert posted(site, platform) == [before]


def test_confirming_one_part_does_not_release_a_reopened_attempt(site, platform, messages):
    site.publish(NOTE, PAIR)
    teacher = platform.launch("teacher", **IN_PAIR)
    teacher.set(release="review")
    student = platform.launch(**IN_PAIR).play(strong())
    student.post(f"{student.attempt}/writing", data={"note": WRITTEN})
    teacher.review(student, "/reopen", reason="Rewrite")
    assert teacher.review(student, part="scenario", seen=2).ok
    assert posted(site, platform) == []


def test_each_link_of_a_copied_course_takes_its_own_originals_settings(site, platform):
    (item,) = pick(site, platform, "wrong-parcels")

    def teacher(course, title, history=""):
        custom = item["custom"] | {"context_history": history}
        link = {"id": course + title, "title": title}
        return platform.launch("teacher", custom=custom, context={"id": course}, resource_link=link)

    teacher("2", "Drill").set(attempts=9)
    teacher("2", "Exam").set(attempts=1)
    teacher("3", "Drill", "2")
    teacher("3", "Exam", "2")
    limits = {link.resource_link_id: link.policy["attempts"] for link in site.rows(Link)}
    assert limits == {"2Drill": 9, "2Exam": 1, "3Drill": 9, "3Exam": 1}


def test_the_instructor_is_told_of_work_that_has_no_score_to_send(site, platform):
    teacher = platform.launch("teacher")
    platform.launch(sub="5").play(strong())
    assert "has no score" not in teacher.results()
    site.tool.workspaces.change(site.workspace, scores_allowed=False)
    platform.launch().play(strong())
    assert "has no score" in teacher.results()
    assert "Complete No score to send" in teacher.results().replace(" Review, void or reopen", "")


def test_a_gradebooks_link_to_old_work_starts_no_attempt(site, platform):
    target = f"{site.settings.base_url}/lti/launch?attempt={weak(platform.launch()).attempt_id}"
    student = platform.launch(**{f"{LTI}target_link_uri": target})
    assert "from your course" in text_of(student.post(f"{student.home}/attempts"))
    assert len(site.rows(Attempt)) == 1


@pytest.mark.parametrize("member", [{"roles": ["Learner"]}, {"user_id": "9", "name": {"a": 1}}, 7])
def test_a_malformed_roster_is_refused_in_words(platform, member):
    teacher, platform.members = platform.launch("teacher"), [member]
    assert "made no sense" in text_of(teacher.post(f"{teacher.home}/class/roster"))


def test_feedback_that_comes_back_with_a_browsers_line_ends_is_unchanged(site, platform, messages):
    site.publish(NOTE)
    note, messages.feedback = {"custom": {"activity": "visit-note"}}, "One.\nTwo."
    student = platform.launch(**note).start()
    student.post(f"{student.attempt}/writing", data={"note": WRITTEN})
    sent = {"part": "evaluator", "evaluator.feedback": "One.\r\nTwo."}
    assert platform.launch("teacher", **note).review(student, **sent).ok
    assert len(site.rows(StoredResult)) == 1
