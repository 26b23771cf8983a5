"""Puts the LMS together."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Literal
from urllib.parse import urlsplit

from flask import Flask

from lti_tool.demo.lms.activities import activities
from lti_tool.demo.lms.ags import ags
from lti_tool.demo.lms.canvas import Canvas
from lti_tool.demo.lms.course import Course, Link
from lti_tool.demo.lms.database import open_database
from lti_tool.demo.lms.deep_linking import deep_linking
from lti_tool.demo.lms.gradebook import Gradebook
from lti_tool.demo.lms.keys import Keys
from lti_tool.demo.lms.mode import Mode
from lti_tool.demo.lms.moodle import Moodle
from lti_tool.demo.lms.nrps import nrps
from lti_tool.demo.lms.oauth import oauth
from lti_tool.demo.lms.oidc import oidc
from lti_tool.demo.lms.pages import pages
from lti_tool.demo.lms.registration import Tool, registration
from lti_tool.demo.lms.roster import Roster
from lti_tool.demo.lms.site import EXTENSION, Site
from lti_tool.demo.lms.tokens import Tokens

MODES: Mapping[str, Callable[[Course, Roster, Gradebook], Mode]] = {
    "moodle": Moodle,
    "canvas": Canvas,
}


def create_lms(
    *,
    url: str,
    database: Path,
    tool: Tool,
    links: Sequence[Link],
    elsewhere: Mapping[str, str] | None = None,
    mode: Literal["moodle", "canvas"] = "moodle",
    students: int = 2,
) -> Flask:
    """The LMS, to be served by one process at `url`, which may include a path.

    `elsewhere` gives, by title, addresses outside the LMS for its course page to list.
    `students` counts them all: `student`, `student-2`, and from then on `student-3` and so on.
    """
    url = url.rstrip("/")
    engine = open_database(database)
    keys = Keys(engine)
    course, roster, gradebook = Course(engine, links), Roster(engine, students), Gradebook(engine)
    site = Site(
        url=url,
        tool=tool,
        mode=MODES[mode](course, roster, gradebook),
        course=course,
        roster=roster,
        gradebook=gradebook,
        keys=keys,
        tokens=Tokens(
            secret=keys.secret,
            token_url=registration(url)["token_url"],
            tool_jwks_url=tool.jwks_url,
        ),
    )

    app = Flask(__name__)
    app.config.update(
        SECRET_KEY=keys.secret,
        SESSION_COOKIE_NAME="practice_lms",
        SESSION_COOKIE_PATH=urlsplit(url).path or "/",
        SESSION_COOKIE_SAMESITE="Lax",
    )
    app.jinja_env.globals["elsewhere"] = elsewhere
    app.extensions[EXTENSION] = site
    for blueprint in (pages, activities, deep_linking, oidc, oauth, ags, nrps):
        app.register_blueprint(blueprint)
    site.mode.guard_services(app)
    return app
