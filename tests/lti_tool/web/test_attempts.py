import html
import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import update

from engine.play import MAX_MESSAGE
from lti_tool.lti.claims import AGS
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Event, Part, StoredResult
from tests.support.cases import case, ending_in, strong
from tests.support.messages import Answer
from tests.support.serving import eventually
from tests.support.site import text_of

FIRST = strong()[0]


def test_the_same_turn_sent_at_once_is_taken_once(site_on_each_database, messages):
    student = site_on_each_database.launch().start()
    messages.next("reader", Answer(delay=0.3))
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: student.say(FIRST, key="same").json(), range(4)))
    assert answers == [student.say(FIRST, key="same").json()] * 4
    assert (answers[0]["turns_used"], len(messages.made("reader"))) == (1, 1)


def test_starting_twice_at_once_spends_one_attempt(site_on_each_database):
    student = site_on_each_database.launch()
    with ThreadPoolExecutor(4) as pool:
        urls = set(pool.map(lambda _: student.post(f"{student.home}/attempts").url, range(4)))
    assert len(urls) == len(site_on_each_database.rows(Attempt)) == 1


def test_a_second_message_waits_its_turn_and_no_connection_is_held_meanwhile(site, messages):
    student = site.launch().start()
    messages.next("reader", Answer(delay=1.5))
    with ThreadPoolExecutor() as pool:
        first = pool.submit(student.say, FIRST)
        eventually(lambda: messages.calls)
        assert site.tool.database.engine.pool.checkedout() == 0
        assert student.say("And another thing").status_code == 409
        assert first.result().json()["turns_used"] == 1


def test_a_turn_whose_server_died_can_be_sent_again(site):
    student = site.launch().start()
    with site.tool.database.writing() as db:
        db.execute(update(Part).values(busy_key="k", busy_until=now() + timedelta(seconds=0.3)))
    assert student.say(FIRST, key="k").json()["turns_used"] == 1


def test_a_model_failure_spends_nothing_and_logs_no_words(site, messages, caplog):
    caplog.set_level(logging.DEBUG, "engine")
    student = site.launch().start()
    messages.next("reader", Answer(status=402))
    failed = student.say(FIRST, key="k")
    assert (failed.status_code, failed.headers["Content-Type"]) == (503, "application/problem+json")
    assert student.say(FIRST, key="k").json()["turns_used"] == 1
    assert "402" in caplog.text
    assert FIRST not in caplog.text


@pytest.mark.parametrize(
    ("action", "status", "named"),
    [
        ({"type": "say", "text": " "}, 422, "text"),
        ({"type": "say", "text": "x" * (MAX_MESSAGE + 1)}, 422, "2000"),
        ({"type": "say", "text": "x" * 1_100_000}, 413, "too large"),
        ({"type": "say", "text": "\ud800"}, 422, "JSON"),
        ({"type": "win"}, 422, "action"),
        ({"type": "pick", "move": "open"}, 409, "not on offer"),
    ],
    ids=range(6),
)
def test_a_bad_action_is_refused_with_its_cause(site, action, status, named):
    answer = site.launch().start().act(**action)
    assert answer.status_code == status
    assert named in answer.json()["detail"]
    assert site.rows(Event) == []


def test_any_text_survives_on_each_database_and_stays_text(site_on_each_database):
    text = "<script>alert(1)</script> {{7*7}} %(x)s \x00 😀 ' \""
    student = site_on_each_database.launch().play([text])
    assert "<script>alert" not in student.get(student.attempt).text
    assert student.act(type="end").json()["lines"][1]["text"] == text
    assert (
        "&lt;script&gt;alert(1)&lt;/script&gt; {{7*7}} %(x)s"
        in student.get(f"{student.attempt}/debrief").text
    )


def test_the_server_repeats_the_personal_information_check(site, messages):
    screen = site.launch().start().say("I'm on 07700 900123").json()
    assert (screen["turns_used"], messages.calls) == (0, [])
    assert "900123" not in str([event.data for event in site.rows(Event)])


def test_no_hidden_fact_or_topic_reaches_the_learners_browser(site):
    student = site.launch()
    pages = [student.page.text, student.start().page.text]
    pages += [student.say(line).text for line in ending_in("closed")]
    pages.append(student.get(f"{student.attempt}/debrief").text)
    seen = html.unescape(" ".join(pages))
    earned = {event.data["revealed"] for event in site.rows(Event)}
    hidden = [fact for fact in case().facts if fact.id not in earned]
    assert "cause" in [fact.role for fact in hidden]
    assert [word for f in hidden for word in (f.text, f.say) if word in seen] == []
    assert [topic.id for topic in case().topics if topic.description in seen] == []


