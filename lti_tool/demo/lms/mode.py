"""Everything in which one LMS differs from another. A rule refuses by raising an HTTP error."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from flask import Flask, Request, Response
from werkzeug.exceptions import HTTPException

from lti_tool.demo.lms.course import Column, Course, Link, Settings
from lti_tool.demo.lms.gradebook import Cell, Gradebook, Result
from lti_tool.demo.lms.launches import Launch
from lti_tool.demo.lms.messages import ContentItem
from lti_tool.demo.lms.roster import Person, Roster

# The variable lists the courses that this one was copied from, and there are none.
VARIABLES = {"$Context.id.history": ""}

Placed = tuple[Link, Column | None, Settings]


@dataclass(frozen=True)
class Mode(ABC):
    course: Course
    roster: Roster
    gradebook: Gradebook

    deployment_parameter: ClassVar[str]
    storage_parameters: ClassVar[Mapping[str, str]] = {}
    """Sent with both the login and the id_token."""
    token_mimetype: ClassVar[str]
    service_query: ClassVar[Mapping[str, str]] = {}
    grades_page_size: ClassVar[int | None] = None
    """Of line items and results, unless the tool gives a `limit`. None turns paging off."""
    publishes_new_links: ClassVar[bool]
    locks_columns: ClassVar[bool]
    activity_template: ClassVar[str] = "activity.html"
    gradebook_note: ClassVar[str]
    review_label: ClassVar[str]

    def guard_services(self, app: Flask) -> None:  # noqa: B027
        """Put whatever stands in front of the token endpoint and the services in place."""

    @abstractmethod
    def claims(self, person: Person) -> dict[str, Any]:
        """Roles, the platform's description of itself, and any claims of its own."""

    @abstractmethod
    def custom(self, parameters: Mapping[str, str]) -> dict[str, str]:
        """Custom parameters as they reach the tool."""

    @abstractmethod
    def roster_role(self, person: Person) -> str: ...

    @abstractmethod
    def launch_column(self, link: Link) -> Column | None:
        """The one that a launch names as its `lineitem`."""

    @abstractmethod
    def place(self, item: ContentItem, *, alone: bool) -> Placed:
        """What an item of a deep-linking response becomes."""

    @abstractmethod
    def check_new_column(self, column: Column) -> None: ...

    def column_warning(self, column: Column) -> str | None:
        """For the gradebook to show, where the real LMS would keep quiet."""
        return None

    @abstractmethod
    def can_review(self, column: Column, student: Person | None) -> bool:
        """Whether the gradebook links to a student's work or, with no student, to a column's."""

    @abstractmethod
    def review(self, launch: Launch, link: Link, student: Person | None) -> Launch:
        """What following that link makes of an ordinary launch."""

    @abstractmethod
    def post_score(self, column: Column, request: Request) -> Response: ...

    @abstractmethod
    def graded_by_teacher(self, cell: Cell, column: Column, grade: float | None) -> Cell: ...

    @abstractmethod
    def result(self, cell: Cell, column: Column) -> Result | None: ...

    @abstractmethod
    def error_body(self, error: HTTPException) -> dict[str, Any]:
        """How a service explains a refusal."""
