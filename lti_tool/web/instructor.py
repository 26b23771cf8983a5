"""Pages for an instructor or a reviewer: the attempts, the review of one, and the statements."""

from io import BytesIO
from typing import get_args
from uuid import UUID

from flask import redirect, render_template, request, send_file, url_for
from werkzeug import Response

from engine.errors import Refusal
from evaluators.activity import PartKind
from lti_tool.services.errors import NotFound
from lti_tool.services.export import results_csv
from lti_tool.services.results import Review
from lti_tool.web.context import services, visit, visit_blueprint
from lti_tool.web.errors import status_of, translated

blueprint = visit_blueprint("instructor", "/class")

_LAST_PAGE = 100_000


@blueprint.before_request
def instructors_only() -> None:
    if visit().role != "instructor":
        raise NotFound


@blueprint.context_processor
def heading() -> dict[str, object]:
    return {"current_content": lambda: services().tool.library.current(visit().content_id)}


def _page_number() -> int:
    return min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)


@blueprint.get("/")
def attempts() -> str:
    classroom = services().classroom
    waiting = classroom.awaiting_review(visit())
    if visit().link_id:
        return render_template("class.html", waiting=waiting, students=classroom.students(visit()))
    page = classroom.sessions(visit(), _page_number())
    return render_template("sessions.html", waiting=waiting, page=page)


@blueprint.get("/results.csv")
def export() -> Response:
    sheet = BytesIO(results_csv(services().tool.database, services().reports, visit()))
    name = f"{services().tool.library.current(visit().content_id).id}-results.csv"
    response = send_file(sheet, "text/csv", as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


@blueprint.get("/attempts/<uuid:attempt_id>")
def review(attempt_id: UUID, problem: str | None = None) -> str:
    report = services().reports.taught(visit(), attempt_id)
    return render_template("review.html", report=report, problem=problem)


def _by_criterion(prefix: str) -> dict[str, str]:
    sent = request.form.items()
    return {name.removeprefix(prefix): value for name, value in sent if name.startswith(prefix)}


@blueprint.post("/attempts/<uuid:attempt_id>")
def confirm(attempt_id: UUID) -> Response | tuple[str, int]:
    reviews = {
        kind: Review(
            ratings=_by_criterion(f"{kind}.rating."),
            passages=_by_criterion(f"{kind}.passage."),
            feedback=request.form.get(f"{kind}.feedback"),
        )
        for kind in get_args(PartKind)
        if kind in request.form.getlist("part")
    }
    try:
        services().results.confirm(visit(), attempt_id, reviews)
    except Refusal as refusal:
        return review(attempt_id, translated(refusal)), status_of(refusal)
    return redirect(url_for(".attempts", confirmed=1), 303)


@blueprint.get("/statements")
def statements() -> str:
    return render_template(
        "statements.html",
        page=services().classroom.statements(visit(), _page_number()),
        has_lrs=services().tool.settings.lrs_url is not None,
    )


@blueprint.post("/send-again")
def send_again() -> Response:
    services().classroom.send_again(visit())
    return redirect(url_for(".attempts"), 303)
