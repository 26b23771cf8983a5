"""The LTI launch: third-party login, authorisation, and the key that checks the id_token."""

from collections.abc import Mapping

from flask import Blueprint, Response, abort, jsonify, make_response, render_template, request

from lti_tool.demo.lms.claims import launch_claims
from lti_tool.demo.lms.launches import Launch
from lti_tool.demo.lms.registration import AUTH_PATH, CLIENT_ID, DEPLOYMENT_ID, ISSUER, JWKS_PATH
from lti_tool.demo.lms.site import sign_in, signed_in, site

oidc = Blueprint("oidc", __name__)


def begin(launch: Launch) -> Response:
    """A page that posts the login to the tool."""
    if not site().roster.has(launch.person):
        abort(403, "You are no longer in this course.")
    sign_in(launch.person)
    login = {
        "iss": ISSUER,
        "target_link_uri": launch.url,
        "login_hint": launch.person.id,
        "lti_message_hint": site().launches.add(launch),
        "client_id": CLIENT_ID,
        site().mode.deployment_parameter: DEPLOYMENT_ID,
        **site().mode.storage_parameters,
    }
    return _post_to(site().tool.login_url, login)


@oidc.route(AUTH_PATH, methods=["GET", "POST"])
def authorise() -> Response:
    params = request.values.to_dict()
    # Until these two are right there is nowhere safe to send an answer, even an error.
    if params.get("client_id") != CLIENT_ID:
        abort(400, "The tool's client_id is not registered here.")
    if params.get("redirect_uri") != site().tool.launch_url:
        abort(400, "The tool's redirect_uri is not the one registered here.")

    if signed_in() is None and "repost" not in params:
        # A browser withholds a Lax cookie when the tool's page sends the frame here. Like Moodle,
        # ask again from a page of our own.
        return _post_to(site().url_for("oidc.authorise"), params | {"repost": "1"})

    launch = site().launches.take(params.get("lti_message_hint", ""))
    if launch is None:
        abort(404, "This launch has been used already. Open the activity again.")

    if error := _refusal(params, launch):
        answer = {"error": error}
    else:
        answer = {"id_token": site().keys.sign(launch_claims(launch, params["nonce"]))}
    if "state" in params:
        answer["state"] = params["state"]
    return _post_to(site().tool.launch_url, {**answer, **site().mode.storage_parameters})


@oidc.get(JWKS_PATH)
def jwks() -> Response:
    return jsonify(keys=[site().keys.public_jwk])


def _refusal(params: Mapping[str, str], launch: Launch) -> str | None:
    """The OpenID Connect error code that this request earns, if any."""
    if params.get("scope") != "openid":
        return "invalid_scope"
    if params.get("response_type") != "id_token":
        return "unsupported_response_type"
    if params.get("response_mode") != "form_post" or not params.get("nonce"):
        return "invalid_request"
    if signed_in() is None:
        return "login_required"
    if signed_in() != launch.person or params.get("login_hint") != launch.person.id:
        return "access_denied"
    return None


def _post_to(action: str, fields: Mapping[str, str]) -> Response:
    response = make_response(render_template("post.html", action=action, fields=fields))
    response.cache_control.no_store = True
    return response
