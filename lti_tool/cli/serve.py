"""Commands that keep running."""

import signal
import sys
import time
from functools import partial
from typing import TYPE_CHECKING

import click

from lti_tool.cli import shared

if TYPE_CHECKING:
    from flask import Flask

    from lti_tool.services.running import Running

_port = click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)


@click.command()
@_port
@click.option("--canvas", is_flag=True, help="Have the practice LMS behave as Canvas, not Moodle.")
def demo(port: int, canvas: bool) -> None:
    """Run the tool, its worker and a practice LMS with a sample course."""
    from lti_tool.cli import server
    from lti_tool.demo import site

    settings = shared.settings(base_url=f"http://localhost:{port}")
    # Anyone at this computer can be the practice LMS's instructor, so real data is kept apart.
    if "data_dir" not in settings.model_fields_set:
        settings = settings.model_copy(update={"data_dir": settings.data_dir / "demo"})
    banner = f"Open {site.lms_url(settings)}/ in your browser. Ctrl+C stops the demo."
    application = partial(site.application, mode="canvas" if canvas else "moodle")
    server.run(settings, "127.0.0.1", port, banner, site.prepare, application)


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True)
@_port
@click.option("--no-worker", is_flag=True, help="Leave the worker's jobs to `greenroom worker`.")
def serve(host: str, port: int, no_worker: bool) -> None:
    """Migrate the database, then run the web application and the worker."""
    from lti_tool.cli import server

    settings = shared.settings()
    if "base_url" not in settings.model_fields_set:
        settings = shared.settings(base_url=f"http://localhost:{port}")
    banner = f"Greenroom is listening on {host}:{port}, as {settings.base_url}"
    server.run(settings, host, port, banner, None, _create_app, with_worker=not no_worker)


def _create_app(running: "Running") -> "Flask":
    """Only the serving process needs to import the pages."""
    from lti_tool.web.app import create_app

    return create_app(running)


@click.command()
def worker() -> None:
    """Run the worker alone. It delivers grades and statements, and judges work that waited."""
    from engine.ai.connect import connect
    from lti_tool.cli import watching
    from lti_tool.services.running import Running

    tool = shared.tool()
    watching.start(tool)
    running = Running(tool, connect(tool.settings)).worker
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    running.start()
    click.echo("The worker is running.")
    try:
        while True:
            time.sleep(3600)
    finally:
        running.stop()
