"""The Test stage: the draft on the learner's own pages, with tools beside it."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from flask import redirect, render_template, request, url_for
from flask_babel import gettext
from pydantic import BaseModel, NonNegativeInt
from werkzeug import Response

from engine import formats
from evaluators import contents
from evaluators.activity import PartKind
from lti_tool.services.studio.previews import Sources, token_of
from lti_tool.store.tables import Attempt, Visit
from lti_tool.web.context import parsed, services
from lti_tool.web.studio.context import author, content_blueprint, draft

blueprint = content_blueprint("testing", "/test")


class Following(BaseModel):
    attempt: UUID | None = None
    after: NonNegativeInt = 0
    """How many steps the page has already."""


class Wanted(BaseModel):
    attempt: UUID
    part: PartKind


def _sources() -> Sources:
    return services().previews.sources(author(), draft())


def _way_in(visit: Visit, attempts: Sequence[Attempt]) -> str:
    """Back to where the author was. A form says all that a prebrief would."""
    if draft().row.kind == "evaluator" and not attempts:
        attempts = [services().attempts.start(visit)]
    if attempts:
        return url_for("learner.attempt", token=token_of(visit), attempt_id=attempts[-1].id)
    return url_for("learner.prebrief", token=token_of(visit))


@blueprint.get("")
def page() -> str:
    if (sources := _sources()).faults:
        return render_template("studio/untestable.html", faults=sources.faults)
    visit = services().previews.open(author(), sources)
    standing = services().attempts.standing(visit)
    obstacle = services().attempts.obstacle(visit, standing)
    return render_template(
        "studio/testing.html",
        problem=obstacle and gettext(obstacle),
        sources=sources,
        way_in=_way_in(visit, standing.attempts),
        changed=services().previews.is_behind(visit, sources),
    )


@blueprint.post("/restart")
def restart() -> Response:
    if not (sources := _sources()).faults:
        services().previews.open(author(), sources, afresh=True)
    return redirect(url_for(".page"), 303)


@blueprint.get("/checks")
def checks() -> dict[str, str]:
    """Apart from the page, so that the preview need not wait for their searches."""
    sources = _sources()
    opened = filter(sources.may_open, sources.contents.values())
    found = [(each, contents.check(each, sources.contents)) for each in opened]
    return {"checks": render_template("studio/tested_rules.html", found=found)}


@blueprint.get("/inspector")
def inspector() -> dict[str, Any]:
    asked, sources = parsed(Following, request.args.to_dict()), _sources()
    visit, steps = services().previews.current(author(), draft()), []
    talk = services().reports.own(visit, asked.attempt).conversation if asked.attempt else None
    if talk and sources.may_open(talk.scenario):
        steps = list(formats.inspector(talk.scenario).steps(talk.scenario, list(talk.log.values())))
    return {
        "steps": render_template("studio/steps.html", steps=steps[asked.after :], talk=talk),
        "count": len(steps),
        "changed": services().previews.is_behind(visit, sources),
    }


@blueprint.post("/suggestion")
def suggestion() -> dict[str, Any]:
    wanted = parsed(Wanted, request.form.to_dict())
    report = services().reports.own(services().previews.current(author(), draft()), wanted.attempt)
    inside = _sources().may_open(report.plan.content_of(wanted.part))
    if wanted.part == "scenario":
        return {"text": services().suggestions.reply(report, from_inside=inside)}
    return {"fields": services().suggestions.work(report, from_inside=inside)}
