"""The hosted form and player: the same pages as a launch, entered by an embed key."""

from datetime import timedelta
from typing import cast
from uuid import UUID

from flask import Blueprint, g, make_response, render_template, request
from werkzeug import Response

from engine.content import Origin
from engine.errors import N_
from evaluators.activity import PartKind
from evaluators.schema import Evaluator
from lti_tool.services.errors import Forbidden, SignedOut
from lti_tool.services.playing.sessions import LAUNCH, Embed, Try
from lti_tool.web import rates
from lti_tool.web.context import enter, filled_in, from_own_page, parsed, services, set_cookie
from lti_tool.web.learning.writing import NO_FORM

blueprint = Blueprint("hosted", __name__, url_prefix="/e/<key>")

_PROBE_COOKIE = "greenroom_probe"


class Arrival(Try):
    session_id: UUID
    part: PartKind | None = None
    course_origin: Origin | None = None


def _only_part(key: str) -> PartKind | None:
    """Also keeps the page from sites that its content does not allow."""
    if key == LAUNCH:
        return None
    content = services().sessions.content(key)
    if isinstance(content, Evaluator) and not content.hosted_form:
        raise Forbidden(NO_FORM)
    if content.allowed_origins:
        g.policy = {"frame-ancestors": ["'self'", *content.allowed_origins]}
    return None if content.kind == "activity" else cast(PartKind, content.kind)


@blueprint.get("")
def door(key: str) -> Response:
    """Its script finds the session: the course's, one to come back to, or a new one."""
    _only_part(key)
    response = make_response(render_template("door.html", key=key))
    set_cookie(response, _PROBE_COOKIE, "1", "/e", timedelta(hours=1))
    return response


@blueprint.post("")
def arrive(key: str) -> Response:
    if not from_own_page():
        raise SignedOut
    rates.limit(rates.NEW_SESSIONS)
    arrival = parsed(Arrival, filled_in())
    part = _only_part(key) or arrival.part
    embed = Embed(**arrival.model_dump(exclude={"session_id", "part"}), key=key, part=part)
    visit = services().sessions.visit(arrival.session_id, embed, None)
    plan = services().attempts.standing(visit).plan
    if (
        part != "scenario"
        and plan.evaluator
        and not (plan.evaluator.hosted_form or visit.person_id)
    ):
        raise Forbidden(NO_FORM)
    if part == "evaluator" and plan.judge_sees_transcript and not embed.course_origin:
        raise Forbidden(
            N_("This form is one part of “%(title)s”. Please ask for that activity's own link."),
            title=plan.content.title,
        )
    # A form says all that a prebrief would.
    if part == "evaluator":
        services().attempts.start(visit)
    return enter(visit, "learner.prebrief", has_cookies=_PROBE_COOKIE in request.cookies)
