"""The learner's conversation, and its debrief."""

from dataclasses import asdict
from typing import Annotated, Any
from uuid import UUID

from flask import g, redirect, render_template, request, url_for
from flask_babel import gettext
from pydantic import BaseModel, StringConstraints
from pydantic_core import to_jsonable_python
from werkzeug import Response

from config.settings import site_of
from engine import guardrails
from engine.asides import NOT_ENDED, NOTHING_WRITTEN
from engine.errors import NotAllowedNow, Refusal
from engine.play import MAX_MESSAGE, MAX_REFLECTION, LearnerAction, Reflect, Screen
from lti_tool.lti.tokens import digest
from lti_tool.services.errors import NotFound
from lti_tool.services.reviewing.reports import Report
from lti_tool.web.context import parsed, services, visit, visit_blueprint
from lti_tool.web.learning.streaming import NDJSON, streamed
from lti_tool.web.markup import formatted
from lti_tool.web.preferences import wanted_locale

blueprint = visit_blueprint("conversation", "/attempts/<uuid:attempt_id>")


@blueprint.before_request
def not_by_an_evaluators_key() -> None:
    if g.embed and g.embed.part == "evaluator":
        raise NotFound


class ActionRequest(BaseModel):
    key: Annotated[str, StringConstraints(pattern=r"^[\w-]{1,64}$")]
    action: LearnerAction


def _current(attempt_id: UUID) -> tuple[Report, dict[str, Any]]:
    report = services().reports.own(visit(), attempt_id)
    if report.screen is None:
        raise NotFound
    closed = report.attempt.is_cancelled or bool(report.attempt.voided_at)
    timed = report.plan.scenario and report.plan.scenario.timing
    return report, _played(report.screen) | {"closed": closed} | (
        _clock(attempt_id) if timed else {}
    )


def _clock(attempt_id: UUID) -> dict[str, Any]:
    clock = services().turns.clock(visit(), attempt_id, wanted_locale())
    return {"clock": clock and asdict(clock)}


@blueprint.get("/conversation")
def player(attempt_id: UUID) -> str:
    report, current = _current(attempt_id)
    scene = report.plan.scenario and report.plan.scenario.scene
    if scene and "://" in scene.background:
        g.policy = {"img-src": ["'self'", site_of(scene.background)]}
    return render_template(
        "conversation.html",
        report=report,
        screen=current,
        standing=services().attempts.standing(visit()),
        max_message=MAX_MESSAGE,
        personal_info=guardrails.PERSONAL_INFO,
    )


@blueprint.post("/actions")
def act(attempt_id: UUID) -> Response | dict[str, Any]:
    body = parsed(ActionRequest, request.get_data())

    def work(**listeners: object) -> dict[str, Any]:
        given = {"locale": wanted_locale(), **listeners}
        step = services().turns.act(visit(), attempt_id, body.key, body.action, **given)
        return _played(step.screen) | (_clock(attempt_id) if step.timed else {})

    return streamed(work) if request.accept_mimetypes.best == NDJSON else work()


@blueprint.get("/screen")
def screen(attempt_id: UUID) -> dict[str, Any]:
    return _current(attempt_id)[1]


@blueprint.get("/debrief")
def debrief(attempt_id: UUID) -> str:
    report = services().reports.own(visit(), attempt_id)
    if report.debrief is None:
        raise NotAllowedNow(NOT_ENDED)
    standing = services().attempts.standing(visit())
    return render_template(
        "debrief.html", report=report, standing=standing, max_reflection=MAX_REFLECTION
    )


@blueprint.post("/reflection")
def reflect(attempt_id: UUID) -> Response:
    # A form sends two characters for each line break, and the learner typed one.
    if not (text := request.form["text"].replace("\r\n", "\n").strip()):
        raise Refusal(NOTHING_WRITTEN)
    services().turns.act(visit(), attempt_id, digest(text), parsed(Reflect, {"text": text}))
    return redirect(url_for(".debrief", attempt_id=attempt_id, _anchor="reflection"), 303)


def _played(current: Screen) -> dict[str, Any]:
    data = shown(current)
    exhibits = [line for line in data["lines"] if line["speaker"] == "exhibit"]
    for each in (*exhibits, *data["panel"].get("overview", ())):
        each["html"] = formatted(each.get("text", ""))
    return data


def shown(current: Screen) -> dict[str, Any]:
    """The screen in the learner's language."""
    data: dict[str, Any] = to_jsonable_python(current)
    data["needs_support"] = (
        current.lines[-1].text == guardrails.NOTICES["distress"] if current.lines else False
    )
    for line in data["lines"]:
        if line["speaker"] == "notice":
            line["text"] = gettext(line["text"])
    for move in (*data["moves"], *data["commands"]):
        move["label"] = gettext(move["label"])
    return data
