"""Work with a chosen score, a whole class of it, and an LMS that can be made to fail."""

import socket
from collections import deque
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import compress, product
from uuid import UUID

from sqlalchemy import select, update
from werkzeug import Request, Response

from lti_tool.demo.lms.registration import JWKS_PATH, TOKEN_PATH
from lti_tool.services.playing.logs import events
from lti_tool.services.playing.plans import Plans
from lti_tool.services.playing.settlement import Settlement
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Delivery, Event, Link, Person, Visit
from tests.support.cases import strong
from tests.support.messages import Messages
from tests.support.site import Site, text_of

WRITTEN, LINKED = "handover-note", "coach-and-record"
_POINTS = {"a": 5, "b": 10, "c": 20, "d": 25, "e": 40}
# It takes the place of the example, so that any multiple of 5 can be earned.
_LADDER = {
    "kind": "evaluator",
    "id": WRITTEN,
    "title": "Note",
    "pass_threshold": 70,
    "fields": [{"key": "note", "required": True}],
    "criteria": [{"id": id_, "description": id_, "points": n} for id_, n in _POINTS.items()],
}
MISSED = {
    100 - sum(compress(_POINTS.values(), missed)): set(compress(_POINTS, missed))
    for missed in product((False, True), repeat=len(_POINTS))
}
SCORES = sorted(MISSED)


class Services:
    """Stands before the practice LMS's services, and lists the calls that they get.

    A fault is a function of the request, and of one that lets the LMS answer it.
    """

    def __init__(self, site):
        self._app, site.app = site.app, self
        self.calls = []
        self.next_scores = deque()
        """Faults for the next posts of a score."""
        self.fault = answered
        """For every other call."""

    def __call__(self, environ, start_response):
        request = Request(environ)
        path = request.path.removeprefix("/lms")
        is_service = path in (TOKEN_PATH, JWKS_PATH) or request.authorization
        if path == request.path or not is_service:
            return self._app(environ, start_response)
        environ["wsgi.input"] = BytesIO(request.get_data())
        self.calls.append(path)
        fault = self.next_scores.popleft() if is_score(request) and self.next_scores else self.fault
        response = fault(request, lambda: Response.from_app(self._app, environ, buffered=True))
        return response(environ, start_response)

    @property
    def scores_posted(self):
        return sum(path.endswith("/scores") for path in self.calls)


def is_score(request):
    return request.path.endswith("/scores")


def answered(request, answer):
    return answer()


def refused(status, text=""):
    return lambda request, answer: Response(text, status)


def dropped_before_the_write(request, answer):
    with suppress(OSError):
        request.environ["werkzeug.socket"].shutdown(socket.SHUT_RDWR)
    raise ConnectionAbortedError


def dropped_after_the_write(request, answer):
    answer()
    dropped_before_the_write(request, answer)


def failed_after_the_write(request, answer):
    answer()
    return Response(status=504)


THROTTLED = refused(403, "403 Forbidden (Rate Limit Exceeded)")


class Course:
    """One link in the practice LMS, which its instructor has opened."""

    def __init__(self, site, messages, activity):
        self.site, self.activity, self._messages = site, activity, messages
        self.lms, self.services = site.control, Services(site)
        site.publish(_LADDER)
        self.instructor = self.launch("instructor")
        site.deliver()

    def launch(self, person="student"):
        return self.site.launch(person, self.activity)

    def earn(self, score, person="student"):
        self._messages.unmet = MISSED[score]
        student = self.launch(person).start()
        student.post(f"{student.attempt}/writing", {"note": "All is well."}).raise_for_status()
        return student

    def talk_and_write(self, person="student", unmet=()):
        """A strong conversation, then its record."""
        self._messages.unmet = {"labels", *unmet}
        student = self.launch(person).play(strong())
        student.act(type="end")
        work = {"heard": "The labels print twice.", "agreed": "We will meet on Friday."}
        student.post(f"{student.attempt}/writing", work).raise_for_status()
        return student

    def page(self, path=""):
        return text_of(self.instructor.get(f"{self.instructor.home}/class/{path}"))

    def instruct(self, path, **form):
        self.instructor.post(f"{self.instructor.home}/class/{path}", form).raise_for_status()

    def void(self, attempt_id):
        self.instruct(f"attempts/{attempt_id}/void", reason="The fire alarm went off.")

    def grade(self, person="student"):
        return self.lms.grade(person, self.activity)

    def spent(self, person="student"):
        return self.lms.submissions(person, self.activity)

    def deliveries(self, **where):
        return self.site.rows(Delivery, kind="grade", **where)

    def time_passes(self, **also):
        with self.site.tool.database.writing() as db:
            db.execute(update(Delivery).filter_by(kind="grade").values(due_at=now(), **also))

    def deliver(self, tries=1):
        for _ in range(tries):
            self.time_passes()
            self.site.deliver()

    def repeat(self, model, person):
        """Gives a student an attempt like `model`, in a fraction of the time that HTTP takes."""
        tool, running = self.site.tool, self.site.running
        with tool.database.reading() as db:
            report = running.reports.of(db, db.get_one(Attempt, UUID(model.attempt_id)))
            logs = {kind: events(db, part) for kind, part in report.plan.parts.items()}
            link = db.get_one(Link, report.attempt.link_id)
            visit = Visit(
                workspace_id=link.workspace_id,
                link_id=link.id,
                content_id=link.content_id,
                person_id=db.scalar(select(Person.id).filter_by(subject=person)),
                role="learner",
                link=link,
            )
        attempt_id, plans = running.attempts.start(visit).id, Plans(tool.library)
        with tool.database.writing() as db:
            attempt = db.get_one(Attempt, attempt_id)
            for kind, part in plans.of(db, attempt).parts.items():
                like = report.plan.part(kind)
                part.version_id, part.work = like.version_id, like.work
                db.add_all(
                    Event(part_id=part.id, position=position, key=key, data=data)
                    for position, (key, data) in enumerate(logs[kind].items())
                )
                Settlement(tool.settings, plans).record_end(db, attempt, kind, report.results[kind])
        return attempt_id


@contextmanager
def course_in(mode, folder, students=2, activity=WRITTEN, **settings):
    with Messages() as messages:
        claude = {"anthropic_api_key": "not-a-real-key", "anthropic_base_url": messages.url}
        with Site(mode, students, data_dir=folder, **claude, **settings) as site:
            yield Course(site, messages, activity)


def students(count):
    return ["student", *(f"student-{number}" for number in range(2, count + 1))]
