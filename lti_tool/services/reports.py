"""An attempt as its pages, the API and the export show it."""

from dataclasses import dataclass
from functools import cached_property
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine.play import Debrief, Play, Screen
from engine.quotes import Source, sentences
from engine.results import Evidence, Result
from evaluators.activity import PartKind
from evaluators.evaluation import Evaluation
from lti_tool.services import access
from lti_tool.services.logs import Conversation
from lti_tool.services.plans import Plan, Plans
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Part, Person, StoredResult, Visit

_RECORDS: dict[str, type[Result]] = {"scenario": Result, "evaluator": Evaluation}


def latest_row(db: Session, part: Part) -> StoredResult | None:
    history = select(StoredResult).filter_by(part_id=part.id).order_by(StoredResult.number.desc())
    return db.scalar(history.limit(1)) if part.ended_at else None


def record_of(part: Part, row: StoredResult) -> Result:
    return _RECORDS[part.kind].model_validate(row.record)


@dataclass(frozen=True)
class Report:
    attempt: Attempt
    person: Person | None
    plan: Plan
    conversation: Conversation | None
    results: dict[PartKind, Result]
    """Of the parts that have ended."""
    reviewed: set[PartKind]

    @cached_property
    def play(self) -> Play | None:
        return self.conversation.replay() if self.conversation else None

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

    def status(self, kind: PartKind) -> str:
        if result := self.results.get(kind):
            return "needs_review" if result.provisional else "scored"
        return "waiting" if self.plan.part(kind).handed_in else "stored"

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

    def taught(self, visit: Visit, attempt_id: UUID) -> Report:
        with self._database.reading() as db:
            return self.of(db, access.one(db, access.taught(visit), attempt_id))

    def of(self, db: Session, attempt: Attempt) -> Report:
        plan = self._plans.of(db, attempt)
        rows = {kind: row for kind, part in plan.parts.items() if (row := latest_row(db, part))}
        return Report(
            attempt=attempt,
            person=db.get(Person, attempt.person_id) if attempt.person_id else None,
            plan=plan,
            conversation=Conversation.of(db, plan) if plan.scenario else None,
            results={kind: record_of(plan.parts[kind], row) for kind, row in rows.items()},
            reviewed={kind for kind, row in rows.items() if row.reviewer_id},
        )
