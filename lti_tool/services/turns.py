"""Taking an action in an attempt, exactly once."""

import time
from datetime import timedelta
from uuid import UUID

from sqlalchemy import update
from sqlalchemy.orm import Session

from engine.ai.door import Models
from engine.errors import N_, NotAllowedNow
from engine.play import Action, Screen
from lti_tool.reporting.worker import Worker
from lti_tool.services.attempts import Attempts, Opened
from lti_tool.services.results import Results
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Event, Visit

_BUSY = N_("An earlier message is still being answered. Please try again in a moment.")
_LOOK_AGAIN_SECONDS = 0.1


class Turns:
    def __init__(
        self,
        database: Database,
        models: Models,
        attempts: Attempts,
        results: Results,
        worker: Worker,
    ) -> None:
        self._database = database
        self._models = models
        self._attempts = attempts
        self._results = results
        self._worker = worker

    def act(self, visit: Visit, attempt_id: UUID, key: str, action: Action) -> Screen:
        """A key that has been used does nothing more. No connection is held while models work."""
        while (opened := self._claim(visit, attempt_id, key)) is None:
            time.sleep(_LOOK_AGAIN_SECONDS)
        if key in opened.keys:
            return opened.play.screen()
        try:
            event = opened.play.act(action, self._models)
        except Exception:
            with self._database.writing() as db:
                _release(db, opened.attempt)
            raise
        ends = opened.play.ended and opened.attempt.ended_at is None
        with self._database.writing() as db:
            if not _release(db, opened.attempt):
                raise NotAllowedNow(_BUSY)
            if event is not None:
                db.add(Event(attempt_id=attempt_id, position=len(opened.keys), key=key, data=event))
            if ends:
                self._results.record_ending(db, opened)
        if ends:
            self._worker.nudge()
        return opened.play.screen()

    def _claim(self, visit: Visit, attempt_id: UUID, key: str) -> Opened | None:
        """None while another request is at work on this same key."""
        with self._database.writing() as db:
            attempt = self._attempts.own(db, visit, attempt_id, lock=True)
            busy = attempt.busy_until is not None and attempt.busy_until > now()
            if busy and attempt.busy_key == key:
                return None
            opened = self._attempts.open(db, attempt)
            if key not in opened.keys:
                if busy:
                    raise NotAllowedNow(_BUSY)
                attempt.busy_key = key
                attempt.busy_until = now() + timedelta(seconds=self._models.turn_seconds + 10)
        return opened


def _release(db: Session, attempt: Attempt) -> bool:
    """False if the claim ran out and another request took the attempt over."""
    still_ours = update(Attempt).filter_by(id=attempt.id, busy_until=attempt.busy_until)
    released = still_ours.values(busy_key=None, busy_until=None).returning(Attempt.id)
    return db.scalar(released) is not None
