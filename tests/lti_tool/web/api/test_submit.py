from concurrent.futures import ThreadPoolExecutor

import pytest
import requests
from openapi_spec_validator import validate

from lti_tool.store.tables import Attempt, Delivery, Part, Spending
from lti_tool.web import rates
from tests.support.messages import Answer
from tests.support.work import NOTE, WRITTEN, Api


@pytest.fixture
def key(site):
    return site.publish(NOTE)


@pytest.fixture
def api(site, key):
    return Api(site, key)


def test_a_final_submission_is_scored_with_its_evidence(api):
    reply = api.submit().json()
    assert (reply["status"], reply["score"], reply["passed"]) == ("scored", 100, True)
    assert (reply["provisional"], reply["overall"], bool(reply["feedback"])) == (False, None, True)
    assert reply["criteria"][0] | {"title": None} == {
        "id": "history",
        "title": None,
        "role": "criterion",
        "status": "demonstrated",
        "rating": "met",
        "points": 3,
        "evidence": [
            {
                "source": "note",
                "quote": "Cough for three days.",
                "verified": True,
                "before": "",
                "after": "",
            }
        ],
        "issues": [],
    }


def test_stages_come_in_any_order_cost_nothing_and_the_latest_value_wins(api, messages):
    assert api.submit({"note": "Old"}, final=False).json()["status"] == "stored"
    api.submit({"aim": 42}, final=False, stage="before")
    api.submit({"note": WRITTEN}, final=False)
    assert messages.calls == []
    assert api.submit({}).json()["status"] == "scored"
    assert [turn["text"] for turn in messages.calls[0].document["turns"]] == ["42", WRITTEN]


def test_simultaneous_finals_make_one_run_and_later_ones_get_its_result(
    site_on_each_database, messages
):
    api = Api(site_on_each_database, site_on_each_database.publish(NOTE))
    messages.next("judge", Answer(delay=0.4))
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(lambda _: api.submit().json(), range(6)))
    assert replies == [api.submit({"note": "Something else"}).json()] * 6
    assert (replies[0]["status"], len(messages.calls)) == ("scored", 1)
    assert [part.work for part in site_on_each_database.rows(Part)] == [{"note": WRITTEN}]


@pytest.mark.parametrize(
    ("sent", "named"),
    [
        ({"fields": {"aim": "x" * 51}}, "(aim) has 51 characters"),
        ({"fields": {"Notes": "x"}}, "no field “Notes”"),
        ({"fields": {"note": " \n"}}, "fill in “Your note”"),
        ({"fields": {"note": None}}, "fields > note"),
        ({"stage": "during"}, "no stage “during”"),
        ({"session_id": "1"}, "session_id"),
        ({"finale": True}, "finale"),
    ],
    ids=range(7),
)
def test_bad_input_is_a_problem_document_that_names_the_cause(api, messages, sent, named):
    answer = api.submit(**sent)
    assert (answer.status_code, answer.headers["Content-Type"]) == (422, "application/problem+json")
    assert named in answer.json()["detail"]
    assert messages.calls == []


def test_the_fields_together_may_hold_32000_characters_across_requests(site):
    fields = [{"key": f"note{n or ''}", "max_length": 8000} for n in range(5)]
    api = Api(site, site.publish(NOTE | {"fields": fields}))
    assert api.submit({f"note{n}": "😀" * 8000 for n in range(1, 5)}, final=False).ok
    assert "32001 characters in all" in api.submit({"note": "x"}).json()["detail"]


def test_a_model_failure_keeps_the_text_and_is_no_result(site, api, messages):
    messages.next("judge", Answer(status=401))
    assert api.submit().status_code == 503
    assert api.result()["status"] == "stored"
    assert api.submit({}).json()["score"] == 100


def test_real_tokens_are_metered_and_a_spent_budget_refuses_and_keeps_the_text(
    site, key, api, messages
):
    messages.next("judge", Answer(envelope={"usage": {"input_tokens": 700, "output_tokens": 300}}))
    Api(site, key).submit()
    assert (
        site.tool.workspaces.change(site.workspace, monthly_tokens=1000).tokens_this_month == 1000
    )
    assert api.submit({"aim": "Listen"}, final=False).ok
    refused = api.submit()
    assert (refused.status_code, "budget" in refused.json()["detail"]) == (402, True)
    site.tool.workspaces.change(site.workspace, monthly_tokens=None)
    assert api.submit({}).json()["score"] == 100


def test_tokens_of_a_failed_run_are_metered_too(site, api, messages):
    messages.next("judge", *[Answer("{", stop_reason="max_tokens")] * 2)
    assert api.submit().status_code == 503
    assert site.rows(Spending)[0].input_tokens > 0


