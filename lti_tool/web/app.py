"""The Flask application."""

from typing import Any

from flask import Flask, Response, g
from flask_babel import Babel
from werkzeug.middleware.proxy_fix import ProxyFix

from lti_tool.services.running import Running
from lti_tool.services.visits import VISIT_LIFETIME
from lti_tool.web import (
    api,
    errors,
    formatting,
    preferences,
    public,
    schema,
    statics,
    studio,
    tracing,
)
from lti_tool.web.learning import conversation, exhibits, files, hosted, learner, writing
from lti_tool.web.lms import install, launch, picker
from lti_tool.web.teaching import calibration, facilitator, instructor, link_settings, review, staff

MAX_REQUEST_BYTES = 1_000_000

# Any LMS may frame a visit's page, which cannot be reached without the token of its own launch.
# A view adds or replaces directives through `g.policy`.
_POLICY = {
    "default-src": ["'self'"],
    "base-uri": ["'none'"],
    "form-action": ["'self'"],
    "object-src": ["'none'"],
}


class _App(Flask):
    def log_exception(self, exc_info: Any) -> None:
        errors.log_failure(exc_info[1])


def create_app(running: Running) -> Flask:
    app = _App(__name__, static_folder=None)
    settings = running.tool.settings
    app.config.update(
        MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES,
        MAX_FORM_MEMORY_SIZE=MAX_REQUEST_BYTES,
        SECRET_KEY=running.tool.secret("cookies"),
        SESSION_COOKIE_NAME="greenroom_account",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_COOKIE_SECURE=settings.base_url.startswith("https:"),
        PERMANENT_SESSION_LIFETIME=VISIT_LIFETIME,
        WTF_CSRF_TIME_LIMIT=None,
    )
    tracing.init_app(app)
    statics.init_app(app)
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.wsgi_app = ProxyFix(app.wsgi_app, x_for=settings.proxies, x_proto=0)  # type: ignore[method-assign]
    app.extensions["greenroom"] = running
    babel = Babel()

    babel.init_app(app, locale_selector=preferences.page_locale)
    with app.app_context():
        app.config["LANGUAGES"] = sorted({"en", *map(str, babel.list_translations())})
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    doors = (public, schema, launch, install, hosted, api, staff, studio, facilitator)
    visits = (
        picker,
        preferences,
        learner,
        conversation,
        exhibits,
        files,
        writing,
        instructor,
        link_settings,
        review,
        calibration,
    )
    for module in (*doors, *visits, errors, formatting):
        app.register_blueprint(module.blueprint)
    app.after_request(_protect)
    if settings.base_url.startswith("https:"):
        app.after_request(_keep_tls)
    return app


def _keep_tls(response: Response) -> Response:
    """Werkzeug's redirect to a trailing slash has the proxy's scheme, not the browser's."""
    if response.status_code == 308:
        response.location = response.location.replace("http:", "https:", 1)
    return response


def _protect(response: Response) -> Response:
    directives = (_POLICY | g.get("policy", {})).items()
    response.headers["Content-Security-Policy"] = "; ".join(
        " ".join([name, *sources]) for name, sources in directives
    )
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
