"""Assignment and Grade Services: line items, scores and results."""

from typing import Any

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from lti_tool.demo.lms.course import Column
from lti_tool.demo.lms.gradebook import Result
from lti_tool.demo.lms.messages import LineItem, first_fault
from lti_tool.demo.lms.roster import Person
from lti_tool.demo.lms.services import answer, page_of, refused, require, service_url
from lti_tool.demo.lms.site import site
from lti_tool.demo.lms.tokens import MANAGE_LINE_ITEMS, POST_SCORES, READ_LINE_ITEMS, READ_RESULTS

LINE_ITEM = "application/vnd.ims.lis.v2.lineitem+json"
LINE_ITEMS = "application/vnd.ims.lis.v2.lineitemcontainer+json"
RESULTS = "application/vnd.ims.lis.v2.resultcontainer+json"

FILTERS = {"resource_link_id": "resourceLinkId", "resource_id": "resourceId", "tag": "tag"}

ags = Blueprint("ags", __name__, url_prefix="/lti/lineitems")
ags.register_error_handler(HTTPException, refused)


def line_item_url(column: Column) -> str:
    return service_url("ags.line_item", column_id=column.id)


@ags.get("")
def line_items() -> Response:
    require(READ_LINE_ITEMS, MANAGE_LINE_ITEMS)
    wanted = {field: request.args[name] for name, field in FILTERS.items() if name in request.args}
    items = map(_line_item, site().course.columns.values())
    found = [item for item in items if wanted.items() <= item.items()]
    page, headers = page_of(found, site().mode.grades_page_size)
    return answer(page, LINE_ITEMS, headers)


@ags.post("")
def create_line_item() -> ResponseReturnValue:
    """Neither LMS looks for one like it first, so a repeated request makes a second column."""
    require(MANAGE_LINE_ITEMS)
    if request.mimetype != LINE_ITEM:
        abort(400, f"A line item must be sent as {LINE_ITEM}.")
    try:
        item = LineItem.model_validate_json(request.get_data())
    except ValidationError as error:
        abort(400, first_fault(error))
    if not item.label or item.score_maximum is None or item.score_maximum < 0:
        abort(400, "A line item needs a label and a scoreMaximum.")
    column = item.column()
    site().mode.check_new_column(column)
    site().course.add_column(column)
    return answer(_line_item(column), LINE_ITEM), 201


@ags.get("/<column_id>/lineitem")
def line_item(column_id: str) -> Response:
    require(READ_LINE_ITEMS, MANAGE_LINE_ITEMS)
    return answer(_line_item(site().column(column_id)), LINE_ITEM)


@ags.post("/<column_id>/lineitem/scores")
def scores(column_id: str) -> Response:
    require(POST_SCORES)
    return site().mode.post_score(site().column(column_id), request)


@ags.get("/<column_id>/lineitem/results")
def results(column_id: str) -> Response:
    require(READ_RESULTS)
    lms, column = site(), site().column(column_id)
    wanted = request.args.get("user_id")
    found = [
        (student, result)
        for student in lms.roster.students
        if wanted in (None, student.id)
        and (result := lms.mode.result(lms.gradebook.cell(student.id, column.id), column))
    ]
    page, headers = page_of(found, lms.mode.grades_page_size)
    return answer([_result(column, *each) for each in page], RESULTS, headers)


def _line_item(column: Column) -> dict[str, Any]:
    return _present(
        id=line_item_url(column),
        label=column.label,
        scoreMaximum=column.maximum,
        resourceLinkId=column.link_id,
        resourceId=column.resource_id,
        tag=column.tag,
    )


def _result(column: Column, student: Person, result: Result) -> dict[str, Any]:
    return _present(
        id=service_url("ags.results", column_id=column.id, user_id=student.id),
        userId=student.id,
        resultScore=result.score,
        resultMaximum=result.maximum,
        scoreOf=line_item_url(column),
        timestamp=result.timestamp and result.timestamp.isoformat(),
        comment=result.comment,
    )


def _present(**fields: object) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
