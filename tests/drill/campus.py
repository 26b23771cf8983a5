"""Two web nodes and two workers on PostgreSQL, and all that they talk to, on loopback."""

import copy
import os
import signal
import subprocess
import threading
import time
from collections import Counter
from contextlib import ExitStack, contextmanager, suppress
from itertools import count

import requests
from werkzeug import Request, Response
from werkzeug.middleware.http_proxy import ProxyMiddleware

from tests.support.grading import Course
from tests.support.messages import Messages
from tests.support.postgres import Cluster
from tests.support.serving import GREENROOM, Served, environment, eventually, free_port
from tests.support.site import Site

MODEL_SECONDS = 0.1


class Switch:
    """Stands before a service, which can then be down, or do its work and not yet answer."""

    def __init__(self, app, seconds=0):
        self._app, self._seconds = app, seconds
        self._answers, self._is_down = threading.Event(), False
        self._answers.set()
        self.held, self.refused = set(), 0

    def __call__(self, environ, start_response):
        if self._is_down:
            self.refused += 1
            return Response(status=503)(environ, start_response)
        time.sleep(self._seconds)
        response = Response.from_app(self._app, environ, buffered=True)
        self.held.add(threading.get_ident())
        self._answers.wait()
        self.held.discard(threading.get_ident())
        return response(environ, start_response)

    @contextmanager
    def down(self):
        self._is_down = True
        try:
            yield
        finally:
            self._is_down = False

    @contextmanager
    def silent(self):
        self._answers.clear()
        try:
            yield
        finally:
            self._answers.set()


class Lrs:
    def __init__(self):
        self.statements, self.repeats = {}, 0

    def __call__(self, environ, start_response):
        statement = Request(environ).get_json()
        self.repeats += statement["id"] in self.statements
        is_same = self.statements.setdefault(statement["id"], statement) == statement
        return Response(status=204 if is_same else 409)(environ, start_response)


class Process:
    """Each start has an empty data folder, as a new machine would."""

    def __init__(self, name, folder, settings, *arguments):
        self.name, self.log, self._arguments = name, folder / f"{name}.log", arguments
        self.folders, self._folder, self._settings = [], folder, settings
        self._child = None

    def start(self):
        self.folders.append(self._folder / f"{self.name} {len(self.folders)}")
        env = environment(data_dir=self.folders[-1], **self._settings)
        with self.log.open("a") as log:
            options = {"env": env, "stdout": log, "stderr": log, "start_new_session": True}
            self._child = subprocess.Popen([*GREENROOM, *self._arguments], **options)

    def wait_until_ready(self):
        def is_ready():
            assert self._child.poll() is None, f"{self.name} ended: {self.log.read_text()}"
            return self._is_ready()

        eventually(is_ready, 180)

    def _is_ready(self):
        return self.log.read_text().count("The worker is running.") == len(self.folders)

    def kill(self):
        if self._child and self._child.poll() is None:
            os.killpg(self._child.pid, signal.SIGKILL)
            self._child.wait()


class WebNode(Process):
    def __init__(self, name, folder, settings):
        self.url = f"http://127.0.0.1:{(port := free_port())}"
        super().__init__(name, folder, settings, "serve", "--no-worker", "--port", str(port))
        target = {"target": self.url, "host": None}
        self._proxy = ProxyMiddleware(None, {"/": target}, timeout=120)
        self.is_up, self.statuses, self.began = False, Counter(), {}

    def __call__(self, environ, start_response):
        self.began[threading.get_ident()] = time.monotonic()
        try:
            (target,) = self._proxy.targets.values()
            proxied = self._proxy.proxy_to(target, environ["PATH_INFO"], "/")
            response = Response.from_app(proxied, environ, buffered=True)
        finally:
            del self.began[threading.get_ident()]
        self.statuses[response.status_code] += 1
        return response(environ, start_response)

    def _is_ready(self):
        with suppress(requests.RequestException):
            self.is_up = requests.get(f"{self.url}/healthz", timeout=5).ok
        return self.is_up

    def kill(self):
        self.is_up = False
        super().kill()


class Campus(ExitStack):
    """The practice LMS behaves as Canvas, which counts submissions."""

    def __init__(self, folder, students):
        super().__init__()
        self._folder, self._students, self._turn = folder, students, count()

    def open(self):
        self.database = self.enter_context(Cluster())
        messages, self.records = self.enter_context(Messages()), Lrs()
        messages.answerers["judge"] = lambda call: _judged_by_its_words(messages, call)
        messages.app = self.model = Switch(messages.app, MODEL_SECONDS)
        self.lrs = Switch(self.records)
        settings = {
            "database_url": self.database.create(),
            "anthropic_api_key": "not-a-real-key",
            "anthropic_base_url": messages.url,
            "lrs_url": self.enter_context(Served(self.lrs)).url,
        }
        site = Site("canvas", self._students, data_dir=self._folder / "lms", **settings)
        self.site = self.enter_context(site)
        Course(site, messages, "handover-note")
        # From here on the site is only the LMS, and the balancer in front of the nodes.
        self.lms, site.app = Switch(site.app), self._route
        site.running.worker.stop()
        settings["base_url"] = site.settings.base_url
        self.nodes = [WebNode(f"web {n}", self._folder, settings) for n in (1, 2)]
        self.workers = [Process(f"worker {n}", self._folder, settings, "worker") for n in (1, 2)]
        self.processes = [*self.nodes, *self.workers]
        for process in self.processes:
            self.callback(process.kill)
            process.start()
        for process in self.processes:
            process.wait_until_ready()
        return self

    def _route(self, environ, start_response):
        if environ["PATH_INFO"].startswith("/lms"):
            return self.lms(environ, start_response)
        up = [node for node in self.nodes if node.is_up] or self.nodes
        return up[next(self._turn) % len(up)](environ, start_response)


def _judged_by_its_words(messages, call):
    """Work names the criteria that it misses, so that each student has a score of their own."""
    judge = copy.copy(messages)
    judge.answerers = {}
    written = " ".join(turn["text"] for turn in call.document["turns"] if turn.get("written"))
    judge.unmet = messages.unmet | set(written.partition("Missing:")[2].split())
    return judge.usual(call)
