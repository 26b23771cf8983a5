"""A designer's HTML widget, in a sandbox that reaches neither the application nor the network."""

from importlib.metadata import distribution
from pathlib import Path
from typing import Protocol, runtime_checkable
from uuid import UUID

from flask import Blueprint, g, render_template, url_for
from werkzeug import Response

from lti_tool.services.errors import NotFound
from lti_tool.web import statics
from lti_tool.web.context import services, visit, visit_blueprint
from lti_tool.web.learning.conversation import not_by_an_evaluators_key

_A_DAY = 86_400

blueprint = Blueprint("exhibits", __name__)
_own = visit_blueprint("own", "/attempts/<uuid:attempt_id>")
_own.before_request(not_by_an_evaluators_key)


@runtime_checkable
class _HasWidgets(Protocol):
    def widget(self, line_id: str) -> str | None: ...


@_own.get("/exhibits/<line_id>")
def widget(attempt_id: UUID, line_id: str) -> str:
    play = services().reports.own(visit(), attempt_id).play
    if not (isinstance(play, _HasWidgets) and (html := play.widget(line_id))):
        raise NotFound
    return sandboxed(html)


def sandboxed(html: str) -> str:
    """The widget gets a frame inside this page, since only a parent can stop a frame navigating."""
    base_url = services().tool.settings.base_url
    charts = base_url + url_for("exhibits.charts")
    g.policy = {
        "sandbox": ["allow-scripts"],
        "default-src": ["'none'"],
        "form-action": ["'none'"],
        "base-uri": [base_url],
        "script-src": ["'unsafe-inline'", charts],
        "style-src": ["'unsafe-inline'"],
        "img-src": ["data:", "blob:"],
    }
    return render_template(
        "widget.html", html=html, base_url=base_url, charts="Plotly" in html and charts
    )


@blueprint.get("/widgets/plotly.js")
def charts() -> Response:
    """Needs no visit, because a sandbox has no cookie to send."""
    path = distribution("plotly").locate_file("plotly/package_data/plotly.min.js")
    return statics.send(Path(str(path)), _A_DAY)


blueprint.register_blueprint(_own)
