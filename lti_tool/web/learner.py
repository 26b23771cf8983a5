"""The learner's pages: prebrief, conversation and debrief."""

from dataclasses import asdict
from typing import Annotated, Any
from uuid import UUID, uuid4

from flask import redirect, render_template, request, url_for
from flask_babel import gettext
from pydantic import BaseModel, StringConstraints
from werkzeug import Response

from engine import guardrails
from engine.play import MAX_MESSAGE, MAX_REFLECTION, Action, Reflect, Screen
from lti_tool.web.context import services, visit, visit_blueprint

blueprint = visit_blueprint("learner")


class ActionRequest(BaseModel):
    key: Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]
    action: Action


@blueprint.get("/")
def prebrief() -> str:
    return render_template(
        "prebrief.html",
        standing=services().attempts.standing(visit()),
        settings=services().tool.settings,
    )


@blueprint.post("/attempts")
def start() -> Response:
    attempt = services().attempts.start(visit())
    return redirect(url_for(".conversation", attempt_id=attempt.id), 303)


@blueprint.get("/attempts/<uuid:attempt_id>")
def conversation(attempt_id: UUID) -> str:
    opened = services().attempts.resume(visit(), attempt_id)
    return render_template(
        "conversation.html",
        attempt=opened.attempt,
        scenario=opened.scenario,
        screen=_shown(opened.play.screen()),
        max_message=MAX_MESSAGE,
        personal_info=guardrails.PERSONAL_INFO,
    )


@blueprint.post("/attempts/<uuid:attempt_id>/actions")
def act(attempt_id: UUID) -> dict[str, Any]:
    body = ActionRequest.model_validate_json(request.get_data())
    return _shown(services().turns.act(visit(), attempt_id, body.key, body.action))


@blueprint.get("/attempts/<uuid:attempt_id>/debrief")
def debrief(attempt_id: UUID) -> str:
    return render_template(
        "debrief.html",
        report=services().results.own(visit(), attempt_id),
        standing=services().attempts.standing(visit()),
        max_reflection=MAX_REFLECTION,
    )


@blueprint.post("/attempts/<uuid:attempt_id>/reflection")
def reflect(attempt_id: UUID) -> Response:
    # A form sends two characters for each line break, which its own length limit counts as one.
    text = request.form["text"].replace("\r\n", "\n")
    services().turns.act(visit(), attempt_id, uuid4().hex, Reflect(text=text))
    return redirect(url_for(".debrief", attempt_id=attempt_id, _anchor="reflection"), 303)


def _shown(screen: Screen) -> dict[str, Any]:
    shown = asdict(screen)
    for line in shown["lines"]:
        if line["speaker"] == "notice":
            line["text"] = gettext(line["text"])
    for move in shown["moves"]:
        move["label"] = gettext(move["label"])
    return shown
