"""The drill: `python -m tests.drill.run [--learners N] [--rounds N] [--outage SECONDS]`."""

import argparse
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from lti_tool.reporting.lanes import AT_ONCE
from lti_tool.store.tables import Delivery
from tests.drill.audit import faults
from tests.drill.campus import Campus
from tests.drill.learners import WAITING_PAIR, Learner
from tests.support.grading import students
from tests.support.serving import eventually

STUDENTS_EACH = 40


@dataclass
class Outcome:
    campus: Campus
    learners: list[Learner]

    @property
    def acknowledged(self):
        return [attempt for learner in self.learners for attempt in learner.attempts]

    def faults(self):
        found, log = faults(self.campus, self.acknowledged), self.campus.database.log
        found["server error"] += sum(node.statuses[500] for node in self.campus.nodes)
        found["deadlock"] += log.count("deadlock detected")
        found["out of connections"] += log.count("too many clients")
        folders = [folder for each in self.campus.processes for folder in each.folders]
        found["file on a node"] += sum(p.is_file() for each in folders for p in each.rglob("*"))
        return +found

    def figures(self):
        campus, told = self.campus, self.acknowledged
        return {
            "launches": sum(learner.launches for learner in self.learners),
            "turns": sum(len(attempt.turns) for attempt in told),
            "submissions": sum(bool(attempt.work) for attempt in told),
            "grades": sum(bool(attempt.person) for attempt in told),
            "statements": len(campus.records.statements),
            "statements sent again": campus.records.repeats,
            **{f"answered by {node.name}": node.statuses[200] for node in campus.nodes},
            **{f"cut off on {node.name}": node.statuses[502] for node in campus.nodes},
            **{f"refused by the {n}": getattr(campus, n).refused for n in ("model", "lms", "lrs")},
            "longest wait, s": round(max(max(learner.waits) for learner in self.learners), 1),
        }


def _kill_a_web_node(campus, node):
    """While it waits for the model, and so holds a claim."""
    with campus.model.silent():
        eventually(
            lambda: any(time.monotonic() - began > 2 for began in list(node.began.values())), 60
        )
        node.kill()
    node.start()
    node.wait_until_ready()


def _kill_a_worker(campus, worker):
    """While the LRS and LMS have written what they were sent, and have not yet said so."""
    with campus.lrs.silent():
        # More than one worker sends at once.
        eventually(lambda: len(campus.lrs.held) > AT_ONCE, 90)
        with campus.lms.silent():
            time.sleep(2)
            worker.kill()
    worker.start()
    worker.wait_until_ready()


def _bad_day(campus, outage):
    for worker, node in zip(campus.workers, campus.nodes, strict=True):
        _kill_a_worker(campus, worker)
        _kill_a_web_node(campus, node)
    # Last of the deaths, so that all four processes must outlive it.
    campus.database.crash()
    time.sleep(outage / 2)
    campus.database.start()
    for service in (campus.model, campus.lms, campus.lrs):
        time.sleep(outage / 2)
        with service.down():
            before = service.refused
            time.sleep(outage)
            eventually(lambda: service.refused > before, 60)  # noqa: B023


@contextmanager
def drill(folder, learners, rounds, outage):
    people, is_over = students(learners * STUDENTS_EACH * rounds), threading.Event()
    with Campus(folder, len(people)) as campus, ThreadPoolExecutor(learners) as pool:
        site = campus.open().site
        site.publish(*WAITING_PAIR)
        keys = site.key(WAITING_PAIR[0]["id"]), site.key("wrong-parcels")
        crowd = [Learner(site, keys, seed) for seed in range(learners)]
        studying = [
            pool.submit(learner.study, people[place::learners], is_over.is_set)
            for place, learner in enumerate(crowd)
        ]
        try:
            for _ in range(rounds):
                _bad_day(campus, outage)
        finally:
            is_over.set()
            for each in studying:
                each.result()
        # No clock is moved and no row touched. What never arrives is for the audit to name.
        with suppress(AssertionError):
            eventually(lambda: time.sleep(1) or not site.rows(Delivery, state="owed"), 120 + outage)
        yield Outcome(campus, crowd)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=40)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--outage", type=float, default=15)
    with (
        tempfile.TemporaryDirectory() as folder,
        drill(Path(folder), **vars(parser.parse_args())) as outcome,
    ):
        for name, figure in outcome.figures().items():
            print(f"{name:28}{figure:>8}")
        print("Faults:", dict(found := outcome.faults()) or "none")
    sys.exit(bool(found))


if __name__ == "__main__":
    main()
