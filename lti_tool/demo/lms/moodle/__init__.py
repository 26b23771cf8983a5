"""Moodle, as version 4.5 was observed to behave."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, ClassVar

from flask import Request, Response, abort
from werkzeug.exceptions import HTTPException

from lti_tool.demo.lms.course import MAXIMUM_GRADE, Column, Link, Settings
from lti_tool.demo.lms.gradebook import Cell, Result
from lti_tool.demo.lms.launches import LTI, Launch
from lti_tool.demo.lms.messages import ContentItem
from lti_tool.demo.lms.mode import VARIABLES, Mode, Placed
from lti_tool.demo.lms.moodle import scores
from lti_tool.demo.lms.roster import Person


class Moodle(Mode):
    deployment_parameter = "lti_deployment_id"
    # Moodle labels its JSON as HTML, and a tool has to cope.
    token_mimetype = "text/html"
    # Its addresses end in a query, so a tool cannot simply append "/scores".
    service_query: ClassVar[Mapping[str, str]] = {"type_id": "1"}
    publishes_new_links = True
    locks_columns = True
    gradebook_note = (
        "An override stands whatever it sends later, and a locked column accepts nothing."
    )
    review_label = "Grade analysis"

    def claims(self, person: Person) -> dict[str, Any]:
        return {
            LTI + "roles": [person.role_uri],
            LTI + "lis": {"person_sourcedid": "", "course_section_sourcedid": ""},
            LTI + "ext": {"user_username": person.id, "lms": "moodle-2"},
            LTI + "tool_platform": {
                "product_family_code": "moodle",
                "version": "2024100700",
                "guid": "practice-lms",
                "name": "Practice LMS",
                "description": "Practice LMS",
            },
        }

    def custom(self, parameters: Mapping[str, str]) -> dict[str, str]:
        """A name that is not plain lower case arrives twice: normalised, and as it was given."""
        return {
            spelling: VARIABLES.get(value, value)
            for name, value in parameters.items()
            for spelling in (re.sub("[^a-z0-9]", "_", name.lower()), name)
        }

    def roster_role(self, person: Person) -> str:
        return person.role

    def launch_column(self, link: Link) -> Column | None:
        """With a second column on a link, launches name neither."""
        columns = self.course.columns_of(link)
        return columns[0] if len(columns) == 1 else None

    def place(self, item: ContentItem, *, alone: bool) -> Placed:
        """A bad maximum fails a single item's form, but among several it passes in silence."""
        column = item.line_item.column() if item.line_item else None
        if column and column.maximum not in range(1, MAXIMUM_GRADE + 1):
            if alone:
                abort(400, f"The maximum grade must be a whole number from 1 to {MAXIMUM_GRADE}.")
            column = replace(column, text_only=True)
        return item.link(), column, Settings()

    def check_new_column(self, column: Column) -> None:
        if column.link_id is not None and column.link_id not in self.course.links:
            abort(403, "The resourceLinkId is not of this course.")

    def column_warning(self, column: Column) -> str | None:
        return "Text only" if column.text_only else None

    def can_review(self, column: Column, student: Person | None) -> bool:
        return not column.created_by_tool

    def review(self, launch: Launch, link: Link, student: Person | None) -> Launch:
        """Moodle launches this for whoever asks, so the tool has to authorise `for_user`."""
        column = self.course.columns[link.id]
        return replace(
            launch,
            message_type="LtiSubmissionReviewRequest",
            url=column.review_url or launch.url,
            custom={**launch.custom, **column.review_custom},
            claims={LTI + "for_user": {"user_id": student.id}} if student else {},
        )

    def post_score(self, column: Column, request: Request) -> Response:
        score = scores.parse(request)
        if self.roster.student(score.user_id) is None:
            scores.refuse(400, "User is not gradable in this course")
        if self.course.settings(column.id).locked:
            scores.refuse(500, "Grade item is locked")
        self.gradebook.change(score.user_id, column.id, lambda c: scores.apply(score, c, column))
        return Response()

    def graded_by_teacher(self, cell: Cell, column: Column, grade: float | None) -> Cell:
        return scores.written(replace(cell, override=grade))

    def result(self, cell: Cell, column: Column) -> Result | None:
        if cell.grade is None or cell.written_at is None:
            return None
        written = datetime.fromtimestamp(cell.written_at, UTC)
        return Result(cell.grade, column.maximum, cell.comment or None, written)

    def error_body(self, error: HTTPException) -> dict[str, Any]:
        return {"status": error.code, "reason": error.description}
