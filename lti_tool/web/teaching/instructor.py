"""Results, for an instructor or an invited reviewer: the class, one student, and what was sent."""

from io import BytesIO
from uuid import UUID

from flask import redirect, render_template, request, send_file, url_for
from werkzeug import Response

from lti_tool.reporting.policy import Policy
from lti_tool.reporting.scores import same_grade
from lti_tool.services.errors import NotFound
from lti_tool.services.reviewing.classroom import Student, matching
from lti_tool.services.reviewing.export import results_csv
from lti_tool.store.tables import Link, Visit
from lti_tool.web.context import services, visit, visit_blueprint

blueprint = visit_blueprint("instructor", "/class", role="instructor")

_LAST_PAGE = 100_000


@blueprint.app_template_global()
def current_content() -> object:
    return services().tool.library.current(visit().content_id)


def link() -> Link:
    if (launched := visit().link) is None:
        raise NotFound
    return launched


def page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)


@blueprint.get("/")
def attempts() -> str:
    classroom = services().classroom
    overview = {
        "waiting": classroom.queue(visit()),
        "distribution": classroom.distribution(visit()),
        "most_missed": classroom.most_missed(visit()),
    }
    if visit().link is None:
        page = classroom.sessions(visit(), page_number())
        return render_template("sessions.html", page=page, **overview)
    students, asked = classroom.students(visit()), request.args
    return render_template(
        "class.html",
        students=students,
        page=matching(students, asked.get("name", ""), asked.get("state", ""), page_number()),
        policy=Policy.of(link()),
        is_recounting=classroom.is_recounting(link()),
        troubles=classroom.troubles(link()),
        **overview,
    )


def _student(person_id: UUID) -> Student:
    if found := services().classroom.students(visit(), only=person_id):
        return found[0]
    raise NotFound


@blueprint.get("/students/<uuid:person_id>")
def student(person_id: UUID) -> str:
    found = _student(person_id)
    shown = found.counted or found.attempts
    report = services().reports.taught(visit(), shown[-1].id) if shown else None
    return render_template("student.html", student=found, report=report, policy=Policy.of(link()))


@blueprint.get("/results.csv")
def export() -> Response:
    return as_csv(visit(), services().tool.library.current(visit().content_id).id)


def as_csv(asking: Visit, slug: str) -> Response:
    sheet = BytesIO(results_csv(services().tool.database, services().reports, asking))
    response = send_file(sheet, "text/csv", as_attachment=True, download_name=f"{slug}-results.csv")
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.post("/roster")
def fetch_roster() -> Response:
    services().courses.fetch_roster(link())
    return redirect(url_for(".attempts", done="roster"), 303)


@blueprint.get("/check")
def check() -> str:
    theirs, students = services().courses.gradebook(link()), services().classroom.students(visit())
    pairs = ((each, each.owed, theirs.get(each.person.subject)) for each in students)
    differences = [(each, ours, lms) for each, ours, lms in pairs if not same_grade(ours, lms)]
    return render_template("check.html", differences=differences, checked=len(students))


@blueprint.get("/statements")
def statements() -> str:
    return render_template(
        "statements.html",
        page=services().classroom.statements(visit(), page_number()),
        has_lrs=services().tool.workspaces.lrs(visit().workspace_id) is not None,
    )


@blueprint.post("/send-again")
def send_again() -> Response:
    services().classroom.send_again(visit())
    return redirect(url_for(".attempts", done="sending"), 303)


@blueprint.post("/students/<uuid:person_id>/send-again")
def send_ones_again(person_id: UUID) -> Response:
    services().classroom.send_again(visit(), _student(person_id).person.id)
    return redirect(url_for(".student", person_id=person_id, done="sending"), 303)
