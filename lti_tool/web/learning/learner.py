"""The learner's way in: the prebrief, and an attempt as a whole."""

from typing import Any
from uuid import UUID

from flask import g, redirect, render_template, request, url_for
from pydantic import BaseModel
from werkzeug import Response

from config.settings import site_of
from engine.errors import N_, NotAllowedNow
from lti_tool.lti.advantage import with_query
from lti_tool.services.reviewing.flags import LINK_LIFETIME
from lti_tool.services.reviewing.reports import Report
from lti_tool.web.context import Remark, filled_in, parsed, services, visit, visit_blueprint

blueprint = visit_blueprint("learner")


def _attempt_url(attempt_id: UUID) -> str:
    return url_for("learner.attempt", attempt_id=attempt_id)


@blueprint.get("/")
def prebrief() -> Response | str:
    standing = services().attempts.standing(visit())
    if g.embed and standing.attempts:
        return redirect(_attempt_url(standing.attempts[0].id))
    return render_template(
        "prebrief.html",
        standing=standing,
        obstacle=services().attempts.obstacle(visit(), standing),
        settings=services().tool.settings,
    )


@blueprint.post("/attempts")
def start() -> Response:
    return redirect(_attempt_url(services().attempts.start(visit()).id), 303)


@blueprint.get("/attempts/<uuid:attempt_id>")
def attempt(attempt_id: UUID) -> Response | str:
    """Both parts side by side, or straight on to the only one that this visit shows."""
    report = services().reports.own(visit(), attempt_id)
    plan = report.plan
    under_way = report.attempt.link_id and report.attempt.is_open
    if plan.activity and plan.activity.course_url and under_way and not g.embed:
        return _course(report, plan.activity.course_url)
    if report.attempt.is_cancelled:
        return render_template(
            "cancelled.html", report=report, standing=services().attempts.standing(visit())
        )
    shown = [g.embed.part] if g.embed and g.embed.part else list(plan.parts)
    if shown == ["evaluator"]:
        return redirect(url_for("writing.page", attempt_id=attempt_id))
    if shown == ["scenario"]:
        page = "debrief" if "scenario" in report.results else "player"
        return redirect(url_for(f"conversation.{page}", attempt_id=attempt_id))
    standing = services().attempts.standing(visit())
    return render_template("attempt.html", report=report, standing=standing)


@blueprint.get("/attempts/<uuid:attempt_id>/status")
def status(attempt_id: UUID) -> dict[str, str]:
    report = services().reports.own(visit(), attempt_id)
    return {kind: report.status(kind) for kind in report.plan.parts}


@blueprint.post("/attempts/<uuid:attempt_id>/cancel")
def cancel(attempt_id: UUID) -> Response:
    services().attempts.cancel(visit(), attempt_id)
    return redirect(_attempt_url(attempt_id), 303)


@blueprint.post("/attempts/<uuid:attempt_id>/restart")
def restart(attempt_id: UUID) -> Response:
    if not (embed := g.embed):
        return redirect(_attempt_url(services().attempts.restart(visit(), attempt_id).id), 303)
    # A session holds one attempt, and only the door or the course around it makes another.
    if embed.course_origin:
        raise NotAllowedNow(N_("This attempt cannot be cancelled."))
    services().attempts.cancel(visit(), attempt_id)
    door = url_for("hosted.door", key=embed.key, part=embed.part, test=embed.test or None)
    return redirect(f"{door}#try={embed.try_number + 1}", 303)


class Objection(BaseModel):
    about: Remark
    comment: Remark


@blueprint.post("/attempts/<uuid:attempt_id>/flags")
def flag(attempt_id: UUID) -> Response:
    objection = parsed(Objection, filled_in())
    services().flags.raise_one(visit(), attempt_id, objection.about, objection.comment)
    page = "writing.page" if request.form.get("part") == "evaluator" else "conversation.debrief"
    return redirect(url_for(page, attempt_id=attempt_id, _anchor="flags"), 303)


@blueprint.post("/attempts/<uuid:attempt_id>/review-link")
def review_link(attempt_id: UUID) -> str:
    path = url_for("facilitator.blind", secret=services().flags.link_for(visit(), attempt_id))
    return render_template(
        "review_link.html", link=services().tool.settings.base_url + path, days=LINK_LIFETIME.days
    )


@blueprint.post("/course-session")
def fresh_course_session() -> dict[str, Any]:
    """The next attempt, for a wrapped course that asks for a fresh try."""
    under_way = services().attempts.standing(visit()).under_way
    if under_way and services().reports.own(visit(), under_way.id).results:
        raise NotAllowedNow(N_("Please finish both parts of this attempt first."))
    begun = services().attempts.start(visit())
    return {"session_id": begun.session_id, "try_number": begun.number}


def _course(report: Report, url: str) -> str:
    g.policy = {"frame-src": [site_of(url)]}
    address, hash_sign, fragment = url.partition("#")
    return render_template(
        "course.html",
        report=report,
        origin=site_of(url),
        url=with_query(address, greenroom="launch") + hash_sign + fragment,
    )
