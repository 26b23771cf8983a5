"""An instructor's pages for a large class, through HTTP: `python -m tests.benchmarks.results`.

The activity has a conversation and written work, which is the most there is to show and recount.
The server is Werkzeug's, in this process, on SQLite. Making the attempts takes a few minutes.
"""

import os
import tempfile
from itertools import cycle
from pathlib import Path

from tests.benchmarks.timing import Times
from tests.support.grading import LINKED, course_in, students

ROUNDS, SLOW_ROUNDS = 20, 2
# Students, and the attempts that each has made.
SIZES = [(300, 1), (1000, 3)]
PAGES = {
    "Results page": "",
    "Results page, filtered": "?state=not_passed",
    "Review queue": "review",
}


def fill(course, people, attempts):
    misses = [(), ("follow_up",), ("matches",), ("faithful", "matches", "follow_up")]
    models = cycle([course.talk_and_write("instructor", unmet) for unmet in misses])
    for person in students(people):
        for _ in range(attempts):
            course.repeat(next(models), person)
    course.deliver()


def measure(course):
    timed, instructor = Times(), course.instructor

    def get(path):
        instructor.get(f"{instructor.home}/class/{path}").raise_for_status()

    for _ in range(ROUNDS):
        timed("/healthz", instructor.get, f"{course.site.url}/healthz")
        for name, path in PAGES.items():
            timed(name, get, path)
    # So that the first change below leaves the weights alone, as the later ones do.
    course.instruct("settings", scenario=3, evaluator=1)
    for number in range(SLOW_ROUNDS):
        timed("CSV", get, "results.csv")
        chosen = {"counts": ("latest", "best")[number % 2], "scenario": 3 + number, "evaluator": 1}
        timed("Saving settings: which attempt counts", course.instruct, "settings", **chosen)
        chosen["scenario"] += 1
        timed("Saving settings: new weights", course.instruct, "settings", **chosen)
    timed.print("/healthz")


if __name__ == "__main__":
    print(f"{os.cpu_count()} cores")
    for people, attempts in SIZES:
        print(f"{people * attempts:,} attempts by {people:,} students")
        with (
            tempfile.TemporaryDirectory() as folder,
            course_in("canvas", Path(folder), people, LINKED) as course,
        ):
            fill(course, people, attempts)
            measure(course)
