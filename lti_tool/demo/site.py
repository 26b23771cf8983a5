"""The tool and the practice LMS on one port. To a browser their two host names are two sites."""

from typing import Literal
from urllib.parse import urlencode, urlsplit

from flask import Flask, redirect, session, url_for
from werkzeug import Response
from werkzeug.middleware.dispatcher import DispatcherMiddleware

import storyline_bridge
from config import example_files
from config.settings import Settings
from engine.content import Emblem
from evaluators import contents
from evaluators.activity import Activity
from lti_tool.demo import lms
from lti_tool.lti.registration import Registration, tool_urls
from lti_tool.services.playing.plans import Plans
from lti_tool.services.running import Running
from lti_tool.services.tool import Tool
from lti_tool.store.database import private_file
from lti_tool.web.app import create_app

Mode = Literal["moodle", "canvas"]

_WRITTEN = "handover-note"


def _other_site(settings: Settings) -> str:
    return f"http://127.0.0.1:{urlsplit(settings.base_url).port}"


def lms_url(settings: Settings) -> str:
    return f"{_other_site(settings)}/lms"


def course_url(settings: Settings, **keys: str) -> str:
    query = urlencode({"greenroom_url": settings.base_url, **keys})
    return f"{_other_site(settings)}/course/index.html?{query}"


def prepare(tool: Tool) -> None:
    """Publishes the examples that are not there yet, and registers the practice LMS."""
    workspace = tool.workspace()
    published = {content.id for content in tool.library.catalogue(workspace)}
    missing = [contents.read(path) for path in example_files() if path.stem not in published]
    wrapped = Activity(
        kind="activity",
        id="handover-course",
        title="The handover, inside a course",
        icon=Emblem(emoji="🎞️", colour="slate"),
        summary="A Storyline-style course, launched by LTI. Its score needs no SCORM.",
        evaluator=_WRITTEN,
        course_url=course_url(tool.settings),
    )
    # Scenarios come first in the course, as they are what a newcomer should try first.
    in_order = sorted(missing, key=lambda content: (content.kind, content.id), reverse=True)
    tool.library.add(workspace, [*in_order, wrapped], publish=True, share=True)
    tool.platforms.add(workspace, Registration(**lms.registration(lms_url(tool.settings))))


def application(running: Running, mode: Mode = "moodle", students: int = 2) -> Flask:
    tool, settings = running.tool, running.tool.settings
    app = create_app(running)
    app.view_functions["public.home"] = lambda: redirect(f"{lms_url(settings)}/")

    @app.get("/demo/reviewer")
    def invite_a_reviewer() -> Response:
        secret = tool.accounts.invite(tool.workspace(), "reviewer@example.org", "reviewer")
        return redirect(url_for("staff.invitation", secret=secret))

    @app.get("/demo/studio")
    def open_the_studio() -> Response:
        secret = tool.accounts.invite(tool.workspace(), "admin@example.org", "admin")
        session["stamp"] = tool.accounts.invited(secret).stamp
        return redirect(url_for("studio.library.page"))

    practice = app.extensions["practice_lms"] = _lms(tool, mode, students)
    course = Flask(
        __name__, static_folder=storyline_bridge.FOLDER / "test_course", static_url_path=""
    )
    app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {"/lms": practice, "/course": course})  # type: ignore[method-assign]
    return app


def _lms(tool: Tool, mode: Mode, students: int) -> Flask:
    settings, workspace = tool.settings, tool.workspace()
    catalogue = tool.library.catalogue(workspace)
    half_of_a_pair = {c.evaluator for c in catalogue if isinstance(c, Activity) and c.scenario}
    with tool.database.reading() as db:
        key = tool.library.row(db, workspace, _WRITTEN).embed_key
        plans = {
            c.id: Plans(tool.library).next(db, tool.library.row(db, workspace, c.id).id)
            for c in catalogue
        }
    return lms.create_lms(
        url=lms_url(settings),
        mode=mode,
        students=students,
        database=private_file(settings.data_dir / "practice-lms.db"),
        tool=lms.Tool(*tool_urls(settings.base_url).values()),
        links=[
            lms.Link(
                content.id,
                content.title,
                content.summary or "",
                content.id,
                graded=not plans[content.id].awaits_sign_off,
            )
            for content in catalogue
            if content.id not in half_of_a_pair
        ],
        elsewhere={
            "The Studio, where you make your own": f"{settings.base_url}/demo/studio",
            "The hosted form, which needs only a link": f"{settings.base_url}/e/{key}",
            "A test course that uses the Storyline bridge": course_url(settings, key=key),
            "Accept an invitation to review their results": f"{settings.base_url}/demo/reviewer",
        },
    )
