from datetime import datetime, timedelta

import pytest
from sqlalchemy import update

from lti_tool.lti.claims import AGS
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery
from tests.support.cases import ending_in, strong
from tests.support.platform import Platform
from tests.support.serving import eventually
from tests.support.site import text_of


def weak(student):
    student.play(["Hello"]).act(type="end")
    return student


def time_passes(site):
    with site.tool.database.writing() as db:
        db.execute(update(Delivery).values(due_at=now()))


def given(platform):
    return [score["scoreGiven"] for score in platform.scores]


def test_a_grade_reaches_the_gradebook_by_the_worker(site_on_each_database):
    site = site_on_each_database
    site.running.worker.start()
    student = site.launch().play(strong())
    assert eventually(site.grade) == 100
    eventually(lambda: "100% sent to the gradebook" in student.debrief())
    site.running.worker.stop()


def test_only_a_final_score_is_posted_and_a_zero_is_one(site, platform):
    student = platform.launch().play(["Hello"])
    site.deliver()
    assert platform.scores == []
    student.act(type="end")
    site.deliver()
    (score,) = platform.scores
    assert (score["userId"], score["scoreGiven"], score["scoreMaximum"]) == ("4", 0, 100)
    assert (score["activityProgress"], score["gradingProgress"]) == ("Completed", "FullyGraded")
    submitted = datetime.fromisoformat(score["submission"]["submittedAt"])
    assert submitted <= site.rows(Attempt)[0].ended_at < datetime.fromisoformat(score["timestamp"])


def test_a_better_attempt_posts_and_a_worse_one_does_not(site, platform):
    student = weak(platform.launch())
    site.deliver()
    student.play(strong("late-rooms"))
    site.deliver()
    student.play(ending_in("closed"))
    site.deliver()
    assert given(platform) == [0, 100]
    assert "Attempt 2 is the one that counts" in student.debrief()


def test_a_better_grade_within_the_same_second_still_arrives(site):
    student = weak(site.launch()).play(strong("late-rooms")[:-1])
    site.deliver()
    student.say(strong("late-rooms")[-1])
    eventually(lambda: site.deliver() or site.grade() == 100)
    assert site.rows(Delivery, kind="grade")[0].state == "sent"


def test_a_grade_that_improves_while_it_is_being_sent_is_sent_again(site, platform):
    student = weak(platform.launch())
    platform.score_answers.append(lambda: student.play(strong("late-rooms")) and 200)
    site.deliver()
    assert given(platform) == [0, 100]


def test_one_token_serves_many_grades_and_never_another_client(site, platform):
    with Platform(site, client_id="second") as second:
        for lms, subject in [(platform, "4"), (platform, "5"), (second, "4")]:
            weak(lms.launch(sub=subject))
        site.deliver()
    tokens = [score["token"] for score in platform.scores + second.scores]
    assert tokens == ["client-1", "client-1", "second-1"]


def test_a_token_that_the_lms_no_longer_takes_is_replaced(site, platform):
    weak(platform.launch())
    platform.score_answers.append(401)
    site.deliver()
    assert [score["token"] for score in platform.scores] == ["client-2"]


@pytest.mark.parametrize("status", [302, 403, 409, 429, 500, 503])
def test_an_answer_that_is_not_a_yes_is_tried_again_later(site, platform, status):
    weak(platform.launch())
    platform.score_answers.append(status)
    site.deliver()
    assert (given(platform), site.rows(Delivery, kind="grade")[0].state) == ([], "owed")
    time_passes(site)
    site.deliver()
    assert given(platform) == [0]


def test_a_lasting_refusal_is_named_and_waits_for_the_instructor(site, platform):
    weak(platform.launch())
    platform.score_answers.append(404)
    site.deliver()
    time_passes(site)
    site.deliver()
    teacher = platform.launch("teacher")
    assert "no longer has a grade column" in text_of(teacher.page)
    assert given(platform) == []
    teacher.post(f"{teacher.home}/class/send-again")
    site.deliver()
    assert given(platform) == [0]


def test_the_sweep_finds_what_a_killed_worker_had_taken(site, platform):
    weak(platform.launch())
    with site.tool.database.writing() as db:
        db.execute(update(Delivery).values(leased_until=now() + timedelta(seconds=1)))
    site.deliver()
    assert given(platform) == []
    worker = site.running.worker
    worker.start()
    assert eventually(lambda: given(platform)) == [0]
    worker.stop()


def test_work_done_before_a_link_had_a_column_is_posted_once_it_has(site, platform):
    platform.launch(**{AGS: None}).play(strong())
    platform.launch("teacher")
    site.deliver()
    assert given(platform) == [100]


def test_grades_still_arrive_after_the_tool_rotates_its_key(site):
    site.tool.keys.rotate()
    student = site.launch().play(strong())
    site.deliver()
    assert site.grade() == 100
    published = student.get(f"{site.url}/lti/jwks").json()["keys"]
    assert [sorted(key) for key in published] == [["alg", "e", "kid", "kty", "n", "use"]] * 2
