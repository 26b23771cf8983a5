"""An attempt as its pages, the API and the export show it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from engine.ai.door import Maker
from engine.play import Debrief, Labels, Play, Screen
from engine.quotes import Source, sentences
from engine.results import Evidence, Result
from evaluators.activity import PartKind
from evaluators.evaluation import Evaluation
from lti_tool.services import access
from lti_tool.services.playing.logs import Conversation, made_by
from lti_tool.services.playing.plans import Plan, Plans
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Flag, Part, Person, Ruling, StoredResult, Visit

_BATCH = 100
_RECORDS: dict[str, type[Result]] = {"scenario": Result, "evaluator": Evaluation}
_LATEST = (
    select(StoredResult)
    .filter_by(part_id=bindparam("part"))
    .order_by(StoredResult.number.desc())
    .limit(1)
)
_HISTORY = (
    select(StoredResult, Person)
    .outerjoin(Person)
    .where(StoredResult.part_id.in_(bindparam("parts")))
    .order_by(StoredResult.number)
)
_PEOPLE = select(Person).where(Person.id.in_(bindparam("ids")))
_FLAGS = select(Flag).filter_by(attempt_id=bindparam("attempt")).order_by(Flag.created_at)
_RULINGS = (
    select(Ruling, Person)
    .join(Person)
    .where(Ruling.attempt_id == bindparam("attempt"))
    .order_by(Ruling.created_at)
)


def latest_row(db: Session, part: Part) -> StoredResult | None:
    return db.scalar(_LATEST, {"part": part.id})


def record_of(part: Part, row: StoredResult) -> Result:
    return _RECORDS[part.kind].model_validate(row.record)


@dataclass(frozen=True)
class Report:
    attempt: Attempt
    person: Person | None
    plan: Plan
    history: Sequence[tuple[PartKind, StoredResult, Person | None]]
    """Every result that the parts have had, oldest first, with who reviewed it."""
    conversation: Conversation | None = None
    flags: Sequence[Flag] = ()
    rulings: Sequence[tuple[Ruling, Person]] = ()

    @cached_property
    def _latest(self) -> dict[PartKind, StoredResult]:
        return {kind: row for kind, row, _ in self.history if self.plan.part(kind).ended_at}

    @cached_property
    def results(self) -> dict[PartKind, Result]:
        """Of the parts that have ended."""
        parts = self.plan.parts.items()
        return {k: record_of(part, self._latest[k]) for k, part in parts if k in self._latest}

    @cached_property
    def originals(self) -> dict[PartKind, Result]:
        """The same, before any review."""
        rows = {kind: row for kind, row, _ in self.history if not row.reviewer_id}
        return {kind: record_of(self.plan.part(kind), rows[kind]) for kind in self.results}

    @property
    def reviewed(self) -> set[PartKind]:
        return {kind for kind, row in self._latest.items() if row.reviewer_id}

    @property
    def labels(self) -> Labels:
        return (row.labels if (row := self._latest.get("scenario")) else None) or {}

    @property
    def can_reopen(self) -> bool:
        return (
            bool(self.plan.evaluator or (self.play and self.play.reopen()))
            and not self.attempt.is_cancelled
        )

    @property
    def can_be_shared(self) -> bool:
        """A review link shows every rating, so it is not for work whose breakdown is hidden."""
        hidden = self.plan.evaluator and not self.plan.evaluator.feedback.enabled
        return bool(self.results) and not self.attempt.link_id and not hidden

    def score_then(self, kind: PartKind, row: StoredResult) -> float | None:
        return record_of(self.plan.part(kind), row).score

    @cached_property
    def play(self) -> Play | None:
        return self.conversation.replay(labels=self.labels) if self.conversation else None

    @cached_property
    def screen(self) -> Screen | None:
        return self.play.screen() if self.play else None

    @cached_property
    def debrief(self) -> Debrief | None:
        return self.play.debrief() if self.play and self.play.ended else None

    @property
    def work(self) -> dict[str, str]:
        return self.plan.parts["evaluator"].work if self.plan.evaluator else {}

    @property
    def changed(self) -> list[PartKind]:
        """The parts that have been handed in or have ended."""
        return [kind for kind in self.plan.parts if self.status(kind) != "stored"]

    def passed(self, kind: PartKind) -> bool | None:
        """An activity of one part may set its own pass mark."""
        return self.results[kind].passed if self.plan.is_linked else self.attempt.passed

    def status(self, kind: PartKind) -> str:
        if result := self.results.get(kind):
            return "needs_review" if result.provisional else "scored"
        return "waiting" if self.plan.part(kind).handed_in else "stored"

    @property
    def is_queued(self) -> bool:
        """The written work waits behind the AI service's rate limit."""
        written = self.plan.parts.get("evaluator")
        return bool(written and written.handed_in and written.handed_in.get("queued"))

    def passages(self, kind: PartKind) -> dict[str, Evidence]:
        """The learner's words that a reviewer can point to: each turn, each written sentence."""
        spoken = self.screen and (kind == "scenario" or self.plan.judge_sees_transcript)
        lines = self.screen.lines if self.screen and spoken else []
        texts = {line.id: [line.text] for line in lines if line.speaker == "learner"}
        if kind == "scenario" and self.debrief:
            texts |= {id_: [text] for id_, text in self.debrief.unread.items()}
        if kind == "evaluator":
            texts |= {key: sentences(text) for key, text in self.work.items()}
        return {
            f"{source}:{place}": Evidence(
                source=source, speaker="learner", quote=passage.strip(), verified=True
            )
            for source, passages in texts.items()
            for place, passage in enumerate(passages)
            if passage.strip()
        }

    def marked(self, key: str) -> list[tuple[str, bool]]:
        """A field's text in pieces, each with whether the result quotes it."""
        rated = (each for each in self.results["evaluator"].criteria if each.rating)
        evidence = (item for criterion in rated for item in criterion.evidence)
        quotes = {item.quote for item in evidence if item.verified and item.source == key}
        return Source(self.work.get(key, "")).marked(quotes)


