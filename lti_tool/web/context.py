"""What a view works with: the services, and the visit that the request belongs to."""

from datetime import timedelta
from typing import Any, cast

from flask import Blueprint, current_app, g, request
from werkzeug import Response

from lti_tool.services.errors import SignedOut
from lti_tool.services.running import Running
from lti_tool.services.visits import Pass
from lti_tool.store.tables import Visit

VISIT_COOKIE = "greenroom_visit"


def services() -> Running:
    return cast(Running, current_app.extensions["greenroom"])


def visit() -> Visit:
    return cast(Visit, g.visit)


def from_own_page() -> bool:
    """Browsers set both headers themselves, and another site's page cannot forge them."""
    base_url = services().tool.settings.base_url
    return request.origin == base_url or (request.referrer or "").startswith(f"{base_url}/")


def set_cookie(response: Response, name: str, value: str, path: str, life: timedelta) -> None:
    """Partitioned, which a browser allows in a frame even when it blocks third-party cookies."""
    response.set_cookie(
        name, value, life, path=path, secure=True, httponly=True, samesite="None", partitioned=True
    )


def visit_blueprint(name: str, prefix: str = "") -> Blueprint:
    """A blueprint whose every route lies under one visit's address, and needs that visit."""
    blueprint = Blueprint(name, __name__, url_prefix=f"/v/<token>{prefix}")

    @blueprint.url_value_preprocessor
    def take_token(_: str | None, values: dict[str, Any] | None) -> None:
        g.token = (values or {}).pop("token")

    @blueprint.url_defaults
    def give_token(_: str, values: dict[str, Any]) -> None:
        values.setdefault("token", g.get("token"))

    @blueprint.before_request
    def recognise() -> None:
        if request.method == "POST" and request.origin and not from_own_page():
            raise SignedOut
        shown = Pass(g.token, request.cookies.get(VISIT_COOKIE))
        g.visit = services().visits.recognise(shown, from_own_page=from_own_page())

    return blueprint
