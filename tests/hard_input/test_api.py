"""Schemathesis, given real keys and sessions so that its requests get past 404."""

import json
from collections import Counter
from uuid import uuid4

import requests
import schemathesis
from hypothesis import given
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from tests.support.junk import EFFORT, VALUES, cases
from tests.support.work import NOTE, Api

CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]


def statuses_of(operation, site, keys):
    api, statuses, kind = Api(site, keys["evaluators"]), Counter(), operation.path.split("/")[3]
    api.start() if kind == "scenarios" else api.submit(final=False)
    real = {"embed_key": keys[kind], "session_id": api.session}
    modes = schemathesis.GenerationMode

    @cases(10)
    @given(st.one_of(operation.as_strategy(generation_mode=m) for m in modes), st.integers(0, 9))
    def ask(case, luck):
        if luck < 9:
            case.path_parameters = {name: real[name] for name in case.path_parameters}
        if luck < 5 and operation.path.endswith("turns") and isinstance(case.body, dict):
            # The document cannot say that a turn does one thing, so few drawn bodies would.
            case.body = {"turn_id": uuid4().hex, "text": case.body.get("text") or "How are you?"}
        statuses[case.call_and_validate(checks=CHECKS).status_code] += 1

    ask()
    return statuses


def test_every_answer_is_as_the_openapi_document_says(site_on_each_database, crashes):
    site = site_on_each_database
    keys = {"evaluators": site.publish(NOTE), "scenarios": site.key("wrong-parcels")}
    schema = schemathesis.openapi.from_url(f"{site.url}/api/v1/openapi.json")
    for found in schema.get_all_operations():
        statuses = statuses_of(found.ok(), site, keys)
        print(found.ok().label, dict(statuses))
        assert set(statuses) - {404}
    assert crashes == {}


def test_junk_in_any_property_is_taken_or_refused(site_on_each_database, crashes):
    """Schemathesis sends no lone surrogate, and seldom a null in a body that is otherwise right."""
    site = site_on_each_database
    api = Api(site, site.publish(NOTE))
    for value in VALUES if EFFORT > 1 else ("a\0b", "\ud800", 10**30, float("nan")):
        session = str(uuid4())
        talk, work = f"{api.scenario}/sessions/{session}", f"{api.evaluator}/submit"
        sent = [
            *(("PUT", talk, {name: value}) for name in ("learner", "try_number")),
            ("PUT", talk, {}),
            ("POST", f"{talk}/turns", {"turn_id": value, "action": "hint"}),
            *(("POST", f"{talk}/turns", {"turn_id": n, n: value}) for n in ("text", "move")),
            ("POST", f"{talk}/turns", {"turn_id": "t", "action": value, "target": value}),
            ("POST", f"{talk}/turns", {"turn_id": "end", "action": "end"}),
            *(("POST", work, {"session_id": session, n: value}) for n in ("stage", "fields")),
            ("POST", work, {"session_id": session, "locale": value}),
            ("POST", work, {"session_id": session, "fields": {"note": value}, "final": True}),
        ]
        for method, url, body in sent:
            answer = requests.request(method, url, data=json.dumps(body))
            assert answer.ok or answer.json()["detail"]
    assert crashes == {}
