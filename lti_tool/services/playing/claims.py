"""One model run at a time for each part, metered, with no connection held while it lasts."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cached_property
from typing import TypeVar
from uuid import UUID

from sqlalchemy import bindparam, update
from sqlalchemy.orm import Session

from engine.ai.door import ModelFailure, Models, Usage
from engine.errors import N_, NotAllowedNow
from lti_tool.services import budget
from lti_tool.store.base import now
from lti_tool.store.database import Database, by_id
from lti_tool.store.leases import Leases
from lti_tool.store.tables import Attempt, Part

T = TypeVar("T")
BUSY = N_("An earlier message is still being answered. Please try again in a moment.")
_LOOK_AGAIN_SECONDS = 0.1
_PARTS = Part.metadata.tables[Part.__tablename__]
_RELEASE = (
    update(_PARTS)
    .filter_by(id=bindparam("part"), busy_since=bindparam("since"))
    .values(busy_key=None, busy_since=None, busy_until=None)
)
LEASE = timedelta(seconds=10)
"""Renewed while the work lasts, so this is how long a killed process holds its learners."""


class StillBusy(Exception):
    """Another request is doing the very thing that was asked for."""


def is_busy(part: Part) -> bool:
    return part.busy_until is not None and part.busy_until > now()


def untouched(parts: Iterable[Part]) -> bool:
    """None has ended, been handed in or is with a model."""
    return not any(part.ended_at or part.handed_in or is_busy(part) for part in parts)


def claim(part: Part, key: str) -> None:
    part.busy_key, part.busy_since, part.busy_until = key, now(), now() + LEASE


def clear_if_lapsed(part: Part) -> None:
    """The wait for a process that was killed costs no time on a clock."""
    if part.busy_since and part.busy_until and not is_busy(part):
        if part.clock_started_at:
            part.clock_started_at += part.busy_until - part.busy_since
        part.busy_key = part.busy_since = part.busy_until = None


@dataclass(frozen=True)
class Claims:
    database: Database
    models: Models

    @cached_property
    def _leases(self) -> Leases:
        return Leases(self.database, Part.busy_since, Part.busy_until, LEASE)

    def when_free(self, step: Callable[[Session], T], *, durable: bool = True) -> T:
        """Runs the step in a transaction, and again for as long as it finds its part busy."""
        while True:
            try:
                with self.database.writing(durable=durable) as db:
                    return step(db)
            except StillBusy:
                time.sleep(_LOOK_AGAIN_SECONDS)

    def run(
        self,
        part: Part,
        payer: UUID | None,
        work: Callable[[Models], T],
        record: Callable[[Session, Attempt, T, list[Usage]], None],
        failed: Callable[[Session, Attempt, ModelFailure], None],
    ) -> T:
        """Does the work on a claimed part and records it. What it used is charged either way."""
        usage: list[Usage] = []
        try:
            with self._leases.renewing(part.id, part.busy_since):
                done = work(replace(self.models, meter=usage))
        except Exception as error:
            with self.database.writing() as db:
                attempt = by_id(db, Attempt, part.attempt_id, lock=True)
                if _release(db, part) and isinstance(error, ModelFailure):
                    failed(db, attempt, error)
                budget.charge(db, part.workspace_id, payer, usage)
            raise
        with self.database.writing() as db:
            attempt = by_id(db, Attempt, part.attempt_id, lock=True)
            if ours := _release(db, part):
                record(db, attempt, done, usage)
            budget.charge(db, part.workspace_id, payer, usage)
        if not ours:
            raise NotAllowedNow(BUSY)
        return done


def _release(db: Session, part: Part) -> bool:
    """False if the claim ran out and another request took the part over."""
    released = db.connection().execute(_RELEASE, {"part": part.id, "since": part.busy_since})
    return released.rowcount > 0
