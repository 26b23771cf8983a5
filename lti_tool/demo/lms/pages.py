"""The pages that people see."""

from typing import Any
from urllib.parse import quote, urljoin

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import Conflict, HTTPException

from lti_tool.demo.lms.course import (
    COURSE_TITLE,
    MAXIMUM_GRADE,
    PEOPLE,
    STUDENTS,
    Link,
    find_person,
    find_student,
)
from lti_tool.demo.lms.gradebook import ColumnLocked
from lti_tool.demo.lms.site import sign_in, site, viewer

pages = Blueprint("pages", __name__)


@pages.context_processor
def shared() -> dict[str, Any]:
    return {
        "course_title": COURSE_TITLE,
        "maximum": MAXIMUM_GRADE,
        "people": PEOPLE,
        "viewer": viewer(),
        "gradebook": site().gradebook,
    }


@pages.get("/")
def course() -> str:
    return render_template("course.html", links=site().links.values())


@pages.post("/switch")
def switch() -> ResponseReturnValue:
    sign_in(find_person(request.form.get("person")) or abort(400, "Nobody here has that id."))
    page = request.form.get("page", "").lstrip("/")
    return redirect(url_for(".course") + quote(page), 303)


@pages.get("/activities/<link_id>")
def activity(link_id: str) -> str:
    tool_origin = urljoin(site().tool.launch_url, "/").rstrip("/")
    return render_template("activity.html", link=site().link(link_id), tool_origin=tool_origin)


@pages.get("/gradebook")
def gradebook() -> str:
    students = STUDENTS if viewer().teaches else [viewer()]
    return render_template("gradebook.html", students=students, links=site().columns.values())


@pages.post("/gradebook/<link_id>/override/<person_id>")
def override(link_id: str, person_id: str) -> ResponseReturnValue:
    link = _column_to_change(link_id)
    student = find_student(person_id) or abort(404, "This course has no such student.")
    grade = None if "clear" in request.form else _typed_grade()
    site().gradebook.override(student.id, link.id, grade)
    return _back_to_column(link)


@pages.post("/gradebook/<link_id>/lock")
def lock(link_id: str) -> ResponseReturnValue:
    link = _column_to_change(link_id)
    site().gradebook.set_locked(link.id, "unlock" not in request.form)
    return _back_to_column(link)


@pages.app_errorhandler(HTTPException)
def problem(error: HTTPException) -> ResponseReturnValue:
    return render_template("problem.html", error=error), error.code or 500


@pages.errorhandler(ColumnLocked)
def column_locked(_: ColumnLocked) -> ResponseReturnValue:
    return problem(Conflict("This column is locked. Unlock it to change a grade."))


def _column_to_change(link_id: str) -> Link:
    if not viewer().teaches:
        abort(403, "Only the instructor can change the gradebook.")
    return site().column(link_id)


def _typed_grade() -> float:
    grade = request.form.get("grade", type=float)
    if grade is None or not 0 <= grade <= MAXIMUM_GRADE:
        abort(400, f"A grade is a number from 0 to {MAXIMUM_GRADE}.")
    return grade


def _back_to_column(link: Link) -> ResponseReturnValue:
    return redirect(url_for(".gradebook", _anchor=f"column-{link.id}"), 303)
