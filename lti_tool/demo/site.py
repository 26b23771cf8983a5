"""The tool and the practice LMS on one port. To a browser their two host names are two sites."""

from urllib.parse import urlsplit

from flask import Flask, redirect
from werkzeug.middleware.dispatcher import DispatcherMiddleware

from config import example_files
from config.settings import Settings
from engine import files
from lti_tool.demo import lms
from lti_tool.services.platforms import Registration
from lti_tool.services.running import Running
from lti_tool.services.tool import Tool
from lti_tool.store.database import private_file
from lti_tool.web.app import create_app


def lms_url(settings: Settings) -> str:
    return f"http://127.0.0.1:{urlsplit(settings.base_url).port}/lms"


def prepare(tool: Tool) -> None:
    """Publishes the examples that are not there yet, and registers the practice LMS."""
    workspace = tool.workspace()
    published = {scenario.id for scenario in tool.library.catalogue(workspace)}
    missing = [files.read(path) for path in example_files() if path.stem not in published]
    tool.library.add(workspace, missing, publish=True)
    tool.platforms.add(workspace, Registration(**lms.registration(lms_url(tool.settings))))


def application(running: Running) -> Flask:
    tool, url = running.tool, lms_url(running.tool.settings)
    practice = lms.create_lms(
        url=url,
        database=private_file(tool.settings.data_dir / "practice-lms.db"),
        tool=lms.Tool(*(f"{tool.settings.base_url}/lti/{x}" for x in ("login", "launch", "jwks"))),
        links=[
            lms.Link(scenario.id, scenario.title, scenario.summary, scenario.id)
            for scenario in tool.library.catalogue(tool.workspace())
        ],
    )
    app = create_app(running)
    app.view_functions["public.home"] = lambda: redirect(f"{url}/")
    app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {"/lms": practice})  # type: ignore[method-assign]
    return app
