"""Giving finished attempts the results that a newer rubric brought, once a person has seen them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine.errors import N_, NotAllowedNow, Refusal
from engine.results import Result
from evaluators.calibration import moves
from evaluators.calibration.samples import Sample, rateable, rubric_digest
from evaluators.evaluation import Evaluation
from evaluators.schema import Evaluator
from lti_tool.authoring.exchange.scored import MAX_SAMPLES
from lti_tool.services import access
from lti_tool.services.calibration import collected
from lti_tool.services.calibration.bench import Bench, Piece
from lti_tool.services.calibration.runs import Run
from lti_tool.services.content.library import Library
from lti_tool.services.errors import NotFound
from lti_tool.services.playing import logs
from lti_tool.services.playing.settlement import Settlement
from lti_tool.services.reviewing.reports import Report, Reports, record_of
from lti_tool.store.database import Database, by_id
from lti_tool.store.tables import Attempt, CalibrationCase, Ruling, Version, Visit, Workspace

Fate = Literal["regraded", "to_review", "applied", "changed", "unjudged", "overruled"]


@dataclass(frozen=True)
class Proposal:
    fate: Fate
    move: moves.Move
    standing: int = 0
    """How many ratings that a person chose are kept."""
    result: Result | None = None
    """None where the attempt would be left as it is."""


@dataclass(frozen=True)
class Preview:
    proposals: list[Proposal]
    version: Version | None
    """None unless the run's rubric is the one that is published."""


class Regrading:
    def __init__(
        self, database: Database, library: Library, reports: Reports, settlement: Settlement
    ) -> None:
        self._database = database
        self._library = library
        self._reports = reports
        self._settlement = settlement

    def pieces(self, bench: Bench) -> list[Piece]:
        """The newest attempts that another rubric graded, whose students had the same fields."""
        rubric, found = bench.rubric, list[Piece]()
        differs: dict[tuple[UUID, int | None], bool] = {}
        with self._database.reading() as db:
            if not by_id(db, Workspace, bench.workspace_id).scores_allowed:
                return found
            attempts = db.scalars(collected.finished(_eyes(bench))).all()
            for report in self._reports.results_of_all(db, attempts):
                if not (collected.is_of(report, bench) and _can_take(report, rubric)):
                    continue
                if (key := _graded_by(report)) not in differs:
                    differs[key] = self._digest(db, *key) != rubric_digest(rubric)
                if differs[key]:
                    found.append(collected.piece_of(db, report, Sample()))
                if len(found) == MAX_SAMPLES:
                    break
        return found

    def preview(self, bench: Bench, run: Run) -> Preview:
        rows = {row.attempt_id: row for row in run.rows}
        with self._database.reading() as db:
            version = self._published(db, bench, run)
            theirs = access.taught(_eyes(bench)).where(Attempt.id.in_(rows))
            reports = self._reports.results_of_all(db, db.scalars(theirs).all())
            proposals = [_proposal(each, rows[each.attempt.id], version) for each in reports]
        return Preview(sorted(proposals, key=lambda each: each.move.name), version)

    def apply(self, bench: Bench, run: Run, reason: str) -> int:
        """Says how many were regraded. Applying twice does nothing more."""
        if run.progress.row.purpose != "regrade":
            raise NotFound
        if run.progress.is_running:
            raise NotAllowedNow(N_("Let the preview finish, or pause it first."))
        if not reason.strip():
            raise Refusal(N_("Please give a reason. It is kept with your change."))
        rows = {row.attempt_id: row for row in run.rows}
        students = defaultdict[UUID, list[CalibrationCase]](list)
        with self._database.reading() as db:
            if not by_id(db, Workspace, bench.workspace_id).scores_allowed:
                raise NotAllowedNow(N_("This workspace does not allow scores."))
            if (version := self._published(db, bench, run)) is None:
                raise NotAllowedNow(N_("Only a preview of the published rubric can be applied."))
            for attempt in db.scalars(select(Attempt).where(Attempt.id.in_(rows))):
                students[attempt.person_id or attempt.id].append(rows[attempt.id])
        visit, why = _eyes(bench), reason.strip()
        return sum(self._apply(visit, theirs, version, why) for theirs in students.values())

    def _apply(
        self, visit: Visit, cases: Sequence[CalibrationCase], version: Version, reason: str
    ) -> int:
        """One student's together, so that no grade is made of old scores and new."""
        rows, regraded = {row.attempt_id: row for row in cases}, []
        theirs = access.taught(visit).where(Attempt.id.in_(rows)).order_by(Attempt.id)
        with self._database.writing() as db:
            for attempt in db.scalars(theirs.with_for_update(key_share=True)).all():
                report, case = self._reports.results_alone(db, attempt), rows[attempt.id]
                if (result := _proposal(report, case, version).result) is None:
                    continue
                part, fresh = report.plan.part("evaluator"), _fresh(case)
                logs.note_judging(db, part, case.sample["locale"], case.usage)
                self._settlement.add_result(db, part, fresh, regraded_by=version.number)
                # Apart from the model's own, so that the record says who gave which rating.
                if result != fresh:
                    rows_so_far = collected.since_the_end(report, "evaluator")
                    reviewer = [row.reviewer_id for row in rows_so_far if row.reviewer_id][-1]
                    self._settlement.add_result(
                        db, part, result, reviewer, regraded_by=version.number
                    )
                who = {"workspace_id": visit.workspace_id, "person_id": visit.person_id}
                db.add(Ruling(attempt_id=attempt.id, action="regraded", reason=reason, **who))
                self._settlement.resettle(db, attempt)
                regraded.append(attempt)
            for attempt in regraded[-1:]:
                self._settlement.owe_grade(db, attempt)
        return len(regraded)

    def _digest(self, db: Session, version_id: UUID, number: int | None) -> str:
        if number is not None:
            content_id = by_id(db, Version, version_id).content_id
            later = select(Version.id).filter_by(content_id=content_id, number=number)
            version_id = db.scalars(later).one()
        return rubric_digest(self._library.parsed(db, version_id, Evaluator))

    def _published(self, db: Session, bench: Bench, run: Run) -> Version | None:
        used = Evaluator.model_validate(run.progress.row.document)
        version = self._library.published(db, bench.workspace_id, used.id)
        is_it = version and self._digest(db, version.id, None) == rubric_digest(used)
        return version if is_it else None


