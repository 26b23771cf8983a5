"""Every route, tried by everyone. A route that is in none of these lists fails the test."""

from uuid import uuid4

import pytest

from engine import files
from lti_tool.store.tables import Attempt, Member
from tests.support.cases import case, strong
from tests.support.platform import Platform
from tests.support.site import Learner
from tests.support.work import NOTE, PAIR, WRITTEN

ANYONE = {
    "schema.content",
    *("static", "public.home", "public.health", "public.bridge", "api.openapi", "install.canvas"),
    *("lti.login", "lti.launch", "lti.jwks", "staff.sign_in", "invite_a_reviewer"),
    *("exhibits.charts", "open_the_studio"),
}
WITH_A_SECRET = {
    *("install.register", "install.register_by_hand", "staff.invitation"),
    *("hosted.door", "hosted.arrive", "facilitator.blind", "facilitator.compare"),
    *("api.describe_evaluator", "api.submit", "api.read_submission"),
    *("api.start_conversation", "api.read_conversation", "api.take_turn"),
}
WITH_AN_ACCOUNT = {"staff.home", "staff.results", "staff.sign_out"}

# Through a visit of their own, but naming the student and the student's attempt.
STUDENTS = {"student", "other student", "other workspace's student"}
TEACHERS = {"teacher", "other course's teacher", "other workspace's teacher"}
RULES = {
    **dict.fromkeys(
        ("learner.prebrief", "learner.start", "learner.fresh_course_session", "preferences.change"),
        STUDENTS | TEACHERS | {"guest"},
    ),
    **dict.fromkeys(
        (
            *("learner.attempt", "learner.status", "learner.flag", "learner.cancel"),
            *("conversation.player", "conversation.act", "conversation.screen"),
            *("conversation.debrief", "conversation.reflect", "learner.restart"),
            *("writing.page", "writing.draft", "writing.hand_in"),
        ),
        frozenset({"student"}),
    ),
    # It is for work from outside an LMS.
    "learner.review_link": set(),
    # This attempt has no widget. The simulation's own tests try one that has.
    "exhibits.own.widget": set(),
    # Nor has it a file. The Studio's tests try one that has.
    "files.file": set(),
    **dict.fromkeys(
        (
            *("instructor.attempts", "instructor.export", "instructor.fetch_roster"),
            *("instructor.check", "instructor.statements", "instructor.send_again"),
            *(
                "link_settings.page",
                "link_settings.change",
                "link_settings.sign_off",
                "review.queue",
            ),
        ),
        TEACHERS,
    ),
    **dict.fromkeys(
        (
            *("instructor.student", "instructor.send_ones_again", "link_settings.allow"),
            *("review.release", "review.blind", "review.rate_blind", "review.page"),
            *("review.evidence", "review.save", "review.void", "review.reopen"),
        ),
        frozenset({"teacher"}),
    ),
    **{f"calibration.{name}": TEACHERS for name in ("page", "recorded", "estimate", "start")},
    # There is no run here. Calibration's own tests try one.
    **{f"calibration.{name}": set() for name in ("run", "progress", "carry_on", "pause", "apply")},
    **dict.fromkeys(("picker.choose", "picker.add"), frozenset({"picking teacher"})),
}


def attempt(user, rule, **values):
    path = rule.rule.replace("/v/<token>", "")
    for name in rule.arguments:
        path = path.replace(f"<uuid:{name}>", f"<{name}>").replace(
            f"<{name}>", str(values.get(name, uuid4().hex))
        )
    method = min(rule.methods - {"HEAD", "OPTIONS"})
    if path.endswith(("actions", "draft")) or path.startswith("/api"):
        sent = {"json": {"key": "k", "action": {"type": "hint"}, "fields": {}}}
        if path.startswith("/api"):
            sent = {
                "json": {"turn_id": 1, "text": "x"}
                if "turns" in path
                else {"session_id": uuid4().hex}
            }
    else:
        form = dict.fromkeys(("text", "about", "comment", "reason"), "x")
        sent = {"data": form | {"attempt": values.get("attempt_id"), "session_id": uuid4().hex}}
    return user.request(method, user.home + path, allow_redirects=False, **sent)


def test_every_route_has_a_rule(site):
    """Those of the Studio have tests of their own."""
    routes = {name for name in site.flask.view_functions if not name.startswith("studio.")}
    assert routes == ANYONE | WITH_A_SECRET | WITH_AN_ACCOUNT | RULES.keys()


def test_a_wrong_secret_or_no_account_opens_nothing(site):
    nobody = Learner()
    nobody.home = nobody.headers["Origin"] = site.settings.base_url
    for rule in site.flask.url_map.iter_rules():
        if rule.endpoint in WITH_A_SECRET:
            assert (rule.endpoint, attempt(nobody, rule).status_code) == (rule.endpoint, 404)
        elif rule.endpoint in WITH_AN_ACCOUNT:
            assert attempt(nobody, rule).headers["Location"] == "/staff/sign-in"


@pytest.fixture
def people(site, platform):
    site.publish(NOTE, PAIR)
    elsewhere = site.tool.workspace("another")
    theirs = [case(), *(site.tool.library.catalogue(site.workspace)[-2:])]
    assert [files.dump(each)["id"] for each in theirs] == ["wrong-parcels", "visit-note", "pair"]
    site.tool.library.add(elsewhere, theirs, publish=True)
    pair = {"custom": {"activity": "pair"}}
    with Platform(site, client_id="other", workspace=elsewhere) as other:
        nobody = Learner()
        student = platform.launch(**pair).play(strong())
        student.post(f"{student.attempt}/writing", data={"note": WRITTEN})
        nobody.home = student.home
        yield {
            "nobody": nobody,
            "other student": platform.launch(sub="5", **pair),
            "guest": platform.launch(sub="6", roles=[], **pair),
            "other course's teacher": platform.launch("admin-in-copied-course", **pair),
            "other workspace's student": other.launch(**pair),
            "other workspace's teacher": other.launch("teacher", **pair),
            "picking teacher": platform.launch("deep-linking-request"),
            "student": student,
            "teacher": platform.launch("teacher", **pair),
        }


def test_each_route_admits_those_that_its_rule_names_and_nobody_else(site, people):
    ids = {"attempt_id": people["student"].attempt_id, "person_id": site.rows(Attempt)[0].person_id}
    admitted = {endpoint: set() for endpoint in RULES}
    for name, user in people.items():
        for rule in (rule for rule in site.flask.url_map.iter_rules() if rule.endpoint in RULES):
            answer = attempt(user, rule, **ids)
            assert answer.status_code < 500
            if answer.status_code not in (401, 404):
                admitted[rule.endpoint].add(name)
            if name not in ("student", "teacher"):
                assert WRITTEN not in answer.text
                assert "attempt_id" in rule.arguments or ids["attempt_id"] not in answer.text
    assert admitted == RULES
    assert {member.extra_attempts for member in site.rows(Member)} == {0}
