"""Learners who try again until they are answered, and note all that was acknowledged."""

import random
import time
from dataclasses import dataclass, field
from uuid import uuid4

import requests

from tests.support.cases import strong
from tests.support.grading import MISSED, SCORES, WRITTEN
from tests.support.site import User
from tests.support.work import NOTE, PAIR, Api

TALK = "wrong-parcels"
# Its work waits for the conversation to end, and so is judged by a worker.
WAITING_PAIR = (NOTE, PAIR)
PATIENCE_SECONDS = 120
THINKING_SECONDS = 0.4
SENT_AGAIN = 0.2


@dataclass
class Acknowledged:
    """One attempt, as its learner was told that it stands."""

    activity: str
    score: float
    person: str | None = None
    session: str | None = None
    turns: list[str] = field(default_factory=list)
    work: dict | None = None
    answers_differed: bool = False


class Learner:
    """Goes through one student after another."""

    def __init__(self, site, keys, seed):
        self._site, self._keys, self._dice = site, keys, random.Random(seed)
        self.attempts, self.waits, self.launches = [], [], 0

    def study(self, people, is_over):
        for person in people:
            for activity in self._dice.sample([self._talk, self._write, self._use_the_api], 3):
                if is_over():
                    return
                activity(person)

    def _talk(self, person):
        student = self._start(person, TALK)
        self.attempts.append(told := Acknowledged(TALK, 100, person))
        self._converse(told, lambda key, line: student.say(line, key), "lines")

    def _write(self, person):
        student, score = self._start(person, WRITTEN), self._dice.choice(SCORES)
        self.attempts.append(told := Acknowledged(WRITTEN, score, person))
        work = {"note": " ".join([f"Notes by {person}. Missing:", *sorted(MISSED[score])]).strip()}
        for _ in range(self._dice.randint(1, 2)):
            self._insist(
                lambda: student.post(f"{student.attempt}/writing", work, allow_redirects=False)
            )
        told.work = work

    def _use_the_api(self, person):
        api, work = Api(self._site, *self._keys), {"note": f"Notes by {person}. Back on Monday."}
        self._insist(api.start)
        self.attempts.append(told := Acknowledged(PAIR["id"], 100, session=api.session))
        self._insist(lambda: api.submit(work))
        told.work = work
        self._converse(told, lambda key, line: api.turn(key, text=line), "reply")

    def _converse(self, told, say, answer):
        for line in strong():
            time.sleep(self._dice.uniform(0, 2 * THINKING_SECONDS))
            key = uuid4().hex
            first = self._insist(lambda: say(key, line))  # noqa: B023
            told.turns.append(key)
            if self._dice.random() < SENT_AGAIN:
                again = self._insist(lambda: say(key, line))  # noqa: B023
                told.answers_differed |= first.json()[answer] != again.json()[answer]

    def _start(self, person, activity):
        def launch():
            nonlocal student
            try:
                student = User(self._site.lms, person)
                # The LMS was down. Unless they sign in, it takes them for its first student.
                if not student.cookies:
                    return None
                student.launch(activity)
            except (IndexError, TypeError):
                # An error page, where the next form or the visit should have been.
                return None
            return student.page

        student = None
        self._insist(launch)
        self.launches += 1
        self._insist(lambda: student.post(f"{student.home}/attempts"), student)
        return student

    def _insist(self, send, lands=None):
        began = time.monotonic()
        while True:
            try:
                response = send()
            except requests.RequestException:
                response = None
            if response is not None and response.ok:
                break
            status = 503 if response is None else response.status_code
            assert status in (409, 429) or status >= 500, (status, response.text[-500:])
            assert time.monotonic() - began < PATIENCE_SECONDS, f"A learner gave up at {status}"
            time.sleep(0.5)
        self.waits.append(time.monotonic() - began)
        if lands is not None:
            lands.arrive(response)
        return response
