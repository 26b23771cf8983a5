"""What grows with a class: `python -m tests.benchmarks.results [STUDENTS ATTEMPTS_EACH]`.

The activity has a conversation and written work, which is the most there is to show and recount.
The server is Werkzeug's, in this process, on SQLite. Making the attempts takes a few minutes.
"""

import gc
import os
import sys
import tempfile
import threading
import time
from itertools import cycle
from pathlib import Path

from lti_tool.store.tables import Person
from tests.benchmarks.commands import Commands
from tests.benchmarks.timing import Times
from tests.support.grading import LINKED, course_in, students

ROUNDS, SLOW_ROUNDS = 20, 3
# Students, and the attempts that each has made.
SIZES = [(300, 1), (1000, 3)]
PAGES = {
    "Results page": "",
    "Results page, filtered": "?state=not_passed",
    "Review queue": "review",
    "One student": "students/{person}",
    "Reviewing an attempt": "attempts/{attempt}",
    "Rating blind": "attempts/{attempt}/blind",
    "Statements": "statements",
    "Settings": "settings",
}
SLOW_PAGES = {"CSV": "results.csv", "Check against the LMS": "check"}


def fill(course, people, attempts):
    """Gives the attempts' ids."""
    misses = [(), ("follow_up",), ("matches",), ("faithful", "matches", "follow_up")]
    models = cycle([course.talk_and_write("instructor", unmet) for unmet in misses])
    made = [course.repeat(next(models), who) for who in students(people) for _ in range(attempts)]
    course.deliver()
    return made


def recount(timed, course, name, **settings):
    """With another writer beside it, as a student's turn would be."""
    timed(f"{name}: saving", course.instruct, "settings", **settings)
    outbox = course.site.running.worker.outbox
    worker = threading.Thread(
        target=timed, args=(f"{name}: recounting all", outbox.deliver_due, "recount")
    )
    worker.start()
    while worker.is_alive():
        timed(f"{name}: a write meanwhile", course.site.tool.workspace)
        time.sleep(0.05)


def measure(course, made):
    timed, instructor = Times(), course.instructor
    ids = {"person": course.site.rows(Person, subject="student")[0].id, "attempt": made[0]}

    def get(path):
        instructor.get(f"{instructor.home}/class/{path.format(**ids)}").raise_for_status()

    # As in a server that has been running: templates compiled, and the collector set as it sets it.
    for path in PAGES.values():
        get(path)
    gc.freeze()
    gc.set_threshold(20_000)
    for _ in range(ROUNDS):
        timed("/healthz", instructor.get, f"{course.site.url}/healthz")
        for name, path in PAGES.items():
            timed(name, get, path)
    for _ in range(SLOW_ROUNDS):
        for name, path in SLOW_PAGES.items():
            timed(name, get, path)
        timed("Refreshing the roster", course.instruct, "roster")
        timed("Send again", course.instruct, "send-again")
        timed("Voiding an attempt", course.void, made.pop())
    recount(timed, course, "Which attempt counts", counts="latest")
    recount(timed, course, "New weights", counts="latest", scenario=1, evaluator=4)
    timed.print("/healthz")


def commands(course, folder):
    greenroom = Commands(course.site.settings.data_dir)
    greenroom("backup", folder / "all.backup")
    greenroom("restore", folder / "all.backup", data_dir=folder / "restored")
    greenroom("person export", "student")
    greenroom("person erase", "student", "--yes")
    greenroom.print()
    sizes = (folder / name for name in ("data/greenroom.db", "all.backup"))
    print("  Database and backup:", *(f"{file.stat().st_size / 1e6:.0f} MB" for file in sizes))


def main():
    print(f"{os.cpu_count()} cores")
    for people, attempts in [map(int, sys.argv[1:])] if sys.argv[1:] else SIZES:
        print(f"{people * attempts:,} attempts by {people:,} students")
        with (
            tempfile.TemporaryDirectory() as folder,
            course_in("canvas", Path(folder, "data"), people, LINKED) as course,
        ):
            measure(course, fill(course, people, attempts))
            commands(course, Path(folder))


if __name__ == "__main__":
    main()
