"""The clock of a timed conversation, which the server keeps."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.orm import Session

from lti_tool.reporting import outbox
from lti_tool.services.playing.plans import Plan
from lti_tool.store.base import now
from lti_tool.store.tables import Attempt, Member

GRACE = timedelta(seconds=3)
"""For a message that was sent in time and is still on its way."""


@dataclass(frozen=True)
class Clock:
    """In seconds."""

    elapsed: int
    planned: int
    warning: int
    limit: int

    @property
    def has_run_out(self) -> bool:
        return self.elapsed >= self.limit + GRACE.seconds

    @property
    def runs_out_at(self) -> datetime:
        return now() + timedelta(seconds=self.limit - self.elapsed + 1) + GRACE


def of(db: Session, attempt: Attempt, plan: Plan) -> Clock | None:
    if not (plan.scenario and (timing := plan.scenario.timing)):
        return None
    part = plan.part("scenario")
    allowed = select(Member.extra_minutes).filter_by(
        link_id=attempt.link_id, person_id=attempt.person_id
    )
    planned = timing.minutes + (db.scalar(allowed) or 0)
    running = (now() - (part.clock_started_at or now())).total_seconds()
    return Clock(
        elapsed=part.elapsed_seconds or 0 if part.ended_at else max(int(running), 0),
        planned=round(planned * 60),
        warning=round(timing.warning_minutes * 60),
        limit=round((planned + timing.overtime) * 60),
    )


def keep(db: Session, attempt: Attempt, plan: Plan, locale: str) -> Clock | None:
    """Starts it if it has not started, and has the worker look in when it will have run out."""
    clock, part = of(db, attempt, plan), plan.part("scenario")
    if clock and attempt.is_open and not part.ended_at and not part.clock_started_at:
        part.clock_started_at = now()
        wake_up(db, attempt, clock, locale)
    return clock


def wake_up(db: Session, attempt: Attempt, clock: Clock, locale: str) -> None:
    at, key = clock.runs_out_at, f"clock:{attempt.id}"
    payload = {"at": at.isoformat(), "locale": locale}
    outbox.owe(db, attempt.workspace_id, "clock", key, payload, None, attempt.id, at)
