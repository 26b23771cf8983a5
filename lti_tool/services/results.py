"""Recording a result with all that it owes, and confirming one."""

from collections.abc import Mapping
from dataclasses import dataclass
from uuid import UUID

from sqlalchemy.orm import Session

from config.settings import Settings
from engine.errors import N_, NotAllowedNow
from engine.results import Result
from evaluators.activity import PartKind, outcome
from lti_tool.reporting import grades
from lti_tool.reporting.statements import Statements
from lti_tool.reporting.worker import Worker
from lti_tool.services import access
from lti_tool.services.plans import Plan, Plans
from lti_tool.services.reports import Reports, latest_row, record_of
from lti_tool.store.base import now
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Delivery, Link, StoredResult, Visit, Workspace


@dataclass(frozen=True)
class Review:
    """What a person decided about one part."""

    ratings: Mapping[str, str]
    """By criterion."""
    passages: Mapping[str, str]
    """By criterion: which of the report's passages shows it."""
    feedback: str | None


class Results:
    def __init__(
        self, database: Database, settings: Settings, plans: Plans, reports: Reports, worker: Worker
    ) -> None:
        self._database = database
        self._settings = settings
        self._plans = plans
        self._reports = reports
        self._worker = worker

    def record_end(
        self,
        db: Session,
        attempt: Attempt,
        kind: PartKind,
        result: Result,
        ending: str | None = None,
    ) -> None:
        plan = self._plans.of(db, attempt)
        part = plan.part(kind)
        part.ended_at, part.handed_in = now(), None
        Statements(db, self._settings, attempt, plan.content_of(kind)).completed(ending)
        if not db.get_one(Workspace, attempt.workspace_id).scores_allowed:
            result = result.words_alone()
        self._add(db, attempt, plan, kind, result, None)
        self._settle(db, attempt, plan, {kind: result})
        if (written := plan.parts.get("evaluator")) and written.handed_in:
            db.add(
                Delivery(
                    workspace_id=attempt.workspace_id,
                    kind="judging",
                    key=f"judging:{written.id}",
                    attempt_id=attempt.id,
                    payload=written.handed_in,
                )
            )

    def confirm(self, visit: Visit, attempt_id: UUID, reviews: Mapping[PartKind, Review]) -> None:
        with self._database.writing() as db:
            report = self._reports.of(
                db, access.one(db, access.taught(visit), attempt_id, lock=True)
            )
            confirmed: dict[PartKind, Result] = {}
            for kind, review in reviews.items():
                if kind not in report.results or not report.results[kind].provisional:
                    continue
                passages = report.passages(kind)
                decisions = {
                    name: (rating, passages.get(review.passages.get(name, "")))
                    for name, rating in review.ratings.items()
                }
                confirmed[kind] = report.results[kind].confirmed(decisions, review.feedback)
                self._add(db, report.attempt, report.plan, kind, confirmed[kind], visit.person_id)
            if not confirmed:
                raise NotAllowedNow(N_("This result is already final."))
            self._settle(db, report.attempt, report.plan, report.results | confirmed)
        self._worker.nudge()

    def _add(
        self,
        db: Session,
        attempt: Attempt,
        plan: Plan,
        kind: PartKind,
        result: Result,
        reviewer_id: UUID | None,
    ) -> None:
        earlier = latest_row(db, plan.part(kind))
        db.add(
            StoredResult(
                workspace_id=attempt.workspace_id,
                part_id=plan.part(kind).id,
                number=earlier.number + 1 if earlier else 1,
                reviewer_id=reviewer_id,
                record=result.model_dump(mode="json"),
            )
        )
        if not result.provisional:
            Statements(db, self._settings, attempt, plan.content_of(kind)).verdict(result)

    def _settle(
        self, db: Session, attempt: Attempt, plan: Plan, known: Mapping[PartKind, Result]
    ) -> None:
        """Brings the attempt up to date with its parts. A combined result needs them all."""
        results = {
            kind: record_of(part, row)
            for kind, part in plan.parts.items()
            if kind not in known and (row := latest_row(db, part))
        } | dict(known)
        attempt.needs_review = any(result.provisional for result in results.values())
        if len(results) < len(plan.parts):
            return
        whole = outcome(plan.content, results)
        attempt.score, attempt.passed = whole.score, whole.passed
        attempt.is_final = not whole.provisional
        just_ended, attempt.ended_at = attempt.ended_at is None, attempt.ended_at or now()
        if plan.activity:
            statements = Statements(db, self._settings, attempt, plan.activity)
            if just_ended:
                statements.completed()
            if attempt.is_final:
                statements.verdict(whole)
        if attempt.is_final and attempt.link_id and attempt.person_id:
            grades.owe(db, db.get_one(Link, attempt.link_id), attempt.person_id)
