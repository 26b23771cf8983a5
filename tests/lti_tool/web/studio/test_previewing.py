import re
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import update

from engine import files
from lti_tool.services import budget
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery, Version, Visit, Workspace
from tests.support.cases import case, strong
from tests.support.messages import Answer
from tests.support.serving import eventually
from tests.support.site import Site, text_of
from tests.support.studio import Designer

LINES = strong("wrong-parcels")
SECRET = case("wrong-parcels").fact["cause"].text[:40]


def copy_of(example, **changes):
    return files.dump(case(example)) | {"id": f"my-{example}"} | changes


class Author(Designer):
    def preview(self, slug):
        self.url = f"/content/{slug}/test"
        self.bench = self.get(self.url)
        way_in = re.search(r'<iframe id="preview" src="([^"]+)"', self.bench.text)[1]
        self.headers["Referer"] = self.bench.url
        self.land(self.get(self.site.settings.base_url + way_in))
        if "/attempts/" in way_in:
            self.attempt = self.site.settings.base_url + way_in
        return self

    def trying(self, example="wrong-parcels", **changes):
        self.create(copy_of(example, **changes))
        return self.preview(f"my-{example}")

    def edit(self, slug, **changes):
        draft = self.draft(slug)
        self.site.tool.drafts.save(self.person, slug, draft.document | changes, draft.revision)

    def inspect(self, after=0):
        asked = {"attempt": self.attempt_id, "after": after}
        return self.get(f"{self.url}/inspector", params=asked).json()

    def suggest(self, part="scenario"):
        wanted, headers = {"attempt": self.attempt_id, "part": part}, {"Accept": "application/json"}
        return self.post(f"{self.url}/suggestion", data=wanted, headers=headers)


def snapshots(site):
    return [each for each in site.rows(Version) if each.number < 0]


@pytest.fixture
def keyless(tmp_path):
    with Site(data_dir=tmp_path / "keyless") as site:
        yield site


@pytest.mark.parametrize("example", ["wrong-parcels", "not-presenting", "stomach-pain", "open-day"])
def test_a_draft_that_was_never_published_can_be_played(site, example):
    author = Author(site).trying(example, title="Only a draft")
    assert "Only a draft" in text_of(author.page)
    assert author.start().page.url.endswith("/conversation")


def test_a_finished_preview_is_nobodys_result(tmp_path, with_claude):
    lrs = {"lrs_url": "http://127.0.0.1:9/xapi", "lrs_username": "a", "lrs_password": "b"}
    with Site(data_dir=tmp_path, **with_claude, **lrs) as site:
        author = Author(site, "admin").preview("wrong-parcels").play(LINES)
        assert "This is a test run" in author.debrief()
        assert site.rows(Delivery) == []
        reviewing = site.running.visits.reviewing(site.workspace, "wrong-parcels", author.person.id)
        assert site.running.attempts.standing(reviewing).attempts == []
        assert author.post(f"{author.attempt}/review-link").status_code == 404
        assert author.get(f"{author.home}/class/").status_code == 404
        assert [each.is_trial for each in site.rows(Attempt)] == [True]


def test_students_go_on_meeting_the_published_version(site):
    author = Author(site, "admin")
    author.edit("wrong-parcels", title="Half-baked")
    assert "Half-baked" in text_of(author.preview("wrong-parcels").page)
    assert "Half-baked" not in text_of(site.launch().page)


def test_a_chat_is_kept_until_its_author_starts_again(site_on_each_database):
    author = Author(site := site_on_each_database).trying().play(LINES[:1])
    assert not author.inspect()["changed"]
    author.edit("my-wrong-parcels", title="Second thoughts")
    assert LINES[0] in str(
        author.preview("my-wrong-parcels").get(f"{author.attempt}/screen").json()
    )
    assert author.inspect()["changed"]
    author.post(f"{author.url}/restart")
    assert "Second thoughts" in text_of(author.preview("my-wrong-parcels").page)
    assert site.rows(Attempt) == []
    assert len(snapshots(site)) == 1


def test_a_preview_in_which_nothing_was_said_follows_the_draft(site):
    author = Author(site).trying().start()
    author.edit("my-wrong-parcels", title="Second thoughts")
    assert "Second thoughts" in text_of(author.preview("my-wrong-parcels").page)


def test_starting_again_waits_for_a_model_that_is_at_work(site, messages):
    author = Author(site).trying().start()
    messages.next("reader", Answer(delay=1))
    with ThreadPoolExecutor() as pool:
        said = pool.submit(author.say, LINES[0])
        eventually(lambda: messages.made("reader"))
        assert author.post(f"{author.url}/restart").status_code == 409
        assert said.result().ok


def test_two_authors_previews_of_one_draft_are_apart(site):
    first = Author(site, "admin").preview("wrong-parcels").play(LINES[:1])
    second = Author(site, "admin").preview("wrong-parcels").start()
    assert second.get(first.attempt).status_code == 401
    assert second.get(f"{second.home}/attempts/{first.attempt_id}").status_code == 404
    second.post(f"{second.url}/restart")
    assert first.say(LINES[1]).json()["turns_used"] == 2


def test_the_hourly_chore_deletes_expired_previews_and_their_snapshots(site_on_each_database):
    site = site_on_each_database
    old, recent = Author(site).trying().play(LINES[:1]), Author(site).trying("not-presenting")
    site.launch().play(LINES[:1])
    with site.tool.database.writing() as db:
        theirs = update(Visit).filter_by(person_id=old.person.id)
        db.execute(theirs.values(expires_at=now() - timedelta(seconds=1)))
    for chore in site.running.worker.chores:
        chore()
    assert [each.is_trial for each in site.rows(Attempt)] == [False]
    assert len(snapshots(site)) == 1
    assert recent.start().page.ok


