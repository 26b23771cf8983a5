"""The course page and the gradebook."""

from typing import Any
from urllib.parse import quote

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from lti_tool.demo.lms.course import COURSE_TITLE, Column
from lti_tool.demo.lms.roster import PEOPLE
from lti_tool.demo.lms.site import require_instructor, sign_in, site, viewer

pages = Blueprint("pages", __name__)


@pages.app_context_processor
def shared() -> dict[str, Any]:
    return {
        "course_title": COURSE_TITLE,
        "people": PEOPLE,
        "viewer": viewer(),
        "mode": site().mode,
        "settings": site().course.settings,
        "gradebook": site().gradebook,
    }


@pages.get("/")
def course() -> str:
    course = site().course
    links = [
        link
        for link in course.links.values()
        if viewer().teaches or course.settings(link.id).published
    ]
    return render_template("course.html", links=links, columns=course.columns)


@pages.post("/switch")
def switch() -> ResponseReturnValue:
    person = site().roster.people.get(request.form.get("person", ""))
    sign_in(person or abort(400, "Nobody here has that id."))
    page = request.form.get("page", "").lstrip("/")
    return redirect(url_for(".course") + quote(page), 303)


@pages.get("/gradebook")
def gradebook() -> str:
    students = site().roster.students if viewer().teaches else [viewer()]
    columns = site().course.columns.values()
    return render_template("gradebook.html", students=students, columns=columns)


@pages.post("/gradebook/<column_id>/override/<person_id>")
def override(column_id: str, person_id: str) -> ResponseReturnValue:
    column = _column_to_change(column_id)
    student = site().student(person_id)
    grade = None if "clear" in request.form else _typed_grade(column)
    if site().course.settings(column.id).locked:
        abort(409, "This column is locked. Unlock it to change a grade.")
    site().set_grade_by_teacher(student, column, grade)
    return _back_to(column)


@pages.post("/gradebook/<column_id>/lock")
def lock(column_id: str) -> ResponseReturnValue:
    column = _column_to_change(column_id)
    site().course.configure(column.id, locked="unlock" not in request.form)
    return _back_to(column)


@pages.app_errorhandler(HTTPException)
def problem(error: HTTPException) -> ResponseReturnValue:
    return render_template("problem.html", error=error), error.code or 500


def _column_to_change(column_id: str) -> Column:
    require_instructor("change the gradebook")
    return site().column(column_id)


def _typed_grade(column: Column) -> float:
    grade = request.form.get("grade", type=float)
    if grade is None or not 0 <= grade <= column.maximum:
        abort(400, f"A grade is a number from 0 to {column.maximum:g}.")
    return grade


def _back_to(column: Column) -> ResponseReturnValue:
    return redirect(url_for(".gradebook", _anchor=f"column-{column.id}"), 303)
