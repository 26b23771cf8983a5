"""Real attempts as samples, with the blind ratings and reviews that they have had."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from uuid import UUID

from sqlalchemy import Select, select
from sqlalchemy.orm import Session

from engine.play import as_turns
from evaluators.activity import PartKind
from evaluators.calibration.samples import Case, Sample, identity, rateable
from lti_tool.authoring.exchange.scored import MAX_SAMPLES
from lti_tool.services import access
from lti_tool.services.calibration.bench import Bench, Piece
from lti_tool.services.playing.logs import Conversation, events
from lti_tool.services.reviewing.reports import Report, Reports, record_of
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Comparison, Part, StoredResult, Visit


def finished(visit: Visit) -> Select[Attempt]:
    standing = access.taught(visit).filter_by(is_open=False, voided_at=None, is_cancelled=False)
    return standing.order_by(Attempt.created_at.desc())


def since_the_end(report: Report, kind: PartKind) -> list[StoredResult]:
    """Earlier results are of the work as it was before it was reopened."""
    ended = report.plan.parts[kind].ended_at if kind in report.plan.parts else None
    return [
        row for of, row, _ in report.history if of == kind and ended and row.created_at >= ended
    ]


def name_of(report: Report) -> str:
    person, attempt = report.person, report.attempt
    who = (person.name or person.subject) if person else attempt.learner or attempt.id.hex[:6]
    return f"{who} ({attempt.number})"


def piece_of(db: Session, report: Report, given: Sample) -> Piece:
    """With all that its judge was given."""
    plan, part = report.plan, report.plan.part("evaluator")
    seen = plan.judge_sees_transcript
    lines = Conversation.of(db, plan).replay().screen().standing if seen else []
    locales = [event["locale"] for event in events(db, part).values() if "locale" in event]
    whole = {
        "name": name_of(report),
        "work": report.work,
        "spoken": tuple(as_turns(lines)),
        "elapsed": plan.part("scenario").elapsed_seconds if seen else None,
        "locale": locales[-1] if locales else "en",
    }
    latest = since_the_end(report, "evaluator")[-1].number
    return Piece(given.model_copy(update=whole), attempt_id=report.attempt.id, seen=latest)


def is_of(report: Report, bench: Bench) -> bool:
    """A link keeps its attempts when it is pointed at other content."""
    evaluator = report.plan.evaluator
    return bool(evaluator and bench.evaluator and evaluator.id == bench.evaluator.id)


class Collected:
    def __init__(self, database: Database, reports: Reports) -> None:
        self._database = database
        self._reports = reports

    def recorded(self, bench: Bench, kinds: Sequence[PartKind]) -> dict[PartKind, list[Case]]:
        """Each beside the result that the model gave at the time, so it costs nothing."""
        found = defaultdict[PartKind, list[Case]](list)
        with self._database.reading() as db:
            for _, kind, case in self._rated(db, bench, kinds):
                found[kind].append(case)
        return dict(found)

    def pieces(self, bench: Bench) -> list[Piece]:
        with self._database.reading() as db:
            rated = list(self._rated(db, bench, ["evaluator"]))
            return [piece_of(db, r, case.sample) for r, _, case in rated if is_of(r, bench)]

    def _rated(
        self, db: Session, bench: Bench, kinds: Sequence[PartKind]
    ) -> Iterator[tuple[Report, PartKind, Case]]:
        if bench.visit is None:
            return
        blind = select(Comparison).where(Comparison.subject.in_(kinds))
        read = select(Part.attempt_id).join(StoredResult).where(Part.kind.in_(kinds))
        rated = Attempt.id.in_(blind.with_only_columns(Comparison.attempt_id)) | Attempt.id.in_(
            read.where(StoredResult.examined_at.is_not(None))
        )
        attempts = db.scalars(finished(bench.visit).where(rated).limit(MAX_SAMPLES)).all()
        views = defaultdict[tuple[UUID, str], list[Comparison]](list)
        theirs = blind.where(Comparison.attempt_id.in_([each.id for each in attempts]))
        for row in db.scalars(theirs.order_by(Comparison.created_at)):
            views[row.attempt_id, row.subject].append(row)
        for report in self._reports.results_of_all(db, attempts):
            for kind in kinds:
                if case := _case(report, kind, views[report.attempt.id, kind]):
                    yield report, kind, case


def _case(report: Report, kind: PartKind, views: Sequence[Comparison]) -> Case | None:
    """The first blind rating, or failing that the latest review."""
    if not (rows := since_the_end(report, kind)):
        return None
    part = report.plan.part(kind)
    named = Sample(name=name_of(report), work=report.work if kind == "evaluator" else {})

    def case(origin: str, ratings: dict[str, str], at: datetime) -> Case:
        models = [row for row in rows if not row.reviewer_id and row.created_at <= at]
        sample = named.model_copy(update={"origin": origin, "ratings": ratings})
        return Case(sample, [record_of(part, (models or rows)[-1])])

    if blind := [each for each in views if each.created_at >= rows[0].created_at]:
        first = (each for each in blind if each.reviewer_id == blind[0].reviewer_id)
        ratings = {identity(each.name, each.title): each.reviewer_said for each in first}
        return case("blind", ratings, blind[0].created_at)
    for row in (row for row in reversed(rows) if row.examined_at):
        criteria = rateable(record_of(part, row)).items()
        ratings = {key: each.rating_id for key, each in criteria if each.rating_id}
        return case("review", ratings, row.created_at) if ratings else None
    return None
