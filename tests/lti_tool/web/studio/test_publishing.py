import html
import json
import re
import subprocess

import pytest
import requests

from engine import files
from lti_tool.authoring.exchange import incoming
from lti_tool.store.tables import Attempt, Content, Version
from tests.support import simulation, station, trees
from tests.support.cases import case, strong
from tests.support.exchange import CANVAS
from tests.support.site import text_of
from tests.support.studio import Designer
from tests.support.work import NOTE, PAIR, Api

TALK = files.dump(case()) | {"id": "talk", "variants": []}
MINE = PAIR | {"scenario": "talk"}
NASTY = """It's "$(echo 1)" `echo 2` \\ </pre><script>alert(1)</script> é"""


@pytest.fixture
def designer(site):
    return Designer(site)


def page(designer, slug):
    return designer.get(f"/content/{slug}/publish")


def publish(designer, slug, revision=None):
    data = {"revision": revision or designer.draft(slug).revision}
    return designer.post(f"/content/{slug}/publish", data=data)


def published(designer, *documents):
    for document in documents:
        designer.create(document)
    response = publish(designer, documents[-1]["id"])
    assert "Version 1 is published" in response.text
    return response


def edit(designer, slug, **changes):
    draft = designer.draft(slug)
    designer.site.tool.drafts.save(designer.person, slug, draft.document | changes, draft.revision)


def copied(response, name):
    return html.unescape(re.search(rf'<pre id="{name}"[^>]*>(.*?)</pre>', response.text, re.S)[1])


def can_publish(response):
    return ">Publish</button>" in response.text


def run(script):
    """The answer to each of the script's commands."""
    outputs = (
        subprocess.run(["sh", "-c", command], capture_output=True, check=True).stdout
        for command in script.split("\n\n")
    )
    return [json.loads(output) for output in outputs]


def test_a_draft_with_faults_is_blocked_and_each_fault_links_to_the_editor(designer):
    designer.create(NOTE | {"criteria": [{"id": "plan"}]})
    shown = page(designer, "visit-note")
    assert not can_publish(shown)
    assert re.search(r'design[^"]*criteria\.0', shown.text)
    assert "This is needed." in shown.text
    assert publish(designer, "visit-note").status_code == 422
    assert designer.draft("visit-note").row.status == "draft"


def test_a_failing_rule_check_blocks_publishing_and_is_shown(designer):
    designer.create(NOTE | {"guidance": "Three days", "instructions": "Say three days."})
    shown = page(designer, "visit-note")
    assert (can_publish(shown), "Three days" in shown.text) == (False, True)
    assert publish(designer, "visit-note").status_code == 422
    assert designer.draft("visit-note").row.status == "draft"


def test_the_key_is_shown_only_once_it_is_published(site, designer):
    designer.create(NOTE)
    assert site.key("visit-note") not in page(designer, "visit-note").text
    assert copied(publish(designer, "visit-note"), "embed-key") == site.key("visit-note")


def test_an_edit_made_since_the_page_was_opened_is_not_published_unseen(designer):
    designer.create(NOTE)
    seen = designer.draft("visit-note").revision
    edit(designer, "visit-note", title="Another")
    assert publish(designer, "visit-note", seen).status_code == 409


def test_snippets_follow_the_published_version_and_the_page_says_what_changed(designer):
    published(designer, NOTE)
    edit(designer, "visit-note", fields=[*NOTE["fields"], {"key": "novel"}])
    shown = page(designer, "visit-note")
    assert "1 change since the published version" in shown.text
    assert "novel" not in copied(shown, "agent-prompt") + copied(shown, "api-example")
    assert "novel" in copied(publish(designer, "visit-note"), "agent-prompt")


def test_an_activity_says_which_parts_go_with_it_and_which_hold_it_up(site, designer):
    designer.create(TALK)
    designer.create(NOTE | {"criteria": []})
    designer.create(MINE)
    shown = page(designer, "pair")
    assert not can_publish(shown)
    assert "Visit note : Not ready" in text_of(shown)
    edit(designer, "visit-note", criteria=NOTE["criteria"])
    assert text_of(page(designer, "pair")).count("It will be published with this activity") == 2
    publish(designer, "pair")
    assert "This key begins the activity" in page(designer, "visit-note").text
    edit(designer, "visit-note", title="Newer")
    assert "It has newer edits" in page(designer, "pair").text


