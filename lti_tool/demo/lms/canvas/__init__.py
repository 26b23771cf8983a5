"""Canvas, as its source and documentation describe it. None of this was seen on a running one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

from flask import Flask, Request, Response, abort, jsonify
from werkzeug.exceptions import HTTPException, NotFound

from lti_tool.demo.lms.canvas import gate, scores
from lti_tool.demo.lms.course import Column, Link, Settings
from lti_tool.demo.lms.gradebook import Cell, Result
from lti_tool.demo.lms.launches import LTI, Launch
from lti_tool.demo.lms.messages import ContentItem
from lti_tool.demo.lms.mode import VARIABLES, Mode, Placed
from lti_tool.demo.lms.registration import CLIENT_ID
from lti_tool.demo.lms.roster import Person

ROLES = "http://purl.imsglobal.org/vocab/lis/v2/"


class Canvas(Mode):
    deployment_parameter = "deployment_id"
    storage_parameters: ClassVar[Mapping[str, str]] = {
        "lti_storage_target": "post_message_forwarding"
    }
    token_mimetype = "application/json"
    grades_page_size = 10
    publishes_new_links = False
    locks_columns = False
    activity_template = "canvas_activity.html"
    gradebook_note = "A grade that you type lasts until the activity sends another."
    review_label = "SpeedGrader"

    def guard_services(self, app: Flask) -> None:
        gate.install(app)

    def claims(self, person: Person) -> dict[str, Any]:
        # Canvas adds the roles that a person has anywhere in the institution. Every student here
        # teaches some other course, which catches a tool that only looks for "Instructor".
        elsewhere = ["Instructor"] if person.teaches else ["Instructor", "Student"]
        return {
            "azp": CLIENT_ID,
            LTI + "roles": [
                *(f"{ROLES}institution/person#{role}" for role in elsewhere),
                person.role_uri,
                f"{ROLES}system/person#User",
            ],
            LTI + "tool_platform": {
                "product_family_code": "canvas",
                "version": "cloud",
                "guid": "practice-lms",
                "name": "Practice LMS",
            },
        }

    def custom(self, parameters: Mapping[str, str]) -> dict[str, str]:
        return {name: VARIABLES.get(value, value) for name, value in parameters.items()}

    def roster_role(self, person: Person) -> str:
        return person.role_uri

    def launch_column(self, link: Link) -> Column | None:
        return self.course.columns.get(link.id)

    def place(self, item: ContentItem, *, alone: bool) -> Placed:
        """An item with a line item becomes an unpublished assignment, named by the label."""
        if item.line_item is None:
            return item.link(), None, Settings()
        if item.line_item.score_maximum is None:
            abort(400, "A lineItem needs a scoreMaximum.")
        return (
            replace(item.link(), title=item.line_item.label or item.title),
            item.line_item.column(),
            Settings(published=self.publishes_new_links, due=item.submission.end_date_time),
        )

    def check_new_column(self, column: Column) -> None:
        """A resourceLinkId has to be an assignment's, so an ungraded link cannot gain a column."""
        if column.link_id is not None and column.link_id not in self.course.columns:
            abort(404)

    def column_warning(self, column: Column) -> str | None:
        return "Canvas would not show this column" if scores.is_extra(column) else None

    def can_review(self, column: Column, student: Person | None) -> bool:
        if student is None or column.created_by_tool:
            return False
        return self.gradebook.cell(student.id, column.id).submission_url is not None

    def review(self, launch: Launch, link: Link, student: Person | None) -> Launch:
        """An ordinary launch, of the address that came with the latest submission."""
        if student is None or not (launch.person.teaches or launch.person == student):
            abort(403, "Only the instructor can open another student's submission.")
        url = self.gradebook.cell(student.id, link.id).submission_url
        return replace(launch, url=url or launch.url)

    def post_score(self, column: Column, request: Request) -> Response:
        score = scores.parse(request)
        if self.roster.student(score.user_id) is None:
            abort(422, "User not found in course or is not a student")
        assignment = column.link_id or column.id
        settings = self.course.settings(assignment)

        def rule(cell: Cell) -> Cell:
            spent = self.gradebook.cell(score.user_id, assignment).attempts
            scores.check(score, cell, column, settings, spent)
            return scores.apply(score, cell, column, settings)

        self.gradebook.change(score.user_id, column.id, rule)
        results = request.base_url.removesuffix("scores") + "results"
        return jsonify(resultUrl=f"{results}?user_id={score.user_id}")

    def graded_by_teacher(self, cell: Cell, column: Column, grade: float | None) -> Cell:
        """There is no override. A result follows the grade, but only a tool's post creates one."""
        if cell.result is None:
            return replace(cell, score=grade)
        maximum = cell.result.maximum or column.maximum
        scaled = grade * maximum / column.maximum if grade and column.maximum else grade
        result = replace(cell.result, score=scaled, maximum=maximum)
        return replace(cell, score=grade, result=result)

    def result(self, cell: Cell, column: Column) -> Result | None:
        return cell.result

    def error_body(self, error: HTTPException) -> dict[str, Any]:
        if isinstance(error, NotFound):
            return {"errors": [{"message": "The specified resource does not exist."}]}
        kind = error.name.lower().replace(" ", "_")
        return {"errors": {"type": kind, "message": error.description}}
