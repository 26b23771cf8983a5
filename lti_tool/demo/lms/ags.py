"""Assignment and Grade Services: line items, scores and results."""

import json
from datetime import UTC, datetime
from typing import Any

from flask import Blueprint, Response, abort, jsonify, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from lti_tool.demo.lms.course import MAXIMUM_GRADE, STUDENTS, Link, Person
from lti_tool.demo.lms.moodle_scores import ScoreRefused, record_score
from lti_tool.demo.lms.site import site
from lti_tool.demo.lms.tokens import POST_SCORES, READ_LINE_ITEMS, READ_RESULTS

SCORE = "application/vnd.ims.lis.v1.score+json"
LINE_ITEM = "application/vnd.ims.lis.v2.lineitem+json"
LINE_ITEMS = "application/vnd.ims.lis.v2.lineitemcontainer+json"
RESULTS = "application/vnd.ims.lis.v2.resultcontainer+json"

ags = Blueprint("ags", __name__, url_prefix="/lti/lineitems")


def service_url(endpoint: str, **values: str) -> str:
    # Moodle's addresses end in a query, so a tool cannot simply append "/scores".
    return site().url_for(endpoint, type_id=1, **values)


def line_item_url(link: Link) -> str:
    return service_url("ags.line_item", link_id=link.id)


@ags.get("")
def line_items() -> Response:
    _require(READ_LINE_ITEMS)
    wanted = request.args.get("resource_link_id")
    items = [_line_item(link) for link in site().columns.values() if wanted in (None, link.id)]
    return Response(json.dumps(items), mimetype=LINE_ITEMS)


@ags.get("/<link_id>/lineitem")
def line_item(link_id: str) -> Response:
    _require(READ_LINE_ITEMS)
    return Response(json.dumps(_line_item(site().column(link_id))), mimetype=LINE_ITEM)


@ags.post("/<link_id>/lineitem/scores")
def scores(link_id: str) -> Response:
    if request.mimetype != SCORE:
        abort(400, f"A score must be sent as {SCORE}.")
    _require(POST_SCORES)
    record_score(site().gradebook, site().column(link_id).id, request.get_data())
    return Response()


@ags.get("/<link_id>/lineitem/results")
def results(link_id: str) -> Response:
    _require(READ_RESULTS)
    link = site().column(link_id)
    wanted = request.args.get("user_id")
    found = (_result(student, link) for student in STUDENTS if wanted in (None, student.id))
    return Response(json.dumps([result for result in found if result]), mimetype=RESULTS)


@ags.errorhandler(ScoreRefused)
def score_refused(refusal: ScoreRefused) -> Response:
    # Moodle explains itself only in the reason phrase.
    return Response("[]", status=f"{refusal.status.value} {refusal}", mimetype="application/json")


@ags.errorhandler(HTTPException)
def request_refused(error: HTTPException) -> ResponseReturnValue:
    return jsonify(status=error.code, reason=error.description), error.code or 500


def _require(scope: str) -> None:
    bearer = request.authorization
    if not (bearer and bearer.type == "bearer" and site().tokens.allows(bearer.token or "", scope)):
        abort(401, "Unauthorized")


def _line_item(link: Link) -> dict[str, Any]:
    return {
        "id": line_item_url(link),
        "label": link.title,
        "scoreMaximum": MAXIMUM_GRADE,
        "resourceLinkId": link.id,
    }


def _result(student: Person, link: Link) -> dict[str, Any] | None:
    cell = site().gradebook.cell(student.id, link.id)
    if cell.grade is None or cell.written_at is None:
        return None
    result = {
        "id": service_url("ags.results", link_id=link.id, user_id=student.id),
        "userId": student.id,
        "resultScore": cell.grade,
        "resultMaximum": MAXIMUM_GRADE,
        "scoreOf": line_item_url(link),
        "timestamp": datetime.fromtimestamp(cell.written_at, UTC).isoformat(),
    }
    return result | {"comment": cell.comment} if cell.comment else result