def test_an_activity_cannot_take_a_part_that_is_someone_elses(site, designer):
    published(Designer(site), NOTE | {"title": "Their title"})
    designer.create(PAIR)
    shown = page(designer, "pair")
    assert (can_publish(shown), "Their title" in shown.text) == (False, False)
    assert "ask its owner to share it" in shown.text


def test_the_key_can_be_capped_switched_off_and_replaced(site, designer):
    published(designer, NOTE)
    old = site.key("visit-note")

    def change(**data):
        return designer.post("/content/visit-note/publish/key", data=data)

    assert change(monthly_tokens=-1).status_code == 422
    change(monthly_tokens=0)
    assert Api(site, old).submit().status_code == 402
    change(monthly_tokens=10**6, enabled=0)
    assert Api(site, old).submit().status_code == 403
    new = copied(change(enabled=1, rotate=1), "embed-key")
    assert [Api(site, key).submit().status_code for key in (old, new)] == [404, 200]


def test_a_hosted_form_that_is_off_can_be_turned_on_and_no_other_edit_goes_with_it(site, designer):
    def turn_on(slug):
        designer.post(f"/content/{slug}/publish/form", data={"evaluator": slug})
        return requests.get(f"{site.url}/e/{site.key(slug)}").status_code

    for slug in ("plain", "edited"):
        shown = published(designer, NOTE | {"id": slug, "hosted_form": False})
        assert ("is off" in shown.text, 'id="hosted-link"' in shown.text) == (True, False)
    edit(designer, "edited", title="Half done")
    assert (turn_on("plain"), turn_on("edited")) == (200, 403)
    assert designer.draft("edited").content.hosted_form


def test_someone_elses_form_cannot_be_turned_on(site, designer):
    published(Designer(site), NOTE | {"id": "theirs", "hosted_form": False})
    published(designer, NOTE)
    refused = designer.post("/content/visit-note/publish/form", data={"evaluator": "theirs"})
    assert refused.status_code == 404


def test_a_sign_off_is_of_the_version_that_was_shown(site, designer):
    def sign(number):
        return designer.post("/content/ward/publish/sign-off", data={"version": number})

    shown = published(designer, files.dump(station.station()) | {"id": "ward"})
    assert "Sign it off in my name" in shown.text
    edit(designer, "ward", title="Ward round")
    publish(designer, "ward")
    assert sign(1).status_code == 409
    assert f"Signed off {designer.email}" in text_of(sign(2))
    versions = site.rows(Version, content_id=site.rows(Content, slug="ward")[0].id)
    assert [each.signed_off_by for each in versions] == [None, designer.email]


def test_the_api_example_runs_in_a_shell_and_the_designers_words_stay_text(
    site, designer, messages
):
    fields = [NOTE["fields"][0] | {"max_length": 5}, NOTE["fields"][1] | {"label": NASTY}]
    shown = published(designer, NOTE | {"title": NASTY, "fields": fields})
    assert "<script>alert" not in shown.text
    (answer,) = run(copied(shown, "api-example"))
    assert answer["status"] == "scored"
    assert messages.made("judge")[0].document["turns"][1]["text"].endswith(NASTY)
    assert [attempt.is_trial for attempt in site.rows(Attempt)] == [True]


@pytest.mark.parametrize("slug", ["wrong-parcels", "stomach-pain", "open-day", trees.TREE])
def test_the_api_example_holds_a_conversation_in_every_format(designer, messages, slug):
    station.teach(messages)
    simulation.teach(messages)
    messages.teach("tree", "move", trees.by_examples)
    begun, turn = run(copied(page(designer, slug), "api-example"))
    assert (begun["title"], bool(turn["reply"])) == (case(slug).title, True)


