"""Seeing a draft's widgets, documents and files from inside the editor."""

from flask import g, render_template
from werkzeug import Response

from lti_tool.authoring import paths
from lti_tool.services.errors import NotFound
from lti_tool.web.learning import exhibits, files
from lti_tool.web.studio.context import author, content_blueprint, draft

blueprint = content_blueprint("previews")


def _text(*at: str | int) -> str:
    return str(paths.get(draft().document, at) or "")


@blueprint.get("/widgets/<int:place>")
def widget(place: int) -> str:
    page = exhibits.sandboxed(_text("actions", place, "widget"))
    g.policy["frame-ancestors"] = ["'self'"]
    return page


@blueprint.get("/documents/<int:place>")
def document(place: int) -> str:
    if not (text := _text("documents", place, "text")):
        raise NotFound
    title = _text("documents", place, "title")
    return render_template("studio/document.html", title=title, text=text, place=place)


@blueprint.get("/files/<name>")
def file(name: str) -> Response:
    return files.send(author().workspace_id, draft().document, name)
