"""What the views share: the running LMS and who is looking at it."""

from dataclasses import dataclass, field
from typing import Any, cast
from urllib.parse import quote

from flask import abort, current_app, request, session, url_for

from lti_tool.demo.lms.course import Column, Course, Link
from lti_tool.demo.lms.gradebook import Gradebook
from lti_tool.demo.lms.keys import Keys
from lti_tool.demo.lms.launches import PendingLaunches
from lti_tool.demo.lms.mode import Mode
from lti_tool.demo.lms.registration import Tool
from lti_tool.demo.lms.roster import PEOPLE, Person, Roster
from lti_tool.demo.lms.tokens import Tokens

EXTENSION = "practice_lms"


@dataclass(frozen=True)
class Site:
    url: str
    tool: Tool
    mode: Mode
    course: Course
    roster: Roster
    gradebook: Gradebook
    keys: Keys
    tokens: Tokens
    launches: PendingLaunches = field(default_factory=PendingLaunches)
    open_pickers: set[str] = field(default_factory=set)
    """The keys in the return addresses of deep-linking requests not yet answered."""

    def link(self, link_id: str) -> Link:
        return self.course.links.get(link_id) or abort(404, "This course has no such activity.")

    def column(self, column_id: str) -> Column:
        return self.course.columns.get(column_id) or abort(404, "The gradebook has no such column.")

    def student(self, person_id: str) -> Person:
        return self.roster.student(person_id) or abort(404, "This course has no such student.")

    def set_grade_by_teacher(self, student: Person, column: Column, grade: float | None) -> None:
        self.gradebook.change(
            student.id, column.id, lambda cell: self.mode.graded_by_teacher(cell, column, grade)
        )

    def url_for(self, endpoint: str, **values: Any) -> str:
        """An absolute address under the public one, whichever host name the request used."""
        path = url_for(endpoint, **values)
        return self.url + path.removeprefix(quote(request.script_root))


def site() -> Site:
    return cast(Site, current_app.extensions[EXTENSION])


def signed_in() -> Person | None:
    return site().roster.people.get(session.get("person", ""))


def sign_in(person: Person) -> None:
    session["person"] = person.id


def viewer() -> Person:
    """A new visitor sees the course as the first student."""
    return signed_in() or PEOPLE[0]


def require_instructor(to: str) -> None:
    if not viewer().teaches:
        abort(403, f"Only the instructor can {to}.")
