"""Routes that need no launch."""

from flask import Blueprint, Response, render_template
from sqlalchemy import select

import storyline_bridge
from lti_tool.web import statics
from lti_tool.web.context import services

blueprint = Blueprint("public", __name__)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html")


@blueprint.get("/bridge.js")
def bridge() -> Response:
    return statics.send_bytes(storyline_bridge.script(), statics.JAVASCRIPT, 300)


@blueprint.get("/healthz")
def health() -> dict[str, str]:
    with services().tool.database.reading() as db:
        db.execute(select(1))
    return {"status": "ok"}