def _eyes(bench: Bench) -> Visit:
    if bench.visit is None:
        raise NotFound
    return bench.visit


def _can_take(report: Report, rubric: Evaluator) -> bool:
    """A student cannot be marked on a field that they never saw, nor scored if they were not."""
    theirs, result = report.plan.evaluator, report.results.get("evaluator")
    is_scored = result is not None and result.pass_threshold is not None
    return is_scored and theirs is not None and theirs.field.keys() == rubric.field.keys()


def _graded_by(report: Report) -> tuple[UUID, int | None]:
    numbers = (row.regraded_by for row in reversed(collected.since_the_end(report, "evaluator")))
    return report.plan.part("evaluator").version_id, next(filter(None, numbers), None)


def _fresh(case: CalibrationCase) -> Evaluation:
    return Evaluation.model_validate(case.results[0])


def _proposal(report: Report, case: CalibrationCase, version: Version | None) -> Proposal:
    name, attempt = collected.name_of(report), report.attempt
    part = report.plan.part("evaluator")
    history = [row for kind, row, _ in report.history if kind == "evaluator"]
    current = record_of(part, history[-1])

    def left(fate: Fate) -> Proposal:
        return Proposal(fate, moves.between(name, current, current))

    if history[-1].number != case.seen and version and _graded_by(report)[1] == version.number:
        then = next(record_of(part, row) for row in history if row.number == case.seen)
        return Proposal("applied", moves.between(name, then, current))
    if history[-1].number != case.seen or attempt.is_open or attempt.voided_at:
        return left("changed")
    if not case.results or not any(each.rating for each in rateable(_fresh(case)).values()):
        return left("unjudged")
    was_rewritten = current.feedback != report.originals["evaluator"].feedback
    result = moves.with_overrules(_fresh(case), current, keep_feedback=was_rewritten)
    if result is None:
        return left("overruled")
    return Proposal(
        "to_review" if result.provisional else "regraded",
        moves.between(name, current, result),
        sum(each.overruled for each in result.criteria),
        result,
    )
