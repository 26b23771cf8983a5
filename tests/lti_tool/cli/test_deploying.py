"""The shipped Caddyfile, in front of `greenroom serve` on PostgreSQL."""

import json
import logging
import os
import shutil
import subprocess
from contextlib import ExitStack, suppress
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

import pytest
import requests
from prometheus_client import CollectorRegistry
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import select, update

import config
from config.settings import Settings
from evaluators import contents
from lti_tool.cli.logs import JsonLines
from lti_tool.reporting.backlog import Backlog
from lti_tool.services.tool import Tool
from lti_tool.store.base import now
from lti_tool.store.tables import Delivery, RateWindow
from tests.support import simulation
from tests.support.cases import PATHS, strong
from tests.support.messages import Answer
from tests.support.serving import GREENROOM, environment, eventually, free_port, missing, process
from tests.support.site import Learner, text_of


class Deployed(ExitStack):
    def __init__(self, folder, **settings):
        super().__init__()
        self.folder, self.port, self.metrics_port = folder, free_port(), free_port()
        self.url = f"https://localhost:{free_port()}"
        self.settings = settings | {"base_url": self.url, "data_dir": folder / "data"}
        self.tool = Tool(Settings(**self.settings)).prepare()
        self.callback(self.tool.database.engine.dispose)

    def serve(self):
        watched = {"proxies": 1, "log_level": "info", "metrics_port": self.metrics_port}
        command = [*GREENROOM, "serve", "--port", str(self.port)]
        env = environment(**self.settings, **watched)
        ready = f"http://127.0.0.1:{self.port}/healthz"
        return process(command, ready, env=env, stderr=self._log("greenroom"))

    def proxy(self, caddy):
        shipped = (Path(config.__file__).parent / "deploy" / "Caddyfile").read_text()
        loopback = "admin off\ndefault_bind 127.0.0.1\nauto_https disable_redirects"
        here = shipped.replace("web:8000", f"127.0.0.1:{self.port}").replace("15s", "1s")
        (file := self.folder / "Caddyfile").write_text(here.replace("admin off", loopback))
        homes = dict.fromkeys(("XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self.folder))
        env = os.environ | homes | {"GREENROOM_BASE_URL": self.url}
        log = self._log("caddy")
        child = self.enter_context(
            subprocess.Popen([caddy, "run", "--config", file], env=env, stderr=log)
        )
        self.callback(child.terminate)
        browser = Learner()
        browser.trust_env, browser.headers["Origin"] = False, self.url
        browser.verify = str(self.folder / "caddy/pki/authorities/local/root.crt")

        def answers():
            with suppress(OSError):
                return browser.get(f"{self.url}/healthz").ok

        eventually(answers)
        return browser

    def _log(self, name):
        return self.enter_context((self.folder / f"{name}.log").open("w"))

    def logged(self, name):
        return (self.folder / f"{name}.log").read_text()

    def metric(self, name, **labels):
        text = requests.get(f"http://127.0.0.1:{self.metrics_port}/metrics").text
        return sum(
            sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
            if sample.name == f"greenroom_{name}" and labels.items() <= sample.labels.items()
        )


def test_behind_tls_replies_stream_and_no_token_or_word_is_logged(
    tmp_path, postgres_url, with_claude, messages
):
    caddy = shutil.which("caddy") or missing(
        "Caddy", "`apt install caddy`, or `brew install caddy`"
    )
    simulation.teach(messages)
    with Deployed(tmp_path, database_url=postgres_url, **with_claude) as site:
        content = [contents.read(PATHS["open-day"])]
        key = site.tool.library.add(site.tool.workspace(), content, publish=True)[0].embed_key
        with site.serve():
            student = site.proxy(caddy)
            assert (
                "max-age" in student.get(f"{site.url}/e/{key}").headers["Strict-Transport-Security"]
            )
            student.land(student.post(f"{site.url}/e/{key}", {"session_id": uuid4()})).start()
            assert student.attempt.startswith(site.url)
            slashed = student.get(student.home, allow_redirects=False)
            assert slashed.headers["Location"] == f"{student.home}/"

            reply = "One two three four five six seven eight nine ten."
            messages.next("stream", Answer(reply, trickle=0.2))
            action = {"key": uuid4().hex, "action": {"type": "say", "text": simulation.SCRIPT[0]}}
            lines = student.post(
                f"{student.attempt}/actions",
                json=action,
                headers={"Accept": "application/x-ndjson"},
                stream=True,
            ).iter_lines(chunk_size=None)
            assert json.loads(next(lines))["text"] != reply
            # A call's tokens are counted at its end, so this one is still going.
            assert site.metric("model_tokens_total", role="voice", type="output") == 0
            assert "answer" in json.loads(list(lines)[-1])
            assert site.metric("model_tokens_total", role="voice", type="output") > 0

            def allowances():
                with site.tool.database.reading() as db:
                    return set(db.scalars(select(RateWindow.key)))

            before, claimed = allowances(), {"X-Forwarded-For": "127.0.0.9"}
            student.post(f"{site.url}/e/{key}", {"session_id": uuid4()}, headers=claimed)
            assert allowances() == before != set()

            lost = student.get(f"{student.home}/nowhere")
            assert student.get(f"{site.url}/metrics").status_code == 404
            assert site.metric("requests_total", route="/e/<key>", method="POST") == 2
            assert site.metric("model_calls_total", outcome="answered") == len(messages.calls)
            assert site.metric("worker_heartbeat_seconds") > 0
            assert site.metric("database_up") == 1
        assert student.get(student.attempt, headers={"Referer": student.home}).status_code == 502

    ours = [json.loads(line) for line in site.logged("greenroom").splitlines()]
    (line,) = [each for each in ours if each.get("request_id") == lost.headers["X-Request-ID"]]
    assert (line["status"], line["level"]) == (404, "warning")
    assert any(each.get("route", "").endswith("/actions") for each in ours)
    assert '"status":502' in site.logged("caddy")
    private = (key, student.home.rpartition("/")[2], "bookings", with_claude["anthropic_api_key"])
    assert [
        each for each in private if each in site.logged("greenroom") + site.logged("caddy")
    ] == []


def test_a_refusal_shows_the_id_of_its_request(site):
    page, problem = (requests.get(f"{site.url}{path}") for path in ("/v/gone/", "/api/v1/gone"))
    assert page.headers["X-Request-ID"] in text_of(page)
    assert problem.headers["X-Request-ID"] == problem.json()["request_id"]
    assert page.headers["X-Request-ID"] != problem.headers["X-Request-ID"]


def test_an_exception_is_logged_without_its_message(caplog):
    words = "What the student wrote"
    with pytest.raises(ValueError, match=words) as raised:
        float(words)
    logging.getLogger("lti_tool").error("It failed", exc_info=raised.value)
    line = JsonLines().format(caplog.records[0])
    assert json.loads(line)["error"] == "ValueError"
    assert words not in line


def test_the_backlog_ages_through_retries_and_leaves_out_what_has_nowhere_to_go(site):
    (registry := CollectorRegistry()).register(Backlog(site.tool.database, site.settings))

    def gauge(name, kind="grade"):
        return registry.get_sample_value(f"greenroom_outbox_{name}", {"kind": kind})

    site.launch().play(strong())
    with site.tool.database.writing() as db:
        db.execute(update(Delivery).values(owed_at=now() - timedelta(hours=1)))
    lms, site.app = site.app, lambda environ, start: (start("503 Down", []), [b""])[1]
    site.deliver()
    assert (gauge("waiting"), gauge("failing"), gauge("waiting", "statement")) == (1, 1, None)
    assert gauge("oldest_seconds") >= 3600
    site.app = lms
    site.running.worker.outbox.send_again(Delivery.kind == "grade")
    site.deliver()
    assert (gauge("waiting"), gauge("oldest_seconds")) == (0, 0)
