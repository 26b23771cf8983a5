"""An iframe and calls to the API. A designer's words are escaped for the language they land in."""

import html
import json
import shlex
from uuid import UUID

from evaluators.schema import Evaluator
from lti_tool.authoring.integration.offer import Offer


def iframe(offer: Offer) -> str:
    return (
        f'<iframe src="{offer.hosted_url}" title="{html.escape(offer.content.title)}"\n'
        '  width="100%" height="720" allow="microphone; autoplay"></iframe>'
    )


def api_example(offer: Offer, session_id: UUID) -> str:
    """A test run, so that trying it leaves no result behind."""
    calls = []
    if offer.scenario:
        session = f"{offer.endpoint('scenario')}/sessions/{session_id}"
        calls.append(_curl("PUT", session, {"test": True}))
        # Where only options can be picked, their ids are not known until the session has begun.
        if getattr(offer.scenario, "typing", True):
            turn = {"turn_id": "1", "text": "Hello. Thank you for making the time."}
            calls.append(_curl("POST", f"{session}/turns", turn))
    if offer.evaluator:
        work = {"fields": _sample_work(offer.evaluator), "final": True, "test": True}
        body = {"session_id": str(session_id), **work}
        calls.append(_curl("POST", f"{offer.endpoint('evaluator')}/submit", body))
    return "\n\n".join(calls)


def _sample_work(evaluator: Evaluator) -> dict[str, str]:
    return {each.key: f"Answer to: {each.name}"[: each.max_length] for each in evaluator.fields}


def _curl(method: str, url: str, body: object) -> str:
    data = shlex.quote(json.dumps(body, indent=2))
    return (
        f"curl -X {method} {shlex.quote(url)} \\\n"
        f"  -H 'Content-Type: application/json' \\\n  -d {data}"
    )
