"""The tool and the practice LMS in this process, and a person who uses them over HTTP."""

import html
import re
from functools import cache
from http.cookiejar import DefaultCookiePolicy
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from uuid import uuid4

import requests
from sqlalchemy import select

from config import example_files
from config.settings import Settings
from engine.ai.connect import connect
from evaluators import contents
from lti_tool.demo import site as demo
from lti_tool.demo.lms import control
from lti_tool.services.running import Running
from lti_tool.services.tool import Tool
from lti_tool.store.tables import Content
from tests.support import serving
from tests.support.serving import Served


def stock(**settings):
    tool = Tool(Settings(**settings)).prepare()
    examples = list(map(contents.read, example_files()))
    tool.library.add(tool.workspace(), examples, publish=True, share=True)
    tool.database.engine.dispose()


@cache
def _stocked_database():
    """Publishing runs the rule checks, which is too slow to do for every test."""
    with TemporaryDirectory() as folder:
        stock(data_dir=folder)
        return Path(folder, "greenroom.db").read_bytes()


class Site(Served):
    """The worker is not started: a test says when to deliver."""

    def __init__(self, mode="moodle", students=2, **settings):
        super().__init__()
        if "database_url" not in settings:
            settings |= serving.database_for(settings["data_dir"], stocked=True)
        self.settings = Settings(base_url=f"http://localhost:{self.port}", **settings)
        if not self.settings.database_url:
            self.settings.data_dir.mkdir(exist_ok=True)
            (self.settings.data_dir / "greenroom.db").write_bytes(_stocked_database())
        self.tool = Tool(self.settings).prepare()
        self.workspace = self.tool.workspace()
        demo.prepare(self.tool)
        self.running = Running(self.tool, connect(self.settings))
        self.app = self.flask = demo.application(self.running, mode, students)
        self.control = control(self.flask.extensions["practice_lms"])
        self.lms = demo.lms_url(self.settings)

    def __exit__(self, *error):
        super().__exit__(*error)
        self.running.worker.stop()
        self.tool.database.engine.dispose()

    def deliver(self):
        for kind in ("clock", "judging", "calibration", "course", "recount", "grade", "statement"):
            self.running.worker.outbox.deliver_due(kind)

    def rows(self, table, **where):
        with self.tool.database.reading() as db:
            return db.scalars(select(table).filter_by(**where).order_by(table.created_at)).all()

    def grade(self, person="student", activity="wrong-parcels"):
        page = User(self.lms, "instructor").get(f"{self.lms}/gradebook").text
        cell = re.search(rf'data-cell="{person}:{activity}".*?</td>', page, re.S)[0]
        return (found := re.search(r"([\d.]+)\s+/ 100", re.sub("<[^>]+>", "", cell))) and float(
            found[1]
        )

    def key(self, content_id):
        return self.rows(Content, slug=content_id)[0].embed_key

    def publish(self, *documents):
        """Gives the embed key of the last."""
        items = [contents.validate(document) for document in documents]
        return self.tool.library.add(self.workspace, items, publish=True)[-1].embed_key

    def launch(self, person="student", activity="wrong-parcels"):
        return User(self.lms, person).launch(activity)


def form_in(response, index=0):
    action, inner = re.findall(
        r'<form[^>]*action="([^"]*)"[^>]*>(.*?)</form>', response.text, re.S
    )[index]
    fields = re.findall(r'name="([^"]*)" value="([^"]*)"', inner)
    return urljoin(response.url, html.unescape(action)), {k: html.unescape(v) for k, v in fields}


def text_of(response):
    return " ".join(
        html.unescape(re.sub(r"(?s)<script.*?</script>|<[^>]+>", " ", response.text)).split()
    )


class Client(requests.Session):
    """Like a browser, it takes loopback for a secure place to send cookies."""

    def prepare_request(self, request):
        prepared = super().prepare_request(request)
        jar = prepared._cookies
        jar.set_policy(DefaultCookiePolicy(secure_protocols=("http", "https")))
        prepared.headers.pop("Cookie", None)
        prepared.prepare_cookies(jar)
        return prepared


class Learner(Client):
    """Someone who has landed on the tool's first page."""

    def land(self, response):
        self.page = response
        self.home = re.match(r".*/v/[^/]+", response.url)[0]
        return self

    def start(self):
        return self.arrive(self.post(f"{self.home}/attempts"))

    def arrive(self, response):
        self.page = response
        self.attempt = re.match(r".*/attempts(/[^/]+)?", self.page.url)[0]
        return self

    @property
    def attempt_id(self):
        return self.attempt.rpartition("/")[2]

    def act(self, key=None, **action):
        body = {"key": key or uuid4().hex, "action": action}
        return self.post(f"{self.attempt}/actions", json=body)

    def say(self, text, key=None):
        return self.act(key, type="say", text=text)

    def play(self, lines):
        self.start()
        for line in lines:
            self.say(line).raise_for_status()
        return self

    def set(self, **policy):
        """As an instructor: how the link counts."""
        return self.post(f"{self.home}/class/settings", data={"attempts": 3} | policy)

    def review(self, student, action="", **form):
        url = f"{self.home}/class/attempts/{getattr(student, 'attempt_id', student)}{action}"
        return self.post(url, data=form) if form else self.get(url)

    def results(self, path="", **params):
        return text_of(self.get(f"{self.home}/class/{path}", params=params))

    def debrief(self):
        return text_of(self.get(f"{self.attempt}/debrief"))


class User(Learner):
    def __init__(self, lms, person):
        super().__init__()
        self.lms = lms
        self.post(f"{lms}/switch", data={"person": person}, allow_redirects=False)

    def launch(self, activity):
        login = self.post(*form_in(self.get(f"{self.lms}/activities/{activity}/start")))
        return self.land(self.post(*form_in(login)))
