"""The Results stage."""

from uuid import UUID

from flask import render_template, session, url_for
from werkzeug import Response

from lti_tool.services.studio.results import Results
from lti_tool.web.context import enter, services, visit
from lti_tool.web.studio.context import author, content_blueprint, draft
from lti_tool.web.teaching.instructor import as_csv, page_number

blueprint = content_blueprint("results", "/results")


@blueprint.app_template_global()
def results_in_studio() -> str | None:
    """The way back from the review pages, for someone who may open the content."""
    slug = services().visits.openable(visit())
    return url_for("studio.results.page", slug=slug) if slug else None


def _results() -> Results:
    return Results(services(), author(), draft().row)


@blueprint.get("")
def page() -> str:
    results, classroom = _results(), services().classroom
    return render_template(
        "studio/results.html",
        page=classroom.sessions(results.visit, page_number()),
        waiting=classroom.queue(results.visit),
        distribution=classroom.distribution(results.visit),
        most_missed=classroom.most_missed(results.visit),
        elsewhere=results.elsewhere(),
    )


@blueprint.get("/<uuid:attempt_id>")
def evidence(attempt_id: UUID) -> str:
    report = services().reports.taught(_results().visit, attempt_id)
    return render_template("evidence.html", report=report)


@blueprint.get("/results.csv")
def export() -> Response:
    return as_csv(_results().visit, draft().row.slug)


@blueprint.post("/review")
def queue() -> Response:
    return enter(_results().to_review(session.get("visit")), "review.queue", has_cookies=True)


@blueprint.post("/<uuid:attempt_id>/review")
def review(attempt_id: UUID) -> Response:
    reviewing = _results().to_review(session.get("visit"))
    return enter(reviewing, "review.page", has_cookies=True, attempt_id=attempt_id)
