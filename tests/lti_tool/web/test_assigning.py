"""Choosing activities, how a link counts, copies of it, and the class's results."""

import jwt
import pytest

from lti_tool.lti.claims import DL, LTI
from lti_tool.store.tables import Attempt, Delivery, Member
from tests.support.cases import ending_in, strong
from tests.support.site import Client, form_in, text_of
from tests.support.work import NOTE, PAIR, WRITTEN


def pick(site, platform, *content, **policy):
    teacher = platform.launch("deep-linking-request")
    page = teacher.post(f"{teacher.home}/choose", data={"content": content, **policy})
    if not page.ok:
        return text_of(page)
    token = form_in(page)[1]["JWT"]
    key = jwt.PyJWKSet.from_dict(site.tool.keys.jwks())[jwt.get_unverified_header(token)["kid"]]
    return jwt.decode(token, key, audience=platform.issuer, issuer="client")[f"{DL}content_items"]


def posted(site, platform):
    site.deliver()
    return [score.get("scoreGiven") for score in platform.scores]


def weak(student):
    student.play(["Hello"]).act(type="end")
    return student


def test_the_picker_answers_with_signed_items_and_columns_that_both_lmss_accept(site, platform):
    first, second = pick(site, platform, "wrong-parcels", "handover-note")
    assert first["lineItem"]["scoreMaximum"] == 100
    assert first["custom"]["settings"] != second["custom"]["settings"]
    assert "lineItem" not in pick(site, platform, "wrong-parcels", release="practice")[0]
    assert "choose an activity" in pick(site, platform, "absent")
    assert "both weights" in pick(site, platform, "wrong-parcels", scenario=2)


def test_a_student_cannot_pick(platform):
    browser = Client()
    form = platform.message(browser, "deep-linking-request", roles=["Learner"])
    assert "Only an instructor" in text_of(platform.post(browser, form))


def test_where_scores_are_forbidden_completion_alone_is_sent(site, platform):
    site.tool.workspaces.change(site.workspace, scores_allowed=False)
    assert "only completion" in pick(site, platform, "wrong-parcels")
    (item,) = pick(site, platform, "wrong-parcels", grade="completion")
    weak(platform.launch(custom=item["custom"]))
    assert posted(site, platform) == [100]


def test_a_copy_keeps_its_originals_latest_settings_and_none_of_its_work(site, platform):
    (item,) = pick(site, platform, "wrong-parcels", attempts=5)

    def course(number, sample, history=""):
        custom = item["custom"] | {"context_history": history}
        return platform.launch(
            sample, custom=custom, context={"id": number}, resource_link={"id": number}
        )

    assert "5 of 5" in text_of(course("2", "student").page)
    weak(course("2", "student"))
    course("2", "teacher").set(attempts=7)
    assert "7 of 7" in text_of(course("3", "student", "2").page)
    course("3", "teacher", "2").set(attempts=9)
    assert "9 of 9" in text_of(course("4", "student", "3,2").page)
    assert "6 of 7" in text_of(course("2", "student").page)


def test_changing_how_a_link_counts_recounts_and_sends_only_what_changed(site, platform):
    weak(platform.launch().play(strong()))
    teacher, sent = platform.launch("teacher"), []
    for policy in (
        {},
        {"counts": "first"},
        {"counts": "average"},
        {"counts": "latest"},
        {"grade": "pass_fail"},
    ):
        assert teacher.set(**policy).ok
        sent = posted(site, platform)
    assert sent == [100, 50, 0, 100]


def test_the_instructors_weights_replace_the_designers_for_work_already_done(site, messages):
    messages.unmet |= {"faithful", "matches", "follow_up"}
    student = site.launch(activity="coach-and-record").play(strong())
    student.post(f"{student.attempt}/writing", data={"heard": "Gifts.", "agreed": "Friday."})
    assert site.rows(Attempt)[0].score == 75
    teacher = site.launch("instructor", "coach-and-record")
    for _ in range(2):
        teacher.set(scenario=1, evaluator=4, part_columns="on")
        site.deliver()
    made = [column.id for column in site.control.columns() if ": The " in column.label]
    assert [site.control.grade("student", column) for column in ("coach-and-record", *made)] == [
        20,
        100,
        0,
    ]
    assert "weighted 1 to 4" in text_of(student.get(student.attempt))