def test_further_attempts_alternate_between_the_cases_and_stop_at_three(site):
    student, met = site.launch(), []
    for _ in range(3):
        met.append("Nadia" in text_of(student.play(["Hello"]).page))
        student.act(type="end")
    assert met == [True, False, True]
    assert student.post(f"{student.home}/attempts").status_code == 409


def test_a_link_that_is_pointed_at_other_content_keeps_its_attempts_and_grade(site, platform):
    platform.launch().play(strong())
    student = platform.launch(custom={"activity": "late-rooms"}).play(["Hello"])
    student.act(type="end")
    site.deliver()
    assert [score["scoreGiven"] for score in platform.scores] == [100]
    assert "Attempts left: 1 of 3" in student.debrief()


def test_messages_that_the_model_refused_are_never_a_zero(site, messages):
    student = site.launch().play(["Hello"])
    messages.next("reader", Answer(stop_reason="refusal"))
    student.say(FIRST)
    student.act(type="end")
    site.deliver()
    assert site.grade() is None
    teacher = site.launch("instructor")
    review = text_of(teacher.get(f"{teacher.home}/class/attempts/{student.attempt_id}"))
    assert FIRST in review
    assert "Confirm this result" in review


def test_an_ungraded_link_has_no_limit(platform):
    student = platform.launch(**{AGS: None})
    for _ in range(4):
        student.play(["Hello"]).act(type="end").raise_for_status()
    assert "attempt 4" in student.debrief()


def test_an_attempt_stays_on_the_version_that_it_began_with(site):
    student = site.launch().start()
    edited = case().model_copy(update={"opening": "A new first line."})
    site.tool.library.add(site.workspace, [edited], publish=True)
    assert student.say(FIRST).json()["lines"][0]["text"] == case().opening
    assert "A new first line." in site.launch("student-2").start().page.text


def test_the_prebrief_says_where_words_go_and_opens_the_model_by_persona(site):
    assert "to an AI model from Anthropic" in text_of(site.launch().page)
    assert 'id="method" >' in site.launch().page.text
    assert 'id="method" open>' in site.launch(activity="short-calls").page.text


def test_a_reflection_reaches_the_instructor_and_no_model(site, messages):
    student = site.launch(activity="short-calls").play(strong("short-calls"))
    calls = len(messages.calls)
    for _ in range(2):
        page = student.post(
            f"{student.attempt}/reflection", data={"text": "I nearly\r\ndodged it."}
        )
        assert "Handed in" in text_of(page)
    teacher = site.launch("instructor", "short-calls")
    review = teacher.get(f"{teacher.home}/class/attempts/{student.attempt_id}")
    assert "I nearly dodged it." in text_of(review)
    assert (len(messages.calls), len(site.rows(StoredResult))) == (calls, 1)


def test_a_result_that_rests_on_a_misquote_posts_only_once_it_is_decided(site, messages):
    does, about = messages.labels[FIRST]
    labels = {"behaviours": does, "topics": about, "boundary": "none", "evidence": "made up"}
    messages.next("reader", Answer(labels), Answer(labels))
    student = site.launch().play(strong()[:2])
    student.act(type="end")
    site.deliver()
    assert "Needs review" in student.debrief()
    assert site.grade() is None

    teacher = site.launch("instructor")
    url = f"{teacher.home}/class/attempts/{student.attempt_id}"
    first, *others = (criterion.id for criterion in case().criteria)
    form = {f"scenario.rating.{name}": "1" if name == first else "0" for name in (first, *others)}
    form |= {"part": "scenario", "seen": 1, "reason": "Read it myself."}
    assert "words that show" in text_of(teacher.post(url, data=form))
    assert teacher.post(url, data=form | {f"scenario.passage.{first}": "r1:0"}).status_code == 422
    assert teacher.post(url, data=form | {f"scenario.passage.{first}": "t1:0"}).ok
    assert teacher.post(url, data=form | {f"scenario.passage.{first}": "t1:0"}).status_code == 409
    site.deliver()
    assert site.grade() == 12.5
    assert [bool(row.reviewer_id) for row in site.rows(StoredResult)] == [False, True]
    assert "Rated by an instructor" in student.debrief()
