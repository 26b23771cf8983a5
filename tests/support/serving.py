"""Servers and processes for tests, all on loopback."""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import pytest
import requests
from werkzeug.serving import WSGIRequestHandler, make_server


class _Quiet(WSGIRequestHandler):
    def log(self, *args):
        pass


class Served:
    """A WSGI application in a thread. It can be given, or replaced, once the port is known."""

    def __init__(self, app=None):
        self.app = app
        self._server = make_server(
            "127.0.0.1", 0, lambda *args: self.app(*args), threaded=True, request_handler=_Quiet
        )
        self.port = self._server.server_port
        self.url = f"http://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def eventually(look, seconds=30):
    """The first true value that `look` gives."""
    give_up = time.monotonic() + seconds
    while not (found := look()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.05)
    return found


def missing(what, how):
    """In CI nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed: {how}")


def database_for(folder, stocked=False):
    """The settings that go with a data folder. `--database postgresql` replaces this."""
    return {}


def environment(**settings):
    """None of this machine's own Greenroom or model settings."""
    if "data_dir" in settings and "database_url" not in settings:
        settings |= database_for(settings["data_dir"])
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("GREENROOM_", "ANTHROPIC_"))}
    return kept | {f"GREENROOM_{name.upper()}": str(value) for name, value in settings.items()}


@contextmanager
def process(command, ready_url, **options):
    child = subprocess.Popen(command, **options)

    def is_ready():
        assert child.poll() is None, f"{command} ended early"
        try:
            return requests.get(ready_url, timeout=5).ok
        except requests.RequestException:
            return False

    try:
        eventually(is_ready, 180)
        yield child
    finally:
        child.terminate()
        child.wait(60)


GREENROOM = [sys.executable, "-m", "lti_tool.cli"]


@contextmanager
def demo(command=GREENROOM, cwd=None, **settings):
    """`greenroom demo`, as a user runs it. Gives the practice LMS's address."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    arguments = [*command, "demo", "--port", str(port)]
    with process(arguments, f"{url}/healthz", env=environment(**settings), cwd=cwd):
        yield f"{url}/lms"
