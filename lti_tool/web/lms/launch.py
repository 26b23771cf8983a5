"""LTI's three addresses, and binding a launch to the browser that began it."""

from datetime import timedelta
from typing import Any
from uuid import UUID

from flask import Blueprint, make_response, redirect, render_template, request
from werkzeug import Response

from config.settings import site_of
from lti_tool.lti.handshake import LOGIN_LIFETIME
from lti_tool.lti.tokens import new_token
from lti_tool.services.lms.launches import Opening
from lti_tool.web.context import enter, from_own_page, is_framed, services, set_cookie

blueprint = Blueprint("lti", __name__, url_prefix="/lti")

BROWSER_COOKIE = "greenroom_browser"


def _login_cookie(state: str) -> str:
    """One for each login, so that two tabs can launch at once."""
    return f"greenroom_login_{state}"


@blueprint.route("/login", methods=["GET", "POST"])
def login() -> Response:
    begun = services().handshake.begin(request.values)
    # A frame may be allowed no cookie at all, so there a page finds other places for the proof.
    response = (
        make_response(
            render_template(
                "launch_begin.html",
                begun=begun,
                lms=site_of(begun.redirect_url),
                asked=request.values.to_dict(),
            )
        )
        if is_framed()
        else redirect(begun.redirect_url)
    )
    set_cookie(response, _login_cookie(begun.state), begun.proof, "/lti", LOGIN_LIFETIME)
    return response


@blueprint.post("/launch")
def launch() -> Response | str:
    form = request.form
    cookie_name = _login_cookie(form.get("state", ""))
    cookie = request.cookies.get(cookie_name)
    if is_framed() and cookie is None and "id_token" in form and "proof" not in form:
        return render_template(
            "launch_prove.html", lms=services().handshake.auth_site(form.get("state", ""))
        )
    # From any other page, a proof could be one that somebody else got for a launch of their own.
    proof = cookie or (form.get("proof") if from_own_page() else None)
    platform, verified = services().handshake.complete(form, proof)
    browser = request.cookies.get(BROWSER_COOKIE) or new_token()
    opening = services().launches.open(platform, verified, browser)
    endpoint, values = _destination(opening)
    response = enter(opening.visit, endpoint, has_cookies=cookie is not None, **values)
    if cookie:
        set_cookie(response, cookie_name, "", "/lti", timedelta(0))
        set_cookie(response, BROWSER_COOKIE, browser, "/lti")
    return response


def _destination(opening: Opening) -> tuple[str, dict[str, UUID]]:
    teaches = opening.visit.role == "instructor"
    if opening.visit.picking:
        return "picker.choose", {}
    if opening.attempt_id:
        return "review.page" if teaches else "learner.attempt", {"attempt_id": opening.attempt_id}
    if opening.student_id:
        return "instructor.student", {"person_id": opening.student_id}
    return "instructor.attempts" if teaches else "learner.prebrief", {}


@blueprint.get("/jwks")
def jwks() -> dict[str, Any]:
    return services().tool.keys.jwks()
