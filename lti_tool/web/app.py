"""The Flask application."""

from flask import Flask, Response, g, request
from flask_babel import Babel
from werkzeug.datastructures import LanguageAccept

from lti_tool.services.running import Running
from lti_tool.web import errors, formatting, instructor, launch, learner, public

MAX_REQUEST_BYTES = 256_000

# Any LMS may frame a page, because no page can be reached without the token of its own launch.
_POLICY = "default-src 'self'; base-uri 'none'; form-action 'self'; object-src 'none'"


def create_app(running: Running) -> Flask:
    app = Flask(__name__)
    app.config.update(MAX_CONTENT_LENGTH=MAX_REQUEST_BYTES)
    app.extensions["greenroom"] = running
    babel = Babel()

    def locale() -> str:
        launched = g.visit.locale if "visit" in g else None
        wanted = LanguageAccept([(launched, 1)]) if launched else request.accept_languages
        return wanted.best_match(app.config["LANGUAGES"], default="en")

    babel.init_app(app, locale_selector=locale)
    with app.app_context():
        app.config["LANGUAGES"] = ["en", *map(str, babel.list_translations())]
    app.jinja_env.policies["ext.i18n.trimmed"] = True
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    for blueprint in (public, launch, learner, instructor, errors, formatting):
        app.register_blueprint(blueprint.blueprint)
    app.after_request(_protect)
    return app


def _protect(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = _POLICY
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers.setdefault("Cache-Control", "no-store")
    return response
