"""The editor."""

from flask import render_template

from lti_tool.web.studio.context import content_blueprint

blueprint = content_blueprint("design", "/design")


@blueprint.get("")
def page() -> str:
    return render_template("studio/content.html")
