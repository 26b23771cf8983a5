"""What a view works with: the services, and the visit that the request belongs to."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Annotated, Any, TypeVar, cast

from flask import Blueprint, current_app, g, redirect, request, session, url_for
from pydantic import BaseModel, StringConstraints, ValidationError
from werkzeug import Response

from engine.errors import Refusal
from engine.files import explain
from lti_tool.services.errors import NotFound, SignedOut
from lti_tool.services.playing.sessions import Embed
from lti_tool.services.running import Running
from lti_tool.services.visits import Pass
from lti_tool.store.tables import Visit
from lti_tool.web import rates

Body = TypeVar("Body", bound=BaseModel)
Remark = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=4000, pattern=r"^[^\x00]*$")
]
VISIT_COOKIE = "greenroom_visit"


def services() -> Running:
    return cast(Running, current_app.extensions["greenroom"])


def visit() -> Visit:
    return cast(Visit, g.visit)


def from_own_page() -> bool:
    """Browsers set both headers themselves, and another site's page cannot forge them."""
    base_url = services().tool.settings.base_url
    return request.origin == base_url or (request.referrer or "").startswith(f"{base_url}/")


def set_cookie(
    response: Response, name: str, value: str, path: str, life: timedelta | None = None
) -> None:
    """Partitioned, which a browser allows in a frame even when it blocks third-party cookies."""
    response.set_cookie(
        name, value, life, path=path, secure=True, httponly=True, samesite="None", partitioned=True
    )


def is_framed() -> bool:
    return request.headers.get("Sec-Fetch-Dest") == "iframe"


def enter(admitted: Visit, endpoint: str, *, has_cookies: bool, **values: Any) -> Response:
    """Stores the visit and sends the browser into it. Its cookie ends when the browser closes."""
    issued = services().visits.admit(admitted, has_cookies=has_cookies)
    response = redirect(url_for(endpoint, token=issued.token, **values), 303)
    if issued.cookie:
        set_cookie(response, VISIT_COOKIE, issued.cookie, f"/v/{issued.token}")
    return response


def parsed(shape: type[Body], data: bytes | Mapping[str, object]) -> Body:
    """What a request sent, or a refusal that says what is wrong with it."""
    try:
        return (
            shape.model_validate_json(data)
            if isinstance(data, bytes)
            else shape.model_validate(data)
        )
    except ValidationError as error:
        raise Refusal(explain(error)) from None


def filled_in() -> dict[str, str]:
    """The form's fields that are not empty."""
    return {name: value for name, value in request.form.items() if value.strip()}


def visit_blueprint(
    name: str, prefix: str = "", *, role: str | None = None, picking: bool = False
) -> Blueprint:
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
        if role not in (None, g.visit.role) or picking != bool(g.visit.picking):
            raise NotFound
        if g.visit.is_preview:
            author = services().tool.authors.recognise(session.get("stamp"), session.get("visit"))
            services().previews.recheck(g.visit, author)
        g.embed = Embed.of(g.visit) if g.visit.session_id else None
        if g.embed:
            services().sessions.recheck(g.visit)
        if request.method == "POST":
            rates.limit(rates.ONE_PERSON, g.visit.session_id or g.visit.person_id)

    return blueprint
