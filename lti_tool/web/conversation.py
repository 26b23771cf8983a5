"""The learner's conversation, and its debrief."""

from dataclasses import asdict
from typing import Annotated, Any
from uuid import UUID

from flask import g, redirect, render_template, request, url_for
from flask_babel import gettext
from pydantic import BaseModel, StringConstraints
from werkzeug import Response

from engine import guardrails
from engine.errors import N_, NotAllowedNow, Refusal
from engine.play import MAX_MESSAGE, MAX_REFLECTION, Action, Reflect, Screen
from lti_tool.lti.tokens import digest
from lti_tool.services.errors import NotFound
from lti_tool.web.context import parsed, services, visit, visit_blueprint

blueprint = visit_blueprint("conversation", "/attempts/<uuid:attempt_id>")


@blueprint.before_request
def not_by_an_evaluators_key() -> None:
    if g.embed and g.embed.part == "evaluator":
        raise NotFound


class ActionRequest(BaseModel):
    key: Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]
    action: Action


@blueprint.get("/conversation")
def player(attempt_id: UUID) -> str:
    report = services().reports.own(visit(), attempt_id)
    if report.screen is None:
        raise NotFound
    return render_template(
        "conversation.html",
        report=report,
        screen=shown(report.screen),
        max_message=MAX_MESSAGE,
        personal_info=guardrails.PERSONAL_INFO,
    )


@blueprint.post("/actions")
def act(attempt_id: UUID) -> dict[str, Any]:
    body = parsed(ActionRequest, request.get_data())
    return shown(services().turns.act(visit(), attempt_id, body.key, body.action).screen)


@blueprint.get("/screen")
def screen(attempt_id: UUID) -> dict[str, Any]:
    if (current := services().reports.own(visit(), attempt_id).screen) is None:
        raise NotFound
    return shown(current)


@blueprint.get("/debrief")
def debrief(attempt_id: UUID) -> str:
    report = services().reports.own(visit(), attempt_id)
    if report.debrief is None:
        raise NotAllowedNow(N_("The debrief comes when the conversation has ended."))
    standing = services().attempts.standing(visit())
    return render_template(
        "debrief.html", report=report, standing=standing, max_reflection=MAX_REFLECTION
    )


@blueprint.post("/reflection")
def reflect(attempt_id: UUID) -> Response:
    # A form sends two characters for each line break, and the learner typed one.
    if not (text := request.form["text"].replace("\r\n", "\n").strip()):
        raise Refusal(N_("Please write something first."))
    services().turns.act(visit(), attempt_id, digest(text), parsed(Reflect, {"text": text}))
    return redirect(url_for(".debrief", attempt_id=attempt_id, _anchor="reflection"), 303)


def shown(current: Screen) -> dict[str, Any]:
    """The screen in the learner's language."""
    data = asdict(current)
    for line in data["lines"]:
        if line["speaker"] == "notice":
            line["text"] = gettext(line["text"])
    for move in data["moves"]:
        move["label"] = gettext(move["label"])
    return data
