"""Bringing an attempt, and all that it owes, up to date with its parts' latest results."""

from collections.abc import Mapping
from uuid import UUID

from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from config.settings import Settings
from engine.content import Content
from engine.results import Result
from evaluators.activity import Outcome, PartKind, outcome
from lti_tool.reporting import grades, outbox
from lti_tool.reporting.policy import Policy
from lti_tool.reporting.statements import Statements
from lti_tool.services.playing.plans import Plan, Plans
from lti_tool.services.reviewing.reports import latest_row, record_of
from lti_tool.store.base import now
from lti_tool.store.database import by_id
from lti_tool.store.tables import Attempt, Link, Mark, Part, StoredResult, Workspace

SAMPLE_ONE_IN = 10


class Settlement:
    def __init__(self, settings: Settings, plans: Plans) -> None:
        self._settings = settings
        self._plans = plans

    def record_end(
        self,
        db: Session,
        attempt: Attempt,
        kind: PartKind,
        result: Result,
        ending: str | None = None,
    ) -> None:
        plan, statements = self._plans.of(db, attempt), Statements(db, self._settings, attempt)
        part = plan.part(kind)
        part.ended_at, part.handed_in = now(), None
        statements.completed(plan.content_of(kind), ending)
        if kind == "evaluator" or (plan.scenario and plan.scenario.needs_model):
            statements.evaluated(plan.content_of(kind), success=True)
        if not by_id(db, Workspace, attempt.workspace_id).scores_allowed:
            result = result.words_alone()
        self.add_result(db, part, result)
        if all(each.ended_at for each in plan.parts.values()):
            holds = _policy(db, attempt).release == "review" or _was_overruled(db, attempt)
            attempt.is_open, attempt.ended_at, attempt.reviewed_at = False, now(), None
            attempt.is_held = holds and not (attempt.is_trial or attempt.voided_at)
            # An id is random, so this is a fair draw that the learner cannot steer.
            attempt.is_sampled = attempt.id.int % SAMPLE_ONE_IN == 0
            if plan.activity:
                statements.completed(plan.activity)
        self._settle(db, attempt, plan, {kind: result}, statements)
        self.owe_grade(db, attempt)
        if (written := plan.parts.get("evaluator")) and written.handed_in:
            key = f"judging:{written.id}"
            outbox.owe(
                db, attempt.workspace_id, "judging", key, written.handed_in, None, attempt.id
            )

    def add_result(
        self,
        db: Session,
        part: Part,
        result: Result,
        reviewer_id: UUID | None = None,
        **review: object,
    ) -> None:
        earlier = latest_row(db, part)
        db.add(
            StoredResult(
                workspace_id=part.workspace_id,
                part_id=part.id,
                number=earlier.number + 1 if earlier else 1,
                reviewer_id=reviewer_id,
                record=result.model_dump(mode="json"),
                **review,
            )
        )
        of_part = {"attempt_id": part.attempt_id, "part": part.kind}
        if earlier:
            db.execute(delete(Mark).filter_by(**of_part))
        db.add_all(
            Mark(
                workspace_id=part.workspace_id,
                title=each.title,
                missed=(each.status == "demonstrated") != (each.role == "criterion"),
                **of_part,
            )
            for each in result.criteria
            if each.rating and each.role != "finding" and len(each.scale) > 1
        )

    def statements(self, db: Session, attempt: Attempt) -> Statements:
        return Statements(db, self._settings, attempt)

    def cancel(self, db: Session, attempt: Attempt) -> None:
        attempt.is_open, attempt.is_cancelled, attempt.needs_review = False, True, False
        self.statements(db, attempt).cancelled(self._plans.of(db, attempt).content)

    def settle(self, db: Session, attempt: Attempt) -> None:
        """After a person has changed something about it."""
        self.resettle(db, attempt)
        self.owe_grade(db, attempt)

    def owe_grade(self, db: Session, attempt: Attempt) -> None:
        if attempt.link_id and attempt.person_id and not attempt.is_trial:
            grades.owe(db, by_id(db, Link, attempt.link_id), attempt.person_id)

    def resettle(self, db: Session, attempt: Attempt) -> None:
        """All but its grade."""
        statements = Statements(db, self._settings, attempt)
        self._settle(db, attempt, self._plans.of(db, attempt), {}, statements)

    def _settle(
        self,
        db: Session,
        attempt: Attempt,
        plan: Plan,
        known: Mapping[PartKind, Result],
        statements: Statements,
    ) -> None:
        """A combined result needs every part's. A reopened attempt keeps the one that it had."""
        results = {
            kind: record_of(part, row)
            for kind, part in plan.parts.items()
            if kind not in known and (row := latest_row(db, part))
        } | dict(known)
        attempt.needs_review = not attempt.voided_at and any(
            result.provisional for kind, result in results.items() if plan.part(kind).ended_at
        )
        if attempt.is_open and attempt.ended_at:
            return
        finals: list[tuple[Content, Result | Outcome]] = [
            (plan.content_of(kind), result) for kind, result in results.items()
        ]
        for kind, result in results.items():
            plan.part(kind).score = result.score
        if len(results) == len(plan.parts):
            whole = outcome(plan.content, results)
            attempt.score, attempt.passed, attempt.pass_mark = (
                whole.score,
                whole.passed,
                whole.pass_mark,
            )
            attempt.is_final = not whole.provisional and not attempt.is_held
            finals += [(plan.activity, whole)] if plan.activity else []
        unreleased = attempt.is_held or (
            not attempt.ended_at and _policy(db, attempt).release == "review"
        )
        standing = not (attempt.voided_at or unreleased)
        statements.verdicts(each for each in finals if standing and not each[1].provisional)


def _was_overruled(db: Session, attempt: Attempt) -> bool:
    """Before it was reopened. The new result knows nothing of that, so a person must look."""
    reasons = select(StoredResult.reason).join(Part).where(Part.attempt_id == attempt.id)
    return bool(attempt.ended_at) and any(db.scalars(reasons))


def _policy(db: Session, attempt: Attempt) -> Policy:
    return Policy.of(by_id(db, Link, attempt.link_id) if attempt.link_id else None)
