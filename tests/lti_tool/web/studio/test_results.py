import csv
import io

import pytest

from engine import files
from lti_tool.store.tables import Attempt
from tests.support.cases import case, strong
from tests.support.site import Learner, text_of
from tests.support.studio import Designer
from tests.support.work import NOTE, PAIR, WRITTEN, Api

TALK = files.dump(case()) | {"id": "talk", "variants": []}


@pytest.fixture
def site(site_on_each_database):
    return site_on_each_database


def published(designer, *documents):
    for document in documents:
        designer.create(document)
        designer.site.tool.drafts.publish(designer.person, document["id"], 1)
    return designer


def share(owner, slug, *people):
    owner.site.tool.shelf.share(owner.person, slug, [each.person.id.hex for each in people], False)


def exported(designer, slug):
    sheet = designer.get(f"/content/{slug}/results/results.csv").content.decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(sheet)))


def test_real_submissions_are_listed_opened_and_exported_and_test_runs_are_not(site):
    designer = published(Designer(site), NOTE)
    for learner, test in [("ada", False), ("tester", True), ("bo", False)]:
        Api(site, site.key("visit-note")).submit(learner=learner, test=test)
    real, trial, _ = (f"/content/visit-note/results/{each.id}" for each in site.rows(Attempt))
    listed = text_of(designer.get("/content/visit-note/results"))
    assert (listed.index(" bo ") < listed.index(" ada "), "tester" in listed) == (True, False)
    opened = text_of(designer.get(real))
    assert all(each in opened for each in ("Says how long.", "Cough for three days.", "Monday"))
    assert designer.get(trial).status_code == 404
    rows = exported(designer, "visit-note")
    assert [(row["learner_id"], row["field note"]) for row in rows] == [
        ("ada", WRITTEN),
        ("bo", WRITTEN),
    ]


def test_work_launched_from_an_lms_is_only_counted(site):
    student, designer = site.launch().play(strong()), Designer(site)
    listed = text_of(designer.get("/content/wrong-parcels/results"))
    assert ("1 link · 1 attempt" in listed, "Student One" in listed) == (True, False)
    address = f"/content/wrong-parcels/results/{student.attempt_id}"
    assert [designer.get(address).status_code, designer.post(f"{address}/review").status_code] == [
        404,
        404,
    ]
    assert exported(designer, "wrong-parcels") == []


def test_a_review_stops_working_once_the_content_is_no_longer_shared(site):
    owner, colleague = published(Designer(site), NOTE), Designer(site)
    share(owner, "visit-note", colleague)
    Api(site, site.key("visit-note")).submit()
    (attempt,) = site.rows(Attempt)
    colleague.land(colleague.post(f"/content/visit-note/results/{attempt.id}/review"))
    assert "Confirm this result" in colleague.page.text
    assert "/studio/content/visit-note/results" in colleague.get(f"{colleague.home}/class/").text
    assert Learner().get(colleague.page.url).status_code == 401
    share(owner, "visit-note")
    refused = [
        *(
            colleague.get(f"{colleague.home}/{path}")
            for path in ("", "class/", "class/results.csv")
        ),
        colleague.review(attempt.id),
        colleague.review(attempt.id, "/void", reason="No"),
    ]
    assert {each.status_code for each in refused} == {404}


def test_a_reviewers_visit_stops_when_they_become_a_designer(site):
    published(Designer(site), NOTE)
    reviewer = Designer(site, "reviewer")
    token = {"csrf_token": reviewer.headers["X-CSRFToken"]}
    reviewer.land(reviewer.post(f"{site.settings.base_url}/staff/results/visit-note", data=token))
    assert reviewer.get(f"{reviewer.home}/class/").ok
    site.tool.accounts.invite(site.workspace, reviewer.email, "designer")
    assert reviewer.get(f"{reviewer.home}/class/").status_code == 404


def test_an_attempt_is_shown_only_to_someone_who_may_open_all_that_it_includes(site):
    talker, writer = published(Designer(site), TALK), published(Designer(site), NOTE)
    share(talker, "talk", writer)
    published(writer, PAIR | {"scenario": "talk"})
    api = Api(site, *[site.key("pair")] * 2)
    api.talk(strong())
    api.submit()
    (attempt,) = site.rows(Attempt)

    def sees(designer, slug):
        results = f"/content/{slug}/results"
        designer.land(designer.post(f"{results}/review"))
        return {
            str(attempt.id) in designer.get(results).text,
            "not shared with you" not in designer.get(results).text,
            "Scores of final" in designer.get(results).text,
            designer.get(f"{results}/{attempt.id}").ok,
            bool(exported(designer, slug)),
            designer.review(attempt.id).ok,
            "The wrong parcels"
            in designer.get(f"{designer.home}/class/statements").text.partition("<details")[2],
        }

    assert sees(writer, "pair") == sees(writer, "visit-note") == {True}
    assert sees(talker, "talk") == {False}
    share(talker, "talk")
    assert sees(writer, "pair") == sees(writer, "visit-note") == {False}
    assert sees(Designer(site, "admin"), "talk") == {True}
