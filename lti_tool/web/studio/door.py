"""From an instructor's launch into the Studio, in a tab that has none of the frame's cookies."""

from uuid import UUID

from flask import Blueprint, current_app, redirect, request, session, url_for
from flask_wtf.csrf import generate_csrf
from itsdangerous import BadData, URLSafeSerializer
from markupsafe import Markup
from werkzeug import Response

from lti_tool.services.errors import NotFound, SignedOut
from lti_tool.services.studio.authors import may_enter
from lti_tool.web.context import from_own_page, services, visit

blueprint = Blueprint("door", __name__)
blueprint.add_app_template_global(generate_csrf)


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(current_app.config["SECRET_KEY"], "studio")


@blueprint.app_template_global()
def studio_pass() -> str | None:
    """It goes in a form and never in an address, and ends with the launch."""
    return _signer().dumps(visit().id.hex) if may_enter(visit()) else None


@blueprint.app_template_global()
def csrf() -> Markup:
    return Markup('<input type="hidden" name="csrf_token" value="{}">').format(generate_csrf())


@blueprint.post("/enter")
def enter() -> Response:
    if not from_own_page():
        raise SignedOut
    try:
        visit_id = UUID(_signer().loads(request.form.get("pass", "")))
    except BadData:
        raise NotFound from None
    launch = services().tool.authors.enter(visit_id)
    session.pop("stamp", None)
    session.update(visit=launch.id, locale=launch.locale)
    return redirect(url_for("studio.library.page"), 303)
