"""Recording a result with all that it owes, reading it back, and confirming it."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from config.settings import Settings
from engine.errors import N_, NotAllowedNow
from engine.play import Debrief, Line
from engine.quotes import Source
from engine.results import Evidence, Result
from engine.scenario import Scenario
from lti_tool.reporting import grades
from lti_tool.reporting.statements import Statements
from lti_tool.reporting.worker import Worker
from lti_tool.services.attempts import Attempts, Opened
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Link, Person, StoredResult, Visit


@dataclass(frozen=True)
class Report:
    """An ended attempt, as its debrief and its review show it."""

    attempt: Attempt
    person: Person
    scenario: Scenario
    lines: list[Line]
    debrief: Debrief
    result: Result
    reviewed: bool


@dataclass(frozen=True)
class Decision:
    rating_id: str
    line_id: str
    """The student's turn that the instructor points to, if any."""


class Results:
    def __init__(
        self, database: Database, settings: Settings, attempts: Attempts, worker: Worker
    ) -> None:
        self._database = database
        self._settings = settings
        self._attempts = attempts
        self._worker = worker

    def record_ending(self, db: Session, opened: Opened) -> None:
        attempt = db.get_one(Attempt, opened.attempt.id)
        attempt.ended_at = now()
        statements = Statements(self._settings, attempt, opened.scenario)
        statements.owe_completed(db, attempt.ended_at, opened.play.debrief().ending)
        self._record(db, attempt, opened.scenario, opened.play.result(), None)

    def own(self, visit: Visit, attempt_id: UUID) -> Report:
        with self._database.reading() as db:
            return self._report(db, self._attempts.own(db, visit, attempt_id))

    def taught(self, visit: Visit, attempt_id: UUID) -> Report:
        with self._database.reading() as db:
            return self._report(db, self._attempts.taught(db, visit, attempt_id))

    def confirm(self, visit: Visit, attempt_id: UUID, decisions: Mapping[str, Decision]) -> None:
        with self._database.writing() as db:
            report = self._report(db, self._attempts.taught(db, visit, attempt_id, lock=True))
            if not report.result.provisional:
                raise NotAllowedNow(N_("This result is already final."))
            turns = {
                line.id: Evidence.cite(line.id, "learner", Source(line.text), line.text)
                for line in report.lines
                if line.speaker == "learner"
            }
            result = report.result.confirmed(
                {
                    name: (each.rating_id, turns.get(each.line_id))
                    for name, each in decisions.items()
                }
            )
            self._record(db, report.attempt, report.scenario, result, visit.person_id)
        self._worker.nudge()

    def _record(
        self,
        db: Session,
        attempt: Attempt,
        scenario: Scenario,
        result: Result,
        reviewer_id: UUID | None,
    ) -> None:
        earlier = db.scalars(
            select(func.count()).where(StoredResult.attempt_id == attempt.id)
        ).one()
        db.add(
            StoredResult(
                workspace_id=attempt.workspace_id,
                attempt_id=attempt.id,
                number=earlier + 1,
                reviewer_id=reviewer_id,
                record=result.model_dump(mode="json"),
            )
        )
        attempt.score, attempt.passed = result.score, result.passed
        attempt.is_final = not result.provisional
        if attempt.is_final:
            grades.owe(db, db.get_one(Link, attempt.link_id), attempt.person_id)
            Statements(self._settings, attempt, scenario).owe_verdict(db, result)

    def _report(self, db: Session, attempt: Attempt) -> Report:
        opened = self._attempts.open(db, attempt)
        debrief = opened.play.debrief()
        history = select(StoredResult).filter_by(attempt_id=attempt.id)
        latest = db.scalars(history.order_by(StoredResult.number.desc()).limit(1)).one()
        return Report(
            attempt=attempt,
            person=db.get_one(Person, attempt.person_id),
            scenario=opened.scenario,
            lines=opened.play.screen().lines,
            debrief=debrief,
            result=Result.model_validate(latest.record),
            reviewed=latest.reviewer_id is not None,
        )
