"""The map of a tree or a simulation."""

from flask import redirect, render_template, request, url_for
from werkzeug import Response

from lti_tool.authoring import maps
from lti_tool.authoring.maps.drawing import HEIGHT, WIDTH
from lti_tool.services.errors import NotFound
from lti_tool.web.context import services
from lti_tool.web.studio.context import author, content_blueprint, draft

blueprint = content_blueprint("map", "/map")


def _mapper() -> maps.Mapper:
    if mapper := maps.MAPPERS.get(draft().row.format):
        return mapper
    raise NotFound


@blueprint.get("")
def page() -> str:
    drawing = _mapper().draw(draft().document)
    drawing.mark(draft().faults)
    starts = _mapper().starts(draft().document)
    return render_template("studio/map.html", drawing=drawing, starts=starts, size=(WIDTH, HEIGHT))


@blueprint.post("/start")
def start() -> Response:
    if (chosen := request.form["start"]) not in _mapper().starts(draft().document):
        raise NotFound
    document = _mapper().starting_at(draft().document, chosen)
    services().tool.drafts.save(author(), draft().row.slug, document, draft().revision)
    return redirect(url_for(".page"), 303)
