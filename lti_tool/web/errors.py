"""Every failure as a page that says what to do, or as an RFC 9457 problem for a script."""

import logging
import traceback
from http import HTTPStatus

from flask import Blueprint, Response, g, jsonify, make_response, render_template, request
from flask_babel import gettext
from sqlalchemy.exc import OperationalError
from werkzeug.exceptions import HTTPException

from engine.ai.door import ModelBusy, ModelFailure
from engine.errors import NotAllowedNow, Refusal
from lti_tool.lti.errors import LaunchRefused
from lti_tool.services.errors import BudgetSpent, Forbidden, NotFound, SignedOut
from lti_tool.web.rates import TooFast

log = logging.getLogger(__name__)
blueprint = Blueprint("errors", __name__)

_STATUS = {
    SignedOut: 401,
    BudgetSpent: 402,
    Forbidden: 403,
    TooFast: 429,
    LaunchRefused: 400,
    NotFound: 404,
    NotAllowedNow: 409,
    ModelFailure: 503,
}


def translated(refusal: Refusal) -> str:
    return str(gettext(refusal.message, **refusal.values))


def status_of(refusal: Refusal) -> int:
    return next((code for kind, code in _STATUS.items() if isinstance(refusal, kind)), 422)


def _answer(status: int, detail: str, advice: str | None = None, **more: object) -> Response:
    wants_json = request.is_json or request.accept_mimetypes.best == "application/json"
    if wants_json or request.path.startswith("/api/"):
        response = jsonify(
            type="about:blank",
            title=HTTPStatus(status).phrase,
            status=status,
            detail=detail,
            request_id=g.request_id,
            **more,
        )
        response.mimetype = "application/problem+json"
    else:
        response = make_response(render_template("error.html", detail=detail, advice=advice))
    response.status_code = status
    return response


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> Response:
    advice = None
    if isinstance(refusal, LaunchRefused):
        log.warning("Launch refused: %r", str(refusal))
        advice = gettext(refusal.advice)
    busy = {"retry_after": refusal.seconds} if isinstance(refusal, ModelBusy) else {}
    response = _answer(status_of(refusal), translated(refusal), advice, **busy)
    if busy:
        response.headers["Retry-After"] = str(busy["retry_after"])
    if isinstance(refusal, TooFast):
        response.headers["Retry-After"] = str(refusal.values["seconds"])
    return response


@blueprint.app_errorhandler(HTTPException)
def unanswerable(error: HTTPException) -> Response:
    details = {
        404: gettext("There is nothing here."),
        405: gettext("This address cannot be opened directly. Please start from your course."),
        413: gettext(
            "That was too large to accept. This page takes up to %(size)d MB.",
            size=(request.max_content_length or 0) // 10**6,
        ),
    }
    status = error.code or 500
    return _answer(status, details.get(status, gettext("The request could not be understood.")))


def log_failure(error: BaseException) -> None:
    """Neither the address nor the error's message: they can hold a token or a learner's words."""
    frames = {"traceback": "".join(traceback.format_tb(error.__traceback__))}
    log.error("%s in %s", type(error).__name__, request.endpoint, extra={"fields": frames})


@blueprint.app_errorhandler(Exception)
def unexpected(error: Exception) -> Response:
    log_failure(error)
    detail = gettext("Something went wrong here. Your earlier work is saved.")
    if not isinstance(error, OperationalError):
        return _answer(500, detail)
    # The database may be restarting, and a page for someone who is known would ask it for more.
    g.pop("visit", None)
    g.pop("author", None)
    return _answer(503, detail)