def test_keys_cannot_starve_graded_work(site, key, api, messages):
    messages.next("judge", Answer(envelope={"usage": {"input_tokens": 600, "output_tokens": 0}}))
    Api(site, key).submit()
    site.tool.workspaces.change(site.workspace, monthly_tokens=1000)
    assert api.submit().status_code == 402
    student = site.launch(activity="handover-note").start()
    assert student.post(f"{student.attempt}/writing", data={"note": "A leak."}).ok


def test_a_key_has_its_own_cap_and_can_be_switched_off_or_replaced(site, api):
    def change(**how):
        site.tool.library.change_key(site.workspace, "visit-note", **how)
        return api.submit().status_code

    assert [change(monthly_tokens=0), change(enabled=False), change(enabled=True, rotate=True)] == [
        402,
        403,
        404,
    ]


def test_a_key_opens_only_its_own_published_content(site, key):
    assert Api(site, site.key("wrong-parcels")).submit().status_code == 404
    assert Api(site, scenario_key=key).start().status_code == 404
    assert Api(site, "launch").submit().status_code == 404
    api = Api(site, key)
    api.submit()
    api.evaluator = api.evaluator.replace(key, site.key("handover-note"))
    assert api.result()["status"] == 404


def test_where_scores_are_forbidden_only_words_are_given_stored_or_reported(site, api):
    site.tool.workspaces.change(site.workspace, scores_allowed=False)
    reply = api.submit().json()
    assert (reply["status"], reply["score"], reply["passed"], reply["criteria"]) == (
        "scored",
        None,
        None,
        [],
    )
    assert reply["feedback"]
    student = site.launch().play(["Hello"])
    student.act(type="end")
    assert "%" not in student.debrief()
    assert "Begin with two questions" in student.debrief()
    assert {
        row.payload["verb"]["display"]["en"] for row in site.rows(Delivery, kind="statement")
    } == {
        "attempted",
        "completed",
        "evaluated",
    }


def test_a_key_alone_never_makes_a_grade_and_a_test_run_is_reported_nowhere(
    site, key, xapi_warnings
):
    Api(site, key).submit(test=True)
    assert site.rows(Delivery) == []
    (api := Api(site, key)).submit(learner="jo@example.org")
    assert {row.kind for row in site.rows(Delivery)} == {"statement"}
    statements = [row.payload for row in site.rows(Delivery)]
    assert xapi_warnings(statements) == []
    assert [secret for secret in (api.session, key, "jo@") if secret in str(statements)] == []


def test_any_page_may_call_unless_origins_are_listed(site, key):
    preflight = requests.options(f"{Api(site, key).evaluator}/submit", headers={"Origin": "null"})
    assert preflight.headers["Access-Control-Allow-Origin"] == "*"
    site.publish(NOTE | {"allowed_origins": ["https://LMS.example:443/"]})
    assert Api(site, key, Origin="https://lms.example").submit().ok
    refused = Api(site, key, Origin="https://other.example").submit()
    assert (refused.status_code, refused.headers["Access-Control-Allow-Origin"]) == (403, "*")


def test_the_description_holds_no_guidance_or_rubric(site):
    described = requests.get(Api(site, site.key("handover-note")).evaluator).json()
    assert described["stages"] == ["planning", "final"]
    assert set(described) == {"id", "title", "stages", "fields"}
    assert set(described["fields"][0]) == {
        "key",
        "label",
        "required",
        "max_length",
        "variable",
        "stage",
    }


def test_one_session_is_limited_and_a_class_behind_one_address_is_not(site, key, api):
    client, path = site.flask.test_client(), f"/api/v1/evaluators/{key}"
    asked = [
        client.get(f"{path}/sessions/{api.session}") for _ in range(rates.ONE_PERSON.requests + 1)
    ]
    assert (asked[-2].status_code, asked[-1].status_code) == (404, 429)
    assert int(asked[-1].headers["Retry-After"]) > 0
    for _ in range(300):
        body = {"session_id": Api(site, key, key).session, "fields": {"aim": "x"}}
        assert client.post(f"{path}/submit", json=body).status_code == 200
    assert len(site.rows(Attempt)) == 300


def test_the_openapi_document_is_valid_and_lists_every_route(site):
    document = requests.get(f"{site.url}/api/v1/openapi.json").json()
    validate(document)
    listed = {
        f"api.{op['operationId']}" for ops in document["paths"].values() for op in ops.values()
    }
    assert listed | {"api.openapi"} == {
        name for name in site.flask.view_functions if name.startswith("api.")
    }
