"""What a Studio view works with: its author, and the draft that its address names."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from flask import Blueprint, current_app, g, redirect, request, session, url_for
from flask_wtf.csrf import validate_csrf
from werkzeug import Response
from wtforms import ValidationError

from engine.errors import N_
from lti_tool.services.errors import SignedOut
from lti_tool.services.studio.drafts import Draft
from lti_tool.store.tables import Person
from lti_tool.web import rates
from lti_tool.web.context import services

View = TypeVar("View", bound=Callable[..., Any])

_SIGNED_OUT = N_(
    "You are no longer signed in. Open the Studio again in another tab, then come back to this one."
)


def author() -> Person:
    return cast(Person, g.author)


def draft() -> Draft:
    return cast(Draft, g.draft)


def takes_files(limit: int) -> Callable[[View], View]:
    """Lets a signed-in author send this view a request of up to so many bytes."""

    def mark(view: View) -> View:
        vars(view)["max_bytes"] = limit
        return view

    return mark


def _admit() -> Response | None:
    g.policy = {"frame-ancestors": ["'none'"]}
    person = services().tool.authors.recognise(session.get("stamp"), session.get("visit"))
    if person is None:
        if request.method == "POST" or request.is_json:
            raise SignedOut(_SIGNED_OUT)
        return redirect(url_for("staff.sign_in"), 303)
    g.author = person
    if request.method == "POST":
        rates.limit(rates.ONE_PERSON, person.id)
        view = current_app.view_functions[request.endpoint or ""]
        if limit := getattr(view, "max_bytes", None):
            request.max_content_length = request.max_form_memory_size = limit
        try:
            validate_csrf(request.headers.get("X-CSRFToken") or request.form.get("csrf_token"))
        except ValidationError:
            raise SignedOut(_SIGNED_OUT) from None
    return None


def studio_blueprint(name: str, prefix: str = "") -> Blueprint:
    blueprint = Blueprint(name, __name__, url_prefix=prefix)
    blueprint.before_request(_admit)
    return blueprint


def content_blueprint(name: str, prefix: str = "") -> Blueprint:
    """A blueprint whose every route is about one draft, which its author may edit."""
    blueprint = studio_blueprint(name, f"/content/<slug>{prefix}")

    @blueprint.url_value_preprocessor
    def take_slug(_: str | None, values: dict[str, Any] | None) -> None:
        g.slug = (values or {}).pop("slug")

    @blueprint.url_defaults
    def give_slug(_: str, values: dict[str, Any]) -> None:
        values.setdefault("slug", g.get("slug"))

    @blueprint.before_request
    def open_draft() -> None:
        g.draft = services().tool.drafts.open(author(), g.slug)

    return blueprint
