"""For tests: read the gradebook, and do what a teacher or an administrator might."""

from datetime import datetime
from typing import Any

from flask import Flask

from lti_tool.demo.lms.course import Column, Link
from lti_tool.demo.lms.gradebook import Cell
from lti_tool.demo.lms.site import EXTENSION, Site


class Control:
    """People, links and columns are named by id, and an unknown one raises `KeyError`.

    A link's own column has the link's id. No request or application context is needed.
    """

    def __init__(self, site: Site) -> None:
        self._site = site

    def links(self) -> list[Link]:
        """Oldest first."""
        return list(self._site.course.links.values())

    def columns(self) -> list[Column]:
        """Oldest first, with those that the tool created."""
        return list(self._site.course.columns.values())

    def grade(self, person: str, column: str) -> float | None:
        """What the gradebook shows, in the column's own points."""
        return self._cell(person, column).grade

    def comment(self, person: str, column: str) -> str:
        """Moodle keeps the latest; Canvas keeps them all, here with a blank line between."""
        return self._cell(person, column).comment

    def submissions(self, person: str, link: str) -> int:
        """The Canvas attempts spent. Moodle counts none."""
        return self._cell(person, link).attempts

    def is_late(self, person: str, link: str) -> bool:
        """Whether the latest Canvas submission is dated after the due date."""
        return self._cell(person, link).is_late(self._site.course.settings(link).due)

    def set_grade_by_teacher(self, person: str, column: str, grade: float | None) -> None:
        """In Moodle an override, which stands; in Canvas a grade that the next score replaces."""
        site = self._site
        site.set_grade_by_teacher(site.roster.people[person], site.course.columns[column], grade)

    def lock(self, column: str, locked: bool = True) -> None:
        """Moodle then answers scores with 500. Canvas has no such lock and takes them."""
        self._site.course.configure(self._site.course.columns[column].id, locked=locked)

    def publish(self, link: str) -> None:
        """In Canvas a graded link that was just added, and any duplicate, needs this."""
        self._configure(link, published=True)

    def unpublish(self, link: str) -> None:
        """Students cannot launch it. Canvas answers scores with 422; Moodle takes them."""
        self._configure(link, published=False)

    def enrol(self, person: str) -> None:
        """Brings back someone who was unenrolled, with their grades."""
        self._site.roster.set_enrolled(self._site.roster.people[person], True)

    def unenrol(self, person: str) -> None:
        """They leave the roster and cannot launch. Scores get 400 (Moodle) or 422 (Canvas)."""
        self._site.roster.set_enrolled(self._site.roster.people[person], False)

    def set_due(self, link: str, due: datetime | None) -> None:
        """Heeded by Canvas. The time needs a zone."""
        self._configure(link, due=due)

    def set_attempt_limit(self, link: str, limit: int | None) -> None:
        """Heeded by Canvas."""
        self._configure(link, attempt_limit=limit)

    def set_pass_fail(self, link: str, pass_fail: bool = True) -> None:
        """Heeded by Canvas, which then gives full points for any score above zero."""
        self._configure(link, pass_fail=pass_fail)

    def _cell(self, person: str, column: str) -> Cell:
        site = self._site
        return site.gradebook.cell(site.roster.people[person].id, site.course.columns[column].id)

    def _configure(self, link: str, **changes: Any) -> None:
        self._site.course.configure(self._site.course.links[link].id, **changes)


def control(app: Flask) -> Control:
    """The handle of an application that `create_lms` made."""
    return Control(app.extensions[EXTENSION])
