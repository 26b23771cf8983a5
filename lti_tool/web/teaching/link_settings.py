"""How a link counts, and what one student is allowed beyond it."""

from typing import Annotated
from uuid import UUID

from flask import redirect, render_template, url_for
from pydantic import BaseModel, Field
from werkzeug import Response

from engine.errors import N_, Refusal
from lti_tool.reporting.policy import Policy
from lti_tool.services.lms.courses import can_add_columns
from lti_tool.web.context import filled_in, parsed, services, visit, visit_blueprint
from lti_tool.web.errors import status_of, translated
from lti_tool.web.teaching.instructor import link

blueprint = visit_blueprint("link_settings", "/class", role="instructor")


class Allowance(BaseModel):
    extra_attempts: Annotated[int, Field(ge=0, le=100)] = 0
    extra_minutes: Annotated[int, Field(ge=0, le=1440)] = 0


def sent_policy() -> Policy:
    """An empty limit means none, and empty weights mean the designer's."""
    form = filled_in()
    weights = {kind: form[kind] for kind in ("scenario", "evaluator") if kind in form}
    if len(weights) == 1:
        raise Refusal(N_("Please give both weights, or neither."))
    chosen = {name: form[name] for name in Policy.model_fields if name in form}
    return parsed(Policy, {"attempts": None, **chosen, "weights": weights or None})


@blueprint.get("/settings")
def page(problem: str | None = None) -> str:
    return render_template(
        "link_settings.html",
        policy=Policy.of(link()),
        scores_allowed=services().links.scores_allowed(visit()),
        plan=services().attempts.standing(visit()).plan,
        can_add_columns=can_add_columns(link()),
        problem=problem,
    )


@blueprint.post("/settings")
def change() -> Response | tuple[str, int]:
    link()
    try:
        services().links.change(visit(), sent_policy())
    except Refusal as refusal:
        return page(translated(refusal)), status_of(refusal)
    return redirect(url_for(".page", done="saved"), 303)


@blueprint.post("/sign-off")
def sign_off() -> Response:
    if scenario := services().attempts.standing(visit()).plan.scenario:
        services().links.sign_off(visit(), scenario.id)
    return redirect(url_for(".page", done="saved"), 303)


@blueprint.post("/students/<uuid:person_id>/allowance")
def allow(person_id: UUID) -> Response:
    services().links.allow(visit(), person_id, **parsed(Allowance, filled_in()).model_dump())
    return redirect(url_for("instructor.student", person_id=person_id, done="saved"), 303)
