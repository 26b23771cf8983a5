"""The instructor's pages: the class's attempts, the review of one, and the statements."""

from uuid import UUID

from flask import redirect, render_template, request, url_for
from werkzeug import Response

from engine.errors import NotAllowedNow, Refusal
from lti_tool.services.classroom import STATEMENTS_PER_PAGE, awaiting_review
from lti_tool.services.errors import NotFound
from lti_tool.services.results import Decision
from lti_tool.web.context import services, visit, visit_blueprint
from lti_tool.web.errors import translated

blueprint = visit_blueprint("instructor", "/class")

_LAST_PAGE = 100_000


@blueprint.before_request
def instructors_only() -> None:
    if visit().role != "instructor":
        raise NotFound


@blueprint.get("/")
def attempts() -> str:
    students = services().classroom.students(visit().link)
    return render_template(
        "class.html",
        scenario=services().attempts.linked(visit()),
        students=students,
        waiting=awaiting_review(students),
    )


@blueprint.get("/attempts/<uuid:attempt_id>")
def review(attempt_id: UUID, problem: str | None = None) -> str:
    report = services().results.taught(visit(), attempt_id)
    return render_template("review.html", report=report, problem=problem)


@blueprint.post("/attempts/<uuid:attempt_id>")
def confirm(attempt_id: UUID) -> Response | tuple[str, int]:
    form = request.form
    criteria = (name.removeprefix("rating-") for name in form if name.startswith("rating-"))
    decisions = {c: Decision(form[f"rating-{c}"], form.get(f"turn-{c}", "")) for c in criteria}
    try:
        services().results.confirm(visit(), attempt_id, decisions)
    except Refusal as refusal:
        status = 409 if isinstance(refusal, NotAllowedNow) else 422
        return review(attempt_id, translated(refusal)), status
    return redirect(url_for(".attempts", confirmed=1), 303)


@blueprint.get("/statements")
def statements() -> str:
    page = min(max(request.args.get("page", 1, type=int), 1), _LAST_PAGE)
    found = services().classroom.statements(visit().link, page)
    return render_template(
        "statements.html",
        scenario=services().attempts.linked(visit()),
        statements=found[:STATEMENTS_PER_PAGE],
        page=page,
        has_older=len(found) > STATEMENTS_PER_PAGE,
        has_lrs=services().tool.settings.lrs_url is not None,
    )


@blueprint.post("/send-again")
def send_again() -> Response:
    services().classroom.send_again(visit().link)
    return redirect(url_for(".attempts"), 303)
