"""A person's say over an attempt: confirming, overruling, releasing, voiding and reopening."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from uuid import UUID

from sqlalchemy.orm import Session

from engine.errors import N_, NotAllowedNow, Refusal
from engine.results import Result
from evaluators.activity import PartKind
from lti_tool.reporting.worker import Worker
from lti_tool.services import access
from lti_tool.services.playing.settlement import Settlement
from lti_tool.services.reviewing import agreement, corrections
from lti_tool.services.reviewing.corrections import Correction
from lti_tool.services.reviewing.reports import Report, Reports, latest_row
from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively
from lti_tool.store.tables import Attempt, Event, Ruling, Visit


@dataclass(frozen=True)
class Review:
    parts: Mapping[PartKind, Correction]
    seen: int | None = None
    """How many results the attempt had when the reviewer's page was made."""
    reason: str = ""
    answers: Mapping[str, str] = field(default_factory=dict)
    """To the learner's flags, by id."""


def _overrules(before: Result, after: Result) -> bool:
    pairs = zip(before.criteria, after.criteria, strict=True)
    return any(old.rating and old.rating_id != new.rating_id for old, new in pairs)


class Reviews:
    def __init__(
        self, database: Database, reports: Reports, settlement: Settlement, worker: Worker
    ) -> None:
        self._database = database
        self._reports = reports
        self._settlement = settlement
        self._worker = worker

    def save(self, visit: Visit, attempt_id: UUID, review: Review) -> None:
        with self._database.writing() as db:
            report = self._locked(db, visit, attempt_id)
            if review.seen not in (None, len(report.history)):
                raise NotAllowedNow(
                    N_("This result has changed since you opened it. Please look again.")
                )
            self._apply(db, visit, report, review)
            for kind in report.results.keys() & review.parts.keys():
                if row := latest_row(db, report.plan.part(kind)):
                    row.examined_at = now()
        self._worker.nudge()

    def release(self, visit: Visit, attempt_ids: Iterable[UUID]) -> int:
        """Accepts results as they stand, and says how many. One that lacks a rating is left."""
        released = 0
        for attempt_id in attempt_ids:
            with self._database.writing() as db:
                report = self._reports.of(
                    db, access.one(db, access.taught(visit), attempt_id, lock=True)
                )
                rated = all(c.rating for result in report.results.values() for c in result.criteria)
                if rated and report.results and not report.attempt.voided_at:
                    unread = report.attempt.has_new_reflection
                    self._apply(
                        db, visit, report, Review(dict.fromkeys(report.results, Correction()))
                    )
                    report.attempt.has_new_reflection = unread
                    released += 1
        self._worker.nudge()
        return released

    def void(self, visit: Visit, attempt_id: UUID, reason: str) -> None:
        """It stops counting, and the student has the attempt back."""
        with self._database.writing() as db:
            attempt = self._locked(db, visit, attempt_id).attempt
            _rule(db, visit, attempt, "voided", _required(reason))
            attempt.voided_at, attempt.is_open, attempt.is_held = now(), False, False
            self._settlement.settle(db, attempt)
        self._worker.nudge()

    def reopen(self, visit: Visit, attempt_id: UUID, reason: str) -> None:
        """The student can go on, and the result that it has stands until they end it again."""
        with self._database.writing() as db:
            exclusively(db, access.one(db, access.taught(visit), attempt_id).person_id)
            report = self._locked(db, visit, attempt_id)
            attempt, parts = report.attempt, report.plan.parts
            theirs = access.taught(visit).filter_by(person_id=attempt.person_id, is_open=True)
            if attempt.is_open or (attempt.person_id and db.scalar(theirs.limit(1))):
                raise NotAllowedNow(N_("This student has an attempt under way."))
            if not report.can_reopen:
                raise NotAllowedNow(
                    N_("This conversation ran to its end. Give an extra attempt instead.")
                )
            if report.conversation and report.play and (event := report.play.reopen()):
                place, spoken = len(report.conversation.log), parts["scenario"]
                db.add(
                    Event(part_id=spoken.id, position=place, key=f"\treopened {place}", data=event)
                )
                spoken.ended_at = spoken.clock_started_at = None
            if "evaluator" in parts:
                parts["evaluator"].ended_at = None
            _rule(db, visit, attempt, "reopened", reason.strip() or None)
            attempt.is_open = True
            self._settlement.settle(db, attempt)

    def _locked(self, db: Session, visit: Visit, attempt_id: UUID) -> Report:
        return self._reports.of(
            db, access.workable(db, access.taught(visit), attempt_id, to_rule=True)
        )

    def _apply(self, db: Session, visit: Visit, report: Report, review: Review) -> None:
        attempt = report.attempt
        for kind in report.results.keys() & review.parts.keys():
            before, correction = report.results[kind], review.parts[kind]
            after = corrections.decided(report, kind, correction)
            labels = corrections.corrected_labels(report, kind, correction)
            relabels = kind == "scenario" and labels != report.labels
            if relabels or _overrules(before, after):
                _required(review.reason)
            if relabels or after != before:
                why = {"reason": review.reason.strip() or None, "labels": dict(labels) or None}
                self._settlement.add_result(
                    db, report.plan.part(kind), after, visit.person_id, **why
                )
            if kind == "scenario" and correction.labels is not None:
                agreement.compare_labels(db, visit, report, labels)
        for flag in report.flags:
            if answer := review.answers.get(flag.id.hex, "").strip():
                flag.answer, flag.answered_by = answer, visit.person_id
        if attempt.is_held and not attempt.is_open:
            _rule(db, visit, attempt, "released", None)
            attempt.is_held = False
        attempt.has_new_reflection, attempt.reviewed_at = False, now()
        self._settlement.settle(db, attempt)


def _required(reason: str) -> str:
    if not reason.strip():
        raise Refusal(N_("Please give a reason. It is kept with your change."))
    return reason.strip()


def _rule(db: Session, visit: Visit, attempt: Attempt, action: str, reason: str | None) -> None:
    who = {"workspace_id": visit.workspace_id, "person_id": visit.person_id}
    db.add(Ruling(attempt_id=attempt.id, action=action, reason=reason, **who))