def test_the_agents_prompt_names_only_addresses_and_keys_that_exist(site, designer):
    shown = published(designer, TALK, NOTE, MINE)
    prompt, api = copied(shown, "agent-prompt"), Api(site, *[site.key("pair")] * 2)
    assert run(copied(shown, "api-example"))[-1]["status"] == "waiting"
    answers = [api.start().json(), api.talk(strong()), api.submit().json()]
    answers += [api.turn("late", text="More").json(), {"max_length": 0}]
    assert set(re.findall(r"`(\w+)`", prompt)) <= set(re.findall(r'"(\w+)":', json.dumps(answers)))
    calls = re.findall(r"(GET|PUT|POST) (http\S+(?: id>\S*)?)", prompt)
    assert len(calls) == 4
    for method, url in calls:
        body = {"turn_id": 0, "text": "Again"} if url.endswith("turns") else {}
        body |= {"session_id": api.session} if url.endswith("submit") else {}
        assert requests.request(method, url.replace("<session id>", api.session), json=body).ok


def test_an_imported_rubric_is_ready_for_storyline_as_it_is(designer):
    (document,) = incoming.from_file("rubric.csv", CANVAS.encode()).as_new()
    shown = published(designer, document | {"id": "reply"})
    assert "<code>StudentWork</code>" in shown.text
    assert "A course cannot send" not in shown.text


def test_no_snippet_holds_guidance_a_rubric_or_a_hidden_fact(designer):
    fields = [field | {"guidance": "Secret for a field"} for field in NOTE["fields"]]
    shown = published(designer, TALK, NOTE | {"guidance": "Secret for all", "fields": fields}, MINE)
    secrets = ["Secret for", *(each["description"] for each in NOTE["criteria"])]
    secrets += [text for fact in case().facts for text in (fact.text, fact.say)]
    assert [each for each in secrets if each in html.unescape(shown.text)] == []
    assert '"max_length": 8000' in copied(shown, "agent-prompt")


def test_the_cost_is_called_an_estimate_and_is_nothing_with_no_key(site, designer, monkeypatch):
    assert re.search(r"Estimate: \S*\$0\.\d\d an attempt", page(designer, "wrong-parcels").text)
    keyless = site.settings.model_copy(update={"anthropic_api_key": None})
    monkeypatch.setattr(site.tool, "settings", keyless)
    assert "Nothing, on this server." in page(designer, "wrong-parcels").text


def test_publishing_again_changes_no_conversation_under_way(site, designer):
    published(designer, TALK)
    early = Api(site, scenario_key=site.key("talk"))
    early.talk(strong()[:1])
    edit(designer, "talk", opening="A new first line.", pass_threshold=55, max_turns=13)
    assert "Version 2" in publish(designer, "talk").text
    resumed, late = early.start().json(), Api(site, scenario_key=site.key("talk")).start().json()
    assert (resumed["lines"][0]["text"], resumed["max_turns"]) == (case().opening, 12)
    assert (late["lines"][0]["text"], late["max_turns"]) == ("A new first line.", 13)
    assert early.talk(strong())["result"]["score"] == 100
    assert site.rows(Attempt)[0].pass_mark == case().pass_threshold


def test_publishing_again_changes_no_written_work_under_way(site, designer):
    published(designer, NOTE)
    early, late = (Api(site, site.key("visit-note")) for _ in range(2))
    early.submit({"aim": "To listen"}, final=False)
    criteria = [{"id": "novel", "description": "Is new."}]
    edit(designer, "visit-note", fields=[{"key": "other"}], criteria=criteria, deductions=[])
    publish(designer, "visit-note")
    rated = [
        api.submit({key: "Some words"}).json() for api, key in [(early, "note"), (late, "other")]
    ]
    assert [[c["id"] for c in each["criteria"]][:2] for each in rated] == [
        ["history", "plan"],
        ["novel"],
    ]


def test_publishing_again_changes_no_activity_under_way_nor_a_part_that_it_has_not_reached(
    site, designer, messages
):
    published(designer, TALK, NOTE, MINE)
    early, late = (Api(site, *[site.key("pair")] * 2) for _ in range(2))
    early.talk(strong()[:1])
    edit(designer, "pair", weights={"scenario": 1, "evaluator": 1})
    edit(designer, "visit-note", criteria=NOTE["criteria"][:1])
    assert all(publish(designer, slug).ok for slug in ("pair", "visit-note"))
    messages.unmet.add("history")
    for api in (early, late):
        api.talk(strong())
    assert [api.submit().json()["overall"]["score"] for api in (early, late)] == [81.25, 50]
