"""Reviewing: the queue, a blind rating, and the page on which a person has the last word."""

from uuid import UUID

from flask import redirect, render_template, request, url_for
from pydantic import BaseModel, Field
from werkzeug import Response

from engine.errors import Refusal
from lti_tool.services.reviewing.classroom import PER_PAGE, Page
from lti_tool.services.reviewing.reviews import Review
from lti_tool.web.context import Remark, parsed, services, visit, visit_blueprint
from lti_tool.web.errors import status_of, translated
from lti_tool.web.teaching import review_form
from lti_tool.web.teaching.instructor import page_number

blueprint = visit_blueprint("review", "/class", role="instructor")


class Said(BaseModel):
    reason: Remark = ""
    seen: int | None = None
    answers: dict[str, Remark] = {}


class Chosen(BaseModel):
    attempts: list[UUID] = Field(max_length=1000)


def _said() -> Said:
    return parsed(Said, {**request.form.to_dict(), "answers": review_form.named("answer.")})


@blueprint.get("/review")
def queue() -> str:
    waiting, number = services().classroom.queue(visit()), page_number()
    return render_template(
        "queue.html",
        page=Page.of(number, waiting[(number - 1) * PER_PAGE :]),
        tallies=services().agreement.tallies(visit()),
    )


@blueprint.post("/review")
def release() -> Response:
    chosen = parsed(Chosen, {"attempts": request.form.getlist("attempt")}).attempts
    released = services().reviews.release(visit(), chosen)
    return redirect(url_for(".queue", released=released, left=len(chosen) - released), 303)


@blueprint.get("/attempts/<uuid:attempt_id>/blind")
def blind(attempt_id: UUID) -> Response | str:
    """Skipped where there is no rating of the model's to compare with, or it has been done."""
    report = services().reports.taught(visit(), attempt_id)
    rated = any(each.rating for result in report.originals.values() for each in result.criteria)
    if report.reviewed or not rated or services().agreement.blind_ratings(visit(), attempt_id):
        return redirect(url_for(".page", attempt_id=attempt_id))
    return render_template(
        "blind.html", report=report, skip=url_for(".page", attempt_id=attempt_id)
    )


@blueprint.post("/attempts/<uuid:attempt_id>/blind")
def rate_blind(attempt_id: UUID) -> Response:
    services().agreement.rate_blind(visit(), attempt_id, review_form.blind_ratings())
    return redirect(url_for(".page", attempt_id=attempt_id), 303)


@blueprint.get("/attempts/<uuid:attempt_id>")
def page(attempt_id: UUID, problem: str | None = None) -> str:
    report = services().reports.taught(visit(), attempt_id)
    return render_template(
        "review.html",
        **review_form.as_corrected(report),
        makers=services().reports.makers(report),
        blind=services().agreement.blind_ratings(visit(), attempt_id),
        problem=problem,
    )


@blueprint.get("/attempts/<uuid:attempt_id>/evidence")
def evidence(attempt_id: UUID) -> str:
    """A fragment, for a row of the results that has been opened."""
    return render_template("evidence.html", report=services().reports.taught(visit(), attempt_id))


@blueprint.post("/attempts/<uuid:attempt_id>")
def save(attempt_id: UUID) -> Response | str | tuple[str, int]:
    if "recompute" in request.form:
        return page(attempt_id)
    try:
        review = Review(review_form.sent_corrections(), **dict(_said()))
        services().reviews.save(visit(), attempt_id, review)
    except Refusal as refusal:
        return page(attempt_id, translated(refusal)), status_of(refusal)
    waiting = services().classroom.queue(visit()) if "next" in request.form else []
    if following := next((row for row in waiting if row.id != attempt_id), None):
        return redirect(url_for(".blind", attempt_id=following.id), 303)
    return redirect(url_for("instructor.attempts", done="reviewed"), 303)


@blueprint.post("/attempts/<uuid:attempt_id>/void")
def void(attempt_id: UUID) -> Response:
    services().reviews.void(visit(), attempt_id, _said().reason)
    return redirect(url_for("instructor.attempts", done="voided"), 303)


@blueprint.post("/attempts/<uuid:attempt_id>/reopen")
def reopen(attempt_id: UUID) -> Response:
    services().reviews.reopen(visit(), attempt_id, _said().reason)
    return redirect(url_for("instructor.attempts", done="reopened"), 303)
