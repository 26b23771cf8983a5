"""Puts the LMS together."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask

from lti_tool.demo.lms.ags import ags
from lti_tool.demo.lms.course import Link
from lti_tool.demo.lms.database import open_database
from lti_tool.demo.lms.gradebook import Gradebook
from lti_tool.demo.lms.keys import Keys
from lti_tool.demo.lms.launches import PendingLaunches
from lti_tool.demo.lms.oauth import oauth
from lti_tool.demo.lms.oidc import oidc
from lti_tool.demo.lms.pages import pages
from lti_tool.demo.lms.registration import Tool, registration
from lti_tool.demo.lms.site import EXTENSION, Site
from lti_tool.demo.lms.tokens import Tokens


def create_lms(
    *,
    url: str,
    database: Path,
    tool: Tool,
    links: Sequence[Link],
    elsewhere: Mapping[str, str] | None = None,
) -> Flask:
    """The LMS, to be served by one process at `url`, which may include a path.

    `elsewhere` gives, by title, addresses outside the LMS for its course page to list.
    """
    url = url.rstrip("/")
    engine = open_database(database)
    keys = Keys(engine)

    app = Flask(__name__)
    app.config.update(
        SECRET_KEY=keys.secret,
        SESSION_COOKIE_NAME="practice_lms",
        SESSION_COOKIE_PATH=urlsplit(url).path or "/",
        SESSION_COOKIE_SAMESITE="Lax",
    )
    app.jinja_env.globals["elsewhere"] = elsewhere
    app.extensions[EXTENSION] = Site(
        url=url,
        tool=tool,
        links={link.id: link for link in links},
        keys=keys,
        tokens=Tokens(
            secret=keys.secret,
            token_url=registration(url)["token_url"],
            tool_jwks_url=tool.jwks_url,
        ),
        gradebook=Gradebook(engine),
        launches=PendingLaunches(),
    )
    for blueprint in (pages, oidc, oauth, ags):
        app.register_blueprint(blueprint)
    return app