class Reports:
    def __init__(self, database: Database, plans: Plans) -> None:
        self._database = database
        self._plans = plans

    def own(self, visit: Visit, attempt_id: UUID) -> Report:
        with self._database.reading() as db:
            return self.of(db, access.one(db, access.own(visit), attempt_id))

    def own_results(self, visit: Visit, attempt_id: UUID) -> Report:
        with self._database.reading() as db:
            return self.results_alone(db, access.one(db, access.own(visit), attempt_id))

    def taught(self, visit: Visit, attempt_id: UUID) -> Report:
        with self._database.reading() as db:
            return self.of(db, access.one(db, access.taught(visit), attempt_id))

    def makers(self, report: Report) -> dict[PartKind, tuple[Maker, ...]]:
        with self._database.reading() as db:
            return {kind: made_by(db, report.plan.part(kind)) for kind in report.results}

    def of(self, db: Session, attempt: Attempt) -> Report:
        report = self.results_alone(db, attempt)
        return replace(
            report,
            conversation=Conversation.of(db, report.plan) if report.plan.scenario else None,
            flags=db.scalars(_FLAGS, {"attempt": attempt.id}).all() if report.history else [],
            rulings=db.execute(_RULINGS, {"attempt": attempt.id}).all(),
        )

    def results_alone(self, db: Session, attempt: Attempt) -> Report:
        """Without its conversation, flags and rulings."""
        return _reports(db, [(attempt, self._plans.of(db, attempt))])[0]

    def results_of_all(self, db: Session, attempts: Sequence[Attempt]) -> Iterator[Report]:
        """The same, in a few queries for each batch."""
        for start in range(0, len(attempts), _BATCH):
            yield from _reports(db, self._plans.of_all(db, attempts[start : start + _BATCH]))


def _reports(db: Session, planned: Sequence[tuple[Attempt, Plan]]) -> list[Report]:
    parts = {part.id: (a.id, kind) for a, plan in planned for kind, part in plan.parts.items()}
    histories = defaultdict(list)
    for row, reviewer in db.execute(_HISTORY, {"parts": list(parts)}):
        attempt_id, kind = parts[row.part_id]
        histories[attempt_id].append((kind, row, reviewer))
    ids = {attempt.person_id for attempt, _ in planned} - {None}
    known = db.scalars(_PEOPLE, {"ids": list(ids)}) if ids else ()
    people: dict[UUID | None, Person] = {person.id: person for person in known}
    return [Report(a, people.get(a.person_id), plan, histories[a.id]) for a, plan in planned]
