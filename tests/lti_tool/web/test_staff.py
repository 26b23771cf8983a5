import csv
import io
import re

import pytest

from lti_tool.web import rates
from tests.support.cases import strong
from tests.support.messages import Answer, judgement
from tests.support.site import Learner, text_of
from tests.support.work import NOTE, Api

PASSWORD = "a long enough phrase"


class Reviewer(Learner):
    def __init__(self, site):
        super().__init__()
        self.base = f"{site.settings.base_url}/staff"

    def submit(self, page, action=None, **data):
        token = re.search(
            r'name="csrf_token"[^>]*value="([^"]+)"', self.get(self.base + page).text
        )[1]
        return self.post(self.base + (action or page), data={"csrf_token": token, **data})

    def open(self, slug):
        return self.land(self.submit("/", f"/results/{slug}"))


@pytest.fixture
def invitation(site):
    return f"/invitation/{site.tool.accounts.invite(site.workspace, 'Pat@Example.org', 'reviewer')}"


@pytest.fixture
def reviewer(site, invitation):
    reviewer = Reviewer(site)
    assert "Sign out" in reviewer.submit(invitation, password=PASSWORD).text
    return reviewer


def test_an_invitation_needs_a_long_password_and_works_once(site, invitation):
    assert "between 12" in Reviewer(site).submit(invitation, password="short").text
    assert "Sign out" in Reviewer(site).submit(invitation, password=PASSWORD).text
    assert Reviewer(site).get(Reviewer(site).base + invitation).status_code == 404


def test_signing_in_needs_the_password_and_guessing_is_slowed(site, reviewer):
    def sign_in(password):
        return Reviewer(site).submit("/sign-in", email=" pat@example.ORG", password=password)

    assert "Sign out" in sign_in(PASSWORD).text
    assert "do not match" in sign_in("wrong").text
    assert [sign_in("wrong").status_code for _ in range(rates.SIGN_INS.requests)][-1] == 429


def test_nobody_else_and_no_forged_request_gets_in(site, reviewer):
    assert Reviewer(site).post(f"{reviewer.base}/results/wrong-parcels").url.endswith("/sign-in")
    assert reviewer.post(f"{reviewer.base}/results/wrong-parcels").status_code == 401


def test_revoking_ends_access_at_once(site, reviewer):
    reviewer.open("wrong-parcels")
    site.tool.accounts.revoke(site.workspace, "pat@example.org")
    assert reviewer.get(f"{reviewer.home}/class/").status_code == 401
    assert reviewer.get(f"{reviewer.base}/").url.endswith("/sign-in")


def test_a_reviewer_sees_nothing_of_an_lms(site, reviewer):
    student = site.launch().play(strong())
    assert "no results yet" in text_of(reviewer.open("wrong-parcels").page)
    assert reviewer.get(f"{reviewer.home}/class/attempts/{student.attempt_id}").status_code == 404


def test_a_reviewer_confirms_a_provisional_result_and_the_api_then_has_it(site, reviewer, messages):
    api = Api(site, site.publish(NOTE))
    unsure = [
        judgement("history", "uncertain"),
        *(judgement(c, "not_met") for c in ("plan", "blame")),
    ]
    messages.next("judge", Answer({"judgements": unsure}))
    assert (
        api.submit({"aim": "Listen.", "note": "Cough. Three days."}).json()["status"]
        == "needs_review"
    )
    assert "To review: 1" in reviewer.get(f"{reviewer.base}/").text
    path = re.search(
        r'href="([^"]*/class/attempts/[^"/]+)"', reviewer.open("visit-note").page.text
    )[1]
    form = {f"evaluator.rating.{name}": "not_met" for name in ("plan", "blame")}
    form |= {
        "part": "evaluator",
        "evaluator.rating.history": "met",
        "evaluator.feedback": "Add a date.",
    }
    url = site.settings.base_url + path
    assert reviewer.post(url, data=form | {"evaluator.passage.history": "aim:0"}).status_code == 422
    assert reviewer.post(url, data=form | {"evaluator.passage.history": "note:1"}).ok
    reply = api.result()
    assert (reply["status"], reply["score"], reply["feedback"]) == ("scored", 75, "Add a date.")
    assert reply["criteria"][0]["evidence"][0]["quote"] == "Three days."


def test_the_export_has_real_results_alone_and_no_formulas(site, reviewer):
    key = site.publish(NOTE)
    Api(site, key).submit({"note": "=SUM(A1) días"}, learner="@jo")
    Api(site, key).submit(test=True)
    Api(site, key).submit(final=False)
    trial = reviewer.open("visit-note").start()
    assert "test run" in trial.post(f"{trial.attempt}/writing", data={"note": "Mine."}).text
    sheet = reviewer.get(f"{reviewer.home}/class/results.csv").content.decode("utf-8-sig")
    (row,) = csv.DictReader(io.StringIO(sheet))
    assert (row["learner_id"], row["score"], row["field note"]) == (
        "'@jo",
        "100.0",
        "'=SUM(A1) días",
    )
    assert row["evaluator history evidence"] == "'=SUM(A1) días"
