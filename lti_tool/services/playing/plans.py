"""What an attempt is made of: which versions of which content."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import cast
from uuid import UUID

from sqlalchemy import bindparam, select
from sqlalchemy.orm import Session

from engine.content import Content
from engine.scenario import Scenario
from evaluators.activity import Activity, PartKind
from evaluators.schema import Evaluator
from lti_tool.reporting.policy import Policy
from lti_tool.services.access import WHOLE
from lti_tool.services.content.library import Library
from lti_tool.services.errors import NotFound
from lti_tool.store import tables
from lti_tool.store.database import by_id
from lti_tool.store.tables import Attempt, Link, Part, Version

_PARTS = select(Part).filter_by(attempt_id=bindparam("attempt")).order_by(Part.kind.desc())
_PLAYED = (
    select(Version.content_id)
    .join(Part, Part.version_id == Version.id)
    .where(Part.attempt_id.in_(bindparam("attempts")))
)
_HIDDEN = (
    select(tables.Content.id)
    .filter_by(is_hidden=True)
    .where(tables.Content.id.in_(bindparam("ids")))
)


@dataclass(frozen=True)
class Plan:
    content_id: UUID
    version_id: UUID
    content: Content
    parts: dict[PartKind, Part]
    """Those of an attempt that has not begun are not stored yet."""
    scenario: Scenario | None
    evaluator: Evaluator | None
    awaits_sign_off: bool

    @property
    def activity(self) -> Activity | None:
        return self.content if isinstance(self.content, Activity) else None

    @property
    def is_linked(self) -> bool:
        return len(self.parts) > 1

    @property
    def judge_sees_transcript(self) -> bool:
        return self.is_linked and bool(self.activity and self.activity.judge_sees_transcript)

    def part(self, kind: PartKind) -> Part:
        if kind not in self.parts:
            raise NotFound
        return self.parts[kind]

    def content_of(self, kind: PartKind) -> Content:
        if content := self.scenario if kind == "scenario" else self.evaluator:
            return content
        raise NotFound


class Plans:
    def __init__(self, library: Library) -> None:
        self._library = library

    def of(self, db: Session, attempt: Attempt) -> Plan:
        parts = db.scalars(_PARTS, {"attempt": attempt.id})
        plan = self._plan(db, attempt.content_id, attempt.version_id, list(parts))
        link = by_id(db, Link, attempt.link_id) if attempt.link_id and plan.is_linked else None
        if weights := Policy.of(link).weights:
            return replace(plan, content=plan.content.model_copy(update={"weights": weights}))
        return plan

    def of_all(self, db: Session, attempts: Sequence[Attempt]) -> list[tuple[Attempt, Plan]]:
        """Attempts on the same link and versions differ only in their parts."""
        parts: dict[UUID, dict[PartKind, Part]] = {attempt.id: {} for attempt in attempts}
        theirs = select(Part).where(Part.attempt_id.in_(parts)).order_by(Part.kind.desc())
        for part in db.scalars(theirs):
            parts[part.attempt_id][cast(PartKind, part.kind)] = part
        alike: dict[object, Plan] = {}
        planned = []
        for attempt in attempts:
            own = parts[attempt.id]
            key = (attempt.link_id, attempt.version_id, *(p.version_id for p in own.values()))
            if key not in alike:
                alike[key] = self.of(db, attempt)
            planned.append((attempt, replace(alike[key], parts=own)))
        return planned

    def next(
        self, db: Session, content_id: UUID | None, earlier: Sequence[Attempt] = (), skip: int = 0
    ) -> Plan:
        """On the latest versions. `skip` counts earlier tries of which there is no record."""
        if (version := self._library.latest(db, content_id)) is None:
            raise NotFound
        content = self._library.parsed(db, version.id)
        named = content.parts if isinstance(content, Activity) else {content.kind: content.id}
        parts = []
        for kind, slug in named.items():
            if (asked := self._library.published(db, version.workspace_id, slug)) is None:
                raise NotFound
            varies = kind == "scenario" and getattr(content, "use_variants", True)
            if varies and skip and isinstance(content, Scenario):
                varies = self._may_vary_alone(db, asked.workspace_id, slug)
            used = self._least_met(db, asked, earlier, skip) if varies else asked
            parts.append(_part(kind, asked, used))
        return self._plan(db, version.content_id, version.id, parts)

    def pinned(self, db: Session, version_ids: Mapping[str, UUID]) -> Plan:
        """On a preview's versions, with no variants."""
        versions = {name: db.get_one(Version, id_) for name, id_ in version_ids.items()}
        whole = versions.pop(WHOLE)
        parts = [_part(kind, version, version) for kind, version in versions.items()]
        return self._plan(db, whole.content_id, whole.id, parts)

    def _may_vary_alone(self, db: Session, workspace: UUID, slug: str) -> bool:
        """A session begun by a scenario's own key may yet join an activity that forbids it."""
        linking = self._library.linking(db, workspace)
        return all(each.use_variants for _, each in linking if each.scenario == slug)

    def _least_met(
        self, db: Session, first: Version, earlier: Sequence[Attempt], skip: int
    ) -> Version:
        """Another case where there is one, so that memory cannot pass for skill."""
        if not earlier and not skip:
            return first
        variants = self._library.parsed(db, first.id, Scenario).variants
        others = (self._library.published(db, first.workspace_id, other) for other in variants)
        shown = (v for v in others if v and not is_hidden(db, v.content_id))
        cases = [first, *(v for v in shown if self._library.parsed(db, v.id).kind == "scenario")]
        met = Counter(db.scalars(_PLAYED, {"attempts": [a.id for a in earlier]}))
        return sorted(cases, key=lambda case: met[case.content_id])[skip % len(cases)]

    def _plan(self, db: Session, content_id: UUID, version_id: UUID, parts: list[Part]) -> Plan:
        by_kind = {cast(PartKind, part.kind): part for part in parts}
        spoken, written = by_kind.get("scenario"), by_kind.get("evaluator")
        scenario = self._library.parsed(db, spoken.version_id, Scenario) if spoken else None
        needs_one = spoken and scenario and scenario.needs_sign_off
        return Plan(
            awaits_sign_off=bool(
                spoken and needs_one and not by_id(db, Version, spoken.version_id).signed_off_at
            ),
            content_id=content_id,
            version_id=version_id,
            content=self._library.parsed(db, version_id),
            parts=by_kind,
            scenario=scenario,
            evaluator=self._library.parsed(db, written.version_id, Evaluator) if written else None,
        )


def _part(kind: str, asked: Version, used: Version) -> Part:
    return Part(
        workspace_id=asked.workspace_id, kind=kind, content_id=asked.content_id, version_id=used.id
    )


def is_hidden(db: Session, *content_ids: UUID | None) -> bool:
    return db.scalar(_HIDDEN, {"ids": list(content_ids)}) is not None