def test_release_after_review_holds_the_grade_and_the_verdict(site, platform):
    teacher = platform.launch("teacher")
    teacher.set(release="review")
    students = [platform.launch(sub=name).play(strong()) for name in "abc"]
    assert (posted(site, platform), "Passed" in students[0].debrief()) == ([], False)
    assert "passed" not in str([row.payload for row in site.rows(Delivery, kind="statement")])
    teacher.post(
        f"{teacher.home}/class/review", data={"attempt": [s.attempt_id for s in students[:2]]}
    )
    assert posted(site, platform) == [100, 100]
    teacher.set(release="automatic")
    assert posted(site, platform) == [100, 100, 100]


def test_one_student_can_be_given_an_extra_attempt(site, platform):
    teacher = platform.launch("teacher")
    teacher.set(attempts=1)
    student = weak(platform.launch())
    assert student.post(f"{student.home}/attempts").status_code == 409
    person = site.rows(Attempt)[0].person_id
    teacher.post(f"{teacher.home}/class/students/{person}/allowance", data={"extra_attempts": 1})
    assert student.post(f"{student.home}/attempts").ok
    assert "1 of 1" in text_of(platform.launch(sub="5").page)


def test_results_list_the_whole_roster_with_charts_and_filters(site, platform):
    platform.members = [
        {"user_id": id_, "name": name, "roles": ["Learner"], **more}
        for id_, name, more in [
            ("3", "Tess Teacher", {}),
            ("4", "Sam Student", {}),
            ("8", "Never <b>Came</b>", {}),
            ("9", "Suspended", {"status": "Inactive"}),
        ]
    ]
    platform.launch().play(strong())
    platform.launch(sub="5", name="Has Left").play(ending_in("closed"))
    teacher = platform.launch("teacher")
    assert "/members" not in platform.requests
    site.deliver()
    page = teacher.results()
    assert "2 of 3 have started" in page
    assert "Has Left No longer on the course" in page
    assert "From 90%: 1" in page
    assert "Agrees a step and a follow-up 1 of 2" in page
    for params, expected in [
        ({"state": "not_started"}, ["Never <b>Came</b>"]),
        ({"state": "passed"}, ["Sam Student"]),
        ({"state": "not_passed"}, ["Has Left"]),
        ({"name": "SAM"}, ["Sam Student"]),
    ]:
        listed = teacher.results(**params)
        assert [
            n for n in ("Never <b>Came</b>", "Sam Student", "Has Left", "Tess") if n in listed
        ] == expected
    assert len(site.rows(Member)) == 4


@pytest.mark.parametrize(
    ("changes", "shows"),
    [
        ({}, "What have you noticed?"),
        ({"for_user": None}, "1 of 1 have started"),
        ({"roles": ["Learner"], "sub": "4"}, "Your attempts"),
        ({"roles": ["Learner"], "sub": "5"}, "Only the student and their instructors"),
    ],
    ids=["teacher", "column header", "that student", "another student"],
)
def test_moodles_gradebook_link_opens_a_students_work_for_those_allowed(platform, changes, shows):
    platform.launch().play(strong())
    browser = Client()
    assert shows in text_of(
        platform.post(browser, platform.message(browser, "submission-review", **changes))
    )


def test_an_attempts_address_opens_only_in_its_own_course(site, platform):
    site.publish(NOTE, PAIR)
    student = platform.launch(custom={"activity": "visit-note"}).start()
    student.post(f"{student.attempt}/writing", data={"note": WRITTEN})
    target = {
        f"{LTI}target_link_uri": f"{site.settings.base_url}/lti/launch?attempt={student.attempt_id}"
    }
    for sample, opens in [("teacher", True), ("admin-in-copied-course", False)]:
        browser = Client()
        assert (
            WRITTEN in text_of(platform.post(browser, platform.message(browser, sample, **target)))
        ) is opens
