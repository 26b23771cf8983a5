"""Serving with Granian: one process, many threads, and the worker beside them."""

import gc
import multiprocessing
import os
import socket
import threading
from collections.abc import Callable
from functools import partial

import click
from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from config.settings import Settings
from engine.ai import connect
from engine.errors import Refusal
from lti_tool.services.running import Running
from lti_tool.services.tool import Tool

# A thread waits for a model for most of a turn, so there must be one for each learner who waits.
THREADS = 512
CONNECTIONS = 8192
_GARBAGE = 20_000

Application = Callable[[Running], Flask]


def run(
    settings: Settings,
    host: str,
    port: int,
    banner: str,
    prepare: Callable[[Tool], None] | None,
    application: Application,
    *,
    with_worker: bool = True,
) -> None:
    _refuse_if_taken(host, port, "--port")
    if settings.metrics_port == port:
        raise Refusal("GREENROOM_METRICS_PORT must differ from --port.")
    if settings.metrics_port:
        _refuse_if_taken(settings.metrics_host, settings.metrics_port, "GREENROOM_METRICS_PORT")
    tool = Tool(settings).prepare()
    if prepare:
        prepare(tool)
    tool.database.engine.dispose()
    connect.fetch(settings)
    # A fork would inherit the threads and connections that were just used.
    multiprocessing.set_start_method("spawn", force=True)
    server = Granian(
        "greenroom",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        blocking_threads=THREADS,
        backpressure=CONNECTIONS,
        backlog=CONNECTIONS,
        websockets=False,
        workers_kill_timeout=int(max(settings.turn_seconds, settings.judge_seconds)) + 5,
        log_level=LogLevels.error,
    )
    load = partial(_load, settings, banner, application, with_worker)
    server.serve(target_loader=load, wrap_loader=False)


def _refuse_if_taken(host: str, port: int, option: str) -> None:
    """Granian would share a port with another Granian, and each would get half the requests."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except OSError as error:
        raise Refusal(f"Cannot listen on {host}:{port}: {error}. Try another {option}.") from error


def _load(settings: Settings, banner: str, application: Application, with_worker: bool) -> Flask:
    """Runs in the serving process."""
    from lti_tool.cli import watching

    threading.Thread(target=_end_with_parent, daemon=True).start()
    running = Running(Tool(settings), connect.connect(settings))
    watching.start(running.tool)
    app = application(running)
    if with_worker:
        running.worker.start()
    # A full collection stops every thread, and would mostly walk through code that never goes.
    gc.freeze()
    gc.set_threshold(_GARBAGE)
    click.echo(banner)
    return app


def _end_with_parent() -> None:
    """If the command is killed outright, nothing must be left holding the port."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
