"""The uploaded files that content names: its picture, and what it gives learners to read."""

from io import BytesIO
from typing import Any
from uuid import UUID

from flask import g, send_file, url_for
from werkzeug import Response

from engine.content import Content, Reference
from engine.files import dump
from lti_tool.services.content import assets
from lti_tool.services.errors import NotFound
from lti_tool.services.playing.plans import Plan
from lti_tool.web.context import services, visit, visit_blueprint

blueprint = visit_blueprint("files", "/attempts/<uuid:attempt_id>/files")

_A_DAY = 86_400


def send(workspace: UUID, document: dict[str, Any], name: str) -> Response:
    """Only a picture is shown. Anything else is a download, which can run no script here."""
    if name not in assets.named_in(document):
        raise NotFound
    data = services().tool.assets.get(workspace, name)
    titles = (
        each.get("title") for each in document.get("references", ()) if each.get("file") == name
    )
    title = next(titles, None)
    response = send_file(
        BytesIO(data),
        assets.picture_type(data) or "application/octet-stream",
        as_attachment=title is not None,
        download_name=" ".join(str(title or "picture").split()),
    )
    response.headers["Cache-Control"] = f"private, max-age={_A_DAY}"
    g.policy = {"sandbox": []}
    return response


@blueprint.app_template_global()
def handouts(plan: Plan) -> list[Reference]:
    parts: list[Content | None] = [plan.activity, plan.scenario, plan.evaluator]
    return [each for part in parts if part for each in part.references if each.for_learners]


@blueprint.app_template_global()
def picture_url(background: str, attempt_id: UUID) -> str | None:
    if background.startswith("asset:"):
        return url_for("files.file", attempt_id=attempt_id, name=background)
    return background if "://" in background else None


@blueprint.get("/<name>")
def file(attempt_id: UUID, name: str) -> Response:
    plan = services().reports.own_results(visit(), attempt_id).plan
    scene = plan.scenario and plan.scenario.scene
    shown = {"references": [dump(each) for each in handouts(plan)], "scene": scene and dump(scene)}
    return send(visit().workspace_id, shown, name)
