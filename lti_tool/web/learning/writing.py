"""The learner's written work: the form, and then its result."""

from uuid import UUID

from flask import g, redirect, render_template, request, url_for
from pydantic import BaseModel
from werkzeug import Response

from engine.errors import N_, Refusal
from evaluators.submission import MAX_TOTAL
from lti_tool.services.errors import Forbidden, NotFound
from lti_tool.services.reviewing.reports import Report
from lti_tool.web.context import parsed, services, visit, visit_blueprint
from lti_tool.web.errors import status_of, translated
from lti_tool.web.preferences import wanted_locale

blueprint = visit_blueprint("writing", "/attempts/<uuid:attempt_id>/writing")

NO_FORM = N_("This evaluator has no form of its own. Please use it from your course.")


class Draft(BaseModel):
    fields: dict[str, str]


def _report(attempt_id: UUID) -> Report:
    report = services().reports.own(visit(), attempt_id)
    if report.plan.evaluator is None or (g.embed and g.embed.part == "scenario"):
        raise NotFound
    if not (visit().person_id or report.plan.evaluator.hosted_form):
        raise Forbidden(NO_FORM)
    return report


@blueprint.get("")
def page(attempt_id: UUID, problem: str | None = None) -> str:
    report = _report(attempt_id)
    if "evaluator" in report.results:
        standing = services().attempts.standing(visit())
        return render_template("written.html", report=report, standing=standing)
    return render_template(
        "writing.html",
        report=report,
        work=report.work | request.form.to_dict(),
        problem=problem,
        max_total=MAX_TOTAL,
        settings=services().tool.settings,
    )


@blueprint.post("/draft")
def draft(attempt_id: UUID) -> dict[str, bool]:
    _report(attempt_id)
    services().submissions.keep(visit(), attempt_id, parsed(Draft, request.get_data()).fields)
    return {"kept": True}


@blueprint.post("")
def hand_in(attempt_id: UUID) -> Response | tuple[str, int]:
    _report(attempt_id)
    try:
        services().submissions.keep(visit(), attempt_id, request.form)
        services().submissions.hand_in(visit(), attempt_id, wanted_locale())
    except Refusal as refusal:
        return page(attempt_id, translated(refusal)), status_of(refusal)
    return redirect(url_for(".page", attempt_id=attempt_id), 303)
