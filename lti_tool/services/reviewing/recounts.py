"""Counting a link's finished work again, a few students at a time so that no learner waits."""

import time

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from lti_tool.reporting import grades
from lti_tool.reporting.policy import Policy
from lti_tool.services.playing.settlement import Settlement
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Delivery, Link

STUDENTS_AT_ONCE = 4
# SQLite has no queue for writers, so without a pause this one could keep winning.
_PAUSE_SECONDS = 0.02


def begin(db: Session, settlement: Settlement, link: Link, was: Policy) -> None:
    """After a link's settings or columns have changed. Holds take effect at once."""
    grades.lock(db, link.id)
    policy = Policy.of(link)
    ended = update(Attempt).filter_by(link_id=link.id).where(Attempt.ended_at.is_not(None))
    rescore = ended.values(outdated="score")
    if was.release == "review" != policy.release:
        db.execute(rescore.filter_by(is_held=True).values(is_held=False))
    if (was.release, policy.release) == ("practice", "review"):
        unseen = rescore.filter_by(reviewed_at=None, voided_at=None, is_trial=False, is_held=False)
        db.execute(unseen.values(is_held=True))
    if policy.weights != was.weights:
        db.execute(rescore)
    grades.owe_all(db, link)
    _step(db, settlement, link)


class Recounts:
    """The outbox's sender. Each step commits whole, and the attempts say what is left."""

    def __init__(self, database: Database, settlement: Settlement) -> None:
        self._database = database
        self._settlement = settlement

    def __call__(self, delivery: Delivery) -> None:
        time.sleep(_PAUSE_SECONDS)
        with self._database.writing() as db:
            _step(db, self._settlement, grades.lock(db, delivery.link_id))


def _step(db: Session, settlement: Settlement, link: Link) -> None:
    outdated = select(Attempt).filter_by(link_id=link.id).where(Attempt.outdated.is_not(None))
    waiting = outdated.with_only_columns(Attempt.person_id).distinct().order_by(Attempt.person_id)
    people = db.scalars(waiting.limit(STUDENTS_AT_ONCE + 1)).all()
    these = people[:STUDENTS_AT_ONCE]
    theirs = outdated.where(Attempt.person_id.in_(these)).order_by(Attempt.id)
    for attempt in db.scalars(theirs.with_for_update(key_share=True)).all():
        if attempt.outdated == "score":
            settlement.resettle(db, attempt)
        attempt.outdated = None
    for person_id in filter(None, these):
        grades.owe(db, link, person_id)
    if len(people) > len(these):
        grades.owe_recount(db, link)
