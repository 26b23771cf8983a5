"""The token endpoint."""

import json

import jwt
from flask import Blueprint, Response, jsonify, request
from flask.typing import ResponseReturnValue

from lti_tool.demo.lms.registration import TOKEN_PATH
from lti_tool.demo.lms.site import site
from lti_tool.demo.lms.tokens import LIFETIME_SECONDS, SCOPES

JWT_BEARER = "urn:ietf:params:oauth:client-assertion-type:jwt-bearer"

oauth = Blueprint("oauth", __name__)


@oauth.post(TOKEN_PATH)
def token() -> ResponseReturnValue:
    form = request.form
    if form.get("grant_type") != "client_credentials":
        return _refuse("unsupported_grant_type", "Only client_credentials is supported.")
    if form.get("client_assertion_type") != JWT_BEARER:
        return _refuse("invalid_request", f"The client_assertion_type must be {JWT_BEARER}.")
    try:
        site().tokens.verify_assertion(form.get("client_assertion", ""))
    except jwt.PyJWTError as error:
        return _refuse("invalid_client", str(error))
    scopes = [scope for scope in form.get("scope", "").split() if scope in SCOPES]
    if not scopes:
        return _refuse("invalid_scope", "None of these scopes is offered.")

    grant = {
        "access_token": site().tokens.issue(scopes),
        "token_type": "Bearer",
        "expires_in": LIFETIME_SECONDS,
        "scope": " ".join(scopes),
    }
    return Response(json.dumps(grant), mimetype=site().mode.token_mimetype)


def _refuse(error: str, description: str) -> ResponseReturnValue:
    return jsonify(error=error, error_description=description), 400
