"""The AI designer's page for a draft, and the jobs that other pages send to it."""

from werkzeug import Response

from lti_tool.web.context import services
from lti_tool.web.studio import designing
from lti_tool.web.studio.context import author, content_blueprint, draft

blueprint = content_blueprint("designer", "/designer")


@blueprint.get("")
def page() -> str:
    return designing.shown(designing.opened(services().designs.of(author(), draft())))


@blueprint.post("/ask")
def ask() -> Response | tuple[str, int]:
    """Takes `message`, and optionally a path as `focus`."""
    return designing.send(services().designs.of(author(), draft()))
