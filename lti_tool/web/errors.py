"""Every failure as a page that says what to do, or as an RFC 9457 problem for a script."""

import logging
import traceback
from http import HTTPStatus

from flask import Blueprint, Response, jsonify, make_response, render_template, request
from flask_babel import gettext
from pydantic import ValidationError
from werkzeug.exceptions import HTTPException

from engine.ai.door import ModelFailure
from engine.errors import NotAllowedNow, Refusal
from engine.files import explain
from lti_tool.lti.errors import LaunchRefused
from lti_tool.services.errors import NotFound, SignedOut

log = logging.getLogger(__name__)
blueprint = Blueprint("errors", __name__)

_STATUS = {SignedOut: 401, LaunchRefused: 400, NotFound: 404, NotAllowedNow: 409, ModelFailure: 503}


def translated(refusal: Refusal) -> str:
    return str(gettext(refusal.message, **refusal.values))


def _answer(status: int, detail: str, advice: str | None = None) -> Response:
    if request.is_json:
        response = jsonify(
            type="about:blank", title=HTTPStatus(status).phrase, status=status, detail=detail
        )
        response.mimetype = "application/problem+json"
    else:
        response = make_response(render_template("error.html", detail=detail, advice=advice))
    response.status_code = status
    return response


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> Response:
    status = next((code for kind, code in _STATUS.items() if isinstance(refusal, kind)), 422)
    if not isinstance(refusal, LaunchRefused):
        return _answer(status, translated(refusal))
    log.warning("Launch refused: %r", str(refusal))
    return _answer(status, translated(refusal), gettext(refusal.advice))


@blueprint.app_errorhandler(ValidationError)
def invalid(error: ValidationError) -> Response:
    return _answer(422, explain(error))


@blueprint.app_errorhandler(HTTPException)
def unanswerable(error: HTTPException) -> Response:
    details = {
        404: gettext("There is nothing here."),
        405: gettext("This address cannot be opened directly. Please start from your course."),
        413: gettext("That was too large to accept."),
    }
    status = error.code or 500
    return _answer(status, details.get(status, gettext("The request could not be understood.")))


@blueprint.app_errorhandler(Exception)
def unexpected(error: Exception) -> Response:
    # Neither the address nor the error's own message: they can hold a token or a learner's words.
    frames = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s in %s\n%s", type(error).__name__, request.endpoint, frames)
    return _answer(500, gettext("Something went wrong here. Your earlier work is saved."))
