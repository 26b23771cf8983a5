"""The test course on an origin of its own, a learner in it, and the judge's answers."""

from collections import deque
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import expect
from werkzeug import Request, Response
from werkzeug.utils import send_from_directory

from storyline_bridge import FOLDER
from tests.support.messages import Answer, judgement
from tests.support.serving import Served

HERE = Path(__file__).parent
NOTE = "Tell the guest in 314 first. Water leaked into 214. The plumber comes at 07:00."
NOTE_LABEL = "Your handover note"

expect.set_options(timeout=15_000)


def marked(score=100, feedback="Clear and complete."):
    """The judge's answer on NOTE that earns 100, 80 or 40, or with None goes to review."""
    priority = {100: "met", None: "uncertain"}.get(score, "not_met")
    judgements = [
        judgement("priority", priority, ("note", "guest in 314")),
        judgement("situation", "met", ("note", "leaked into 214"), level="complete"),
        judgement("actions", "not_met", level="missing")
        if score == 40
        else judgement("actions", "met", ("note", "plumber comes"), level="complete"),
        judgement("blame", "not_met"),
    ]
    return Answer({"judgements": judgements, "feedback": feedback})


class Host(Served):
    """Serves the course, a SCORM LMS around it, and an LRS that keeps what it is sent."""

    def __init__(self, node_modules):
        self.scorm_again = node_modules / "scorm-again" / "dist"
        self.additions = ""
        self.statements = {}
        self.lrs_headers = []
        self.lrs_failures = deque()
        super().__init__(Request.application(self._answer))

    def _answer(self, request):
        name = request.path.rpartition("/")[2]
        if name == "statements":
            return self._store(request)
        if name == "player.js":
            player = (FOLDER / "test_course" / name).read_text(encoding="utf-8")
            return Response(player + self.additions, mimetype="text/javascript")
        folder = {"lms.html": HERE, "scorm-again.js": self.scorm_again}.get(name)
        return send_from_directory(folder or FOLDER / "test_course", name, request.environ)

    def _store(self, request):
        self.lrs_headers.append(request.headers)
        if self.lrs_failures:
            return Response(status=self.lrs_failures.popleft())
        self.statements.setdefault(request.args["statementId"], request.get_json())
        return Response(status=204)


class Course:
    def __init__(self, page, host, site):
        self.page, self.host, self.site = page, host, site
        self.key = site.key("handover-note")

    def address(self, **query):
        query = {"greenroom_url": self.site.settings.base_url, "key": self.key, **query}
        given = {name: value for name, value in query.items() if value}
        return f"{self.host.url}/course/index.html?{urlencode(given)}"

    def open(self, resume=None, driver="", **query):
        self._prepare(resume, driver)
        self.page.goto(self.address(**query))
        return self.enter(self.page.main_frame)

    def open_in_lms(self, version="1.2", learner="ada", resume=None, **query):
        self._prepare(resume, (HERE / "driver.js").read_text(encoding="utf-8"))
        launch = {"version": version, "learner": learner, "course": self.address(**query)}
        self.page.goto(f"{self.host.url}/lms.html?{urlencode(launch)}")
        return self.enter(self.page.frame("course"))

    def _prepare(self, resume, driver):
        """`resume` is the value that the player restores to Eval_Session, if it has one."""
        declared = "" if resume is None else f"variables.set('Eval_Session', {resume!r});"
        self.host.additions = driver + declared

    def enter(self, frame):
        self.frame = frame
        expect(frame.get_by_role("button", name="Try again")).to_be_visible()
        return self

    def press(self, name):
        self.frame.get_by_role("button", name=name, exact=True).press("Enter")

    def write(self, text=NOTE, label=NOTE_LABEL):
        self.frame.get_by_label(label).fill(text)
        return self

    def submit(self, status="scored"):
        self.write().press("Submit")
        return self.reaches(status)

    def try_again(self):
        self.press("Try again")
        return self.reaches("")

    def reaches(self, status, name="Eval_Status"):
        expect(self.frame.locator(f"#{name}")).to_have_text(status)
        return self

    def __getitem__(self, name):
        return self.frame.evaluate("name => GetPlayer().GetVar(name)", name)

    def watch(self):
        """Gives a function that lists each change of a variable from now on."""
        self.frame.evaluate(
            """() => {
                window.changes = [];
                addEventListener("variable", ({detail}) => changes.push(Object.values(detail)));
            }"""
        )
        return lambda: [tuple(change) for change in self.frame.evaluate("changes")]

    def settled(self):
        """Once the bridge has done all that it was asked, and has read the server afresh."""
        self.frame.evaluate("key => Greenroom.check(key)", self.key)
        return self

    @property
    def held(self):
        return self.page.evaluate("[held.score, held.status]")
