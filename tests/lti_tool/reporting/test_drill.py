"""A class of 300, an LMS on its worst day, and workers that are killed as they deliver."""

import random
import subprocess
import threading
from collections import Counter

import pytest
from werkzeug import Response

from tests.support.grading import (
    SCORES,
    THROTTLED,
    answered,
    course_in,
    dropped_after_the_write,
    dropped_before_the_write,
    failed_after_the_write,
    is_score,
    refused,
    students,
)
from tests.support.serving import GREENROOM, environment, eventually

CLASS = students(300)
WORKERS = 2
# By the number of the post that they cut short: whether the LMS has written it by then.
KILLS = {60: True, 150: False, 240: True, 330: True}


class Workers:
    """They share the database with the site, and nothing else."""

    def __init__(self, course, log):
        settings = course.site.settings
        self._course, self._log, self._children = course, log, []
        self._environment = environment(
            base_url=settings.base_url,
            data_dir=settings.data_dir,
            anthropic_api_key="not-a-real-key",
            anthropic_base_url=settings.anthropic_base_url,
        )
        self.were_killed = threading.Event()

    def start(self):
        options = {"env": self._environment, "stdout": self._log, "stderr": self._log}
        self._children = [
            subprocess.Popen([*GREENROOM, "worker"], **options) for _ in range(WORKERS)
        ]

    def kill(self):
        """All of them, since the LMS cannot tell which one is calling."""
        for child in self._children:
            child.kill()
        for child in self._children:
            child.wait()
        self.were_killed.set()

    def tend(self):
        """Lets waits run out. A lease runs out only when its worker is dead, as it would."""
        if self.were_killed.is_set():
            self.were_killed.clear()
            assert any(row.leased_until for row in self._course.deliveries())
            self._course.time_passes(leased_until=None)
            self.start()
        self._course.time_passes()


class BadDay:
    def __init__(self, mode, workers):
        self._workers, self._dice, self._lock = workers, random.Random(1), threading.Lock()
        self._tokens, self._posts = set(), 0
        self._faults = {
            "error": refused(500),
            "down": refused(503),
            "throttled": THROTTLED if mode == "canvas" else refused(429),
            "dropped before": dropped_before_the_write,
            "dropped after": dropped_after_the_write,
            "failed after": failed_after_the_write,
        }
        self.met = Counter()
        self.announced = Counter()
        """How often the LMS took each attempt's address as a new submission."""

    def __call__(self, request, answer):
        token = request.authorization and request.authorization.token
        with self._lock:
            name, fault = self._draw(request, token)
            self.met[name] += 1
        return fault(request, lambda: self._watch(request, answer()))

    def _draw(self, request, token):
        if self._dice.random() < 0.02:
            self._tokens.clear()
        if token and token not in self._tokens:
            return "expired", refused(401)
        self._posts += is_score(request)
        if is_score(request) and self._posts in KILLS:
            return "killed", self._killing(KILLS[self._posts])
        if self._dice.random() < 0.25:
            return self._dice.choice(list(self._faults.items()))
        return "answered", answered

    def _killing(self, after_the_write):
        def fault(request, answer):
            if after_the_write:
                answer()
            self._workers.kill()
            return Response(status=500)

        return fault

    def _watch(self, request, response):
        if response.status_code == 200 and "client_assertion" in request.form:
            self._tokens.add(response.get_json(force=True)["access_token"])
        if response.status_code == 200 and is_score(request):
            extension = request.json.get("https://canvas.instructure.com/lti/submission", {})
            if extension.get("new_submission"):
                with self._lock:
                    self.announced[extension["submission_data"].rpartition("=")[2]] += 1
        return response


@pytest.mark.parametrize("mode", ["moodle", "canvas"])
def test_every_cell_ends_right_and_no_attempt_is_spent_twice(mode, tmp_path):
    dice = random.Random(2)
    # Each student's attempts, as scores by id: all that they made, and those not voided.
    made, standing = ({person: {} for person in CLASS} for _ in range(2))
    with (
        course_in(mode, tmp_path / "data", len(CLASS)) as course,
        (tmp_path / "log").open("w") as log,
    ):
        models = {score: course.earn(score, "instructor") for score in SCORES}
        planned = {person: dice.sample(SCORES, dice.randint(1, 3)) for person in CLASS}
        workers = Workers(course, log)
        course.services.fault = day = BadDay(mode, workers)
        workers.start()
        try:
            # The workers run meanwhile, so grades change while earlier ones are on their way.
            for turn in range(4):
                for place, person in enumerate(CLASS):
                    if turn < len(planned[person]):
                        score = planned[person][turn]
                        attempt = str(course.repeat(models[score], person))
                        made[person][attempt] = standing[person][attempt] = score
                    elif turn == 3 and place % 8 == 0:
                        best = max(standing[person], key=standing[person].get)
                        course.void(best)
                        del standing[person][best]
                    if place % 20 == 0:
                        workers.tend()
            eventually(lambda: workers.tend() or not course.deliveries(state="owed"), 180)
        finally:
            workers.kill()

        assert {person: course.grade(person) for person in CLASS} == {
            person: max(scores.values(), default=None) for person, scores in standing.items()
        }
        assert {row.state for row in course.deliveries()} == {"sent"}
        assert (day.met["killed"], len(day.met)) == (len(KILLS), 9), day.met
        assert "Traceback" not in (tmp_path / "log").read_text()
        if mode == "canvas":
            assert [attempt for attempt, times in day.announced.items() if times > 1] == []
            assert {person: course.spent(person) for person in CLASS} == {
                person: len(made[person].keys() & day.announced.keys()) for person in CLASS
            }
            counting = {max(each, key=each.get) for each in standing.values() if each}
            assert counting - day.announced.keys() == set()