def test_a_preview_ends_when_its_author_loses_access_or_signs_out(site):
    owner, guest = Author(site).trying().start(), Author(site)
    site.tool.shelf.share(owner.person, "my-wrong-parcels", [], everyone=True)
    guest.preview("my-wrong-parcels").play(LINES[:1])
    site.tool.shelf.share(owner.person, "my-wrong-parcels", [], everyone=False)
    assert guest.say(LINES[1]).status_code == 401
    assert owner.say(LINES[0]).ok
    owner.cookies.clear()
    assert owner.say(LINES[1]).status_code == 401


def test_an_invalid_draft_shows_its_faults_with_links_to_the_editor(site):
    author = Author(site)
    page = author.get(author.create(copy_of("wrong-parcels", opening="")) + "/test")
    assert "Opening line : This is needed." in text_of(page)
    assert "design?at=opening" in page.text
    assert snapshots(site) == []


def test_the_inspector_gives_new_turns_and_the_learners_pages_give_no_secret(site):
    author = Author(site).trying().play(LINES[:2])
    found = author.inspect(after=1)
    assert (found["count"], found["steps"].count("<details")) == (2, 1)
    assert SECRET in found["steps"]
    assert "design?at=facts.2" in found["steps"]
    assert SECRET not in author.get(f"{author.attempt}/conversation").text


def test_a_draft_that_fails_a_rule_check_can_be_tried_and_the_failure_is_shown(site):
    author = Author(site).trying("handover-note", guidance="Say 314.", summary="Say 314.")
    assert "Fails" in author.get(f"{author.url}/checks").json()["checks"]


def activity(scenario, evaluator="my-handover-note"):
    parts = {"scenario": scenario, "evaluator": evaluator}
    return {"kind": "activity", "id": "both", "title": "Both"} | parts


def test_an_activity_is_previewed_with_the_drafts_of_its_parts(site):
    author = Author(site)
    author.create(copy_of("handover-note", title="Unpublished note"))
    author.create(copy_of("wrong-parcels"))
    author.create(activity("my-wrong-parcels"))
    assert "Unpublished note" in text_of(author.preview("both").play(LINES[:1]).page)
    assert author.inspect()["count"] == 1
    author.edit("my-handover-note", title="")
    assert author.inspect()["changed"]
    assert "my-handover-note/design?at=title" in author.get(author.url).text


def test_someone_elses_part_is_played_as_published_and_stays_closed(keyless):
    owner, author = Author(keyless), Author(keyless)
    keyless.tool.drafts.publish(
        owner.person, "my-wrong-parcels", owner.trying().draft("my-wrong-parcels").revision
    )
    owner.edit("my-wrong-parcels", title="Private edits")
    author.create(activity("my-wrong-parcels", None))
    author.preview("both").play(LINES[:1])
    assert "Private edits" not in author.page.text
    assert author.inspect()["count"] == 0
    assert author.suggest().status_code == 409
    assert "my-wrong-parcels" not in author.get(f"{author.url}/checks").text


@pytest.mark.parametrize("name", ["nothing", "handover-note"])
def test_a_part_that_cannot_be_used_is_a_fault(site, name):
    author = Author(site)
    page = author.get(author.create(activity(name, None)) + "/test")
    assert f"“{name}” cannot be used here" in text_of(page)


@pytest.mark.parametrize("example", ["wrong-parcels", "not-presenting"])
def test_with_no_key_the_examples_suggested_lead_to_full_marks(keyless, example):
    author = Author(keyless).trying(example).start()
    while not author.say(author.suggest().json()["text"]).json()["ended"]:
        pass
    assert keyless.rows(Attempt)[0].score == 100


def test_with_no_key_a_simulation_says_what_it_needs(keyless):
    assert "needs an AI model" in text_of(Author(keyless).trying("open-day").bench)


def test_with_no_key_a_form_is_filled_from_the_rubrics_examples(keyless):
    author = Author(keyless).trying("handover-note", hosted_form=False)
    fields = author.suggest("evaluator").json()["fields"]
    assert "plumber" in fields["note"]
    assert "useless" not in fields["note"]
    assert "test run" in text_of(author.post(f"{author.attempt}/writing", data=fields))


def test_a_models_suggestion_is_charged_and_stops_with_the_budget(site, messages):
    messages.teach("suggest", "suggestion", lambda call: {"suggestion": "How so?"})
    author = Author(site).trying().start()
    assert author.suggest().json() == {"text": "How so?"}
    assert SECRET not in str(messages.made("suggest")[0].body)
    with site.tool.database.writing() as db:
        spent = budget.spent(db, site.workspace)[budget.SIGNED_IN]
        db.get_one(Workspace, site.workspace).monthly_tokens = spent
    assert author.suggest().status_code == 402
    assert len(messages.made("suggest")) == 1


def test_a_models_suggestion_for_a_form_fits_its_fields(site, messages):
    work = {"priority": "x" * 500, "note": "A leak.", "other": "?"}
    messages.teach("suggest", "work", lambda call: {"work": work})
    found = Author(site).trying("handover-note").suggest("evaluator").json()
    assert found == {"fields": {"priority": "x" * 400, "note": "A leak."}}
