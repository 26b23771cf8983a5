"""A workspace's content, its published versions and its embed keys."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, overload
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine import content as authored
from engine import files
from engine.errors import ContentError
from evaluators import contents
from evaluators.activity import Activity
from lti_tool.reporting import grades
from lti_tool.services.errors import NotFound
from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively, get_or_create
from lti_tool.store.tables import Attempt, Content, Link, Part, Version

_KEPT_IN_MEMORY = 500
C = TypeVar("C", bound=authored.Content)


@dataclass(frozen=True)
class Stored:
    id: str
    kind: str
    format: str | None
    embed_key: str


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._parsed: dict[UUID, authored.Content] = {}

    def add(
        self, workspace: UUID, items: Sequence[authored.Content], *, publish: bool
    ) -> list[Stored]:
        """Stores all of them or none. An id that is already there gets a new draft or version."""
        for problem in authored.repeated("Among the files", (item.id for item in items)):
            raise ContentError(problem)
        if publish:
            known = {each.id: each for each in (*self.catalogue(workspace), *items)}
            for item in items:
                _refuse_unless_sound(item, known)
        with self._database.writing() as db:
            exclusively(db)
            return [self._store(db, workspace, item, publish) for item in items]

    def _store(self, db: Session, workspace: UUID, item: authored.Content, publish: bool) -> Stored:
        document = files.dump(item)
        key = {"workspace_id": workspace, "slug": item.id}
        row = get_or_create(db, Content, key, kind=item.kind, embed_key=_new_key(), draft=document)
        if row.kind != item.kind:
            raise ContentError(f"The id {item.id} is taken, by content of the kind {row.kind}.")
        row.draft = document
        latest = self.latest(db, row.id)
        if publish and (latest is None or latest.document != document):
            number = latest.number + 1 if latest else 1
            db.add(
                Version(workspace_id=workspace, content_id=row.id, number=number, document=document)
            )
            if isinstance(item, Activity):
                row.links_evaluator = item.scenario and item.evaluator
        return Stored(item.id, item.kind, document.get("format"), row.embed_key)

    def row(self, db: Session, workspace: UUID, slug: str) -> Content:
        query = select(Content).filter_by(workspace_id=workspace, slug=slug)
        if slug.isprintable() and (row := db.scalar(query)):
            return row
        raise NotFound("No content has the id %(id)s.", id=slug)

    def export(self, workspace: UUID, slug: str) -> dict[str, Any]:
        with self._database.reading() as db:
            return self.row(db, workspace, slug).draft

    def sign_off(self, workspace: UUID, slug: str, name: str) -> None:
        """A person vouches for the published version. A later version needs its own."""
        with self._database.writing() as db:
            if (version := self.published(db, workspace, slug)) is None:
                raise NotFound("Nothing published has the id %(id)s.", id=slug)
            version.signed_off_by = version.signed_off_by or name
            version.signed_off_at = version.signed_off_at or now()
            played = select(Attempt.link_id).join(Part).where(Part.version_id == version.id)
            for link in db.scalars(select(Link).where(Link.id.in_(played))).all():
                grades.owe_all(db, link)

    def change_key(
        self,
        workspace: UUID,
        slug: str,
        *,
        enabled: bool | None = None,
        monthly_tokens: int | None = None,
        rotate: bool = False,
    ) -> Content:
        with self._database.writing() as db:
            row = self.row(db, workspace, slug)
            if enabled is not None:
                row.embed_enabled = enabled
            if monthly_tokens is not None:
                row.embed_monthly_tokens = monthly_tokens
            if rotate:
                row.embed_key = _new_key()
        return row

    def catalogue(self, workspace: UUID) -> list[authored.Content]:
        """Everything that is published, in the order in which it was added."""
        ids = select(Content.id).filter_by(workspace_id=workspace).order_by(Content.created_at)
        with self._database.reading() as db:
            versions = [self.latest(db, content_id) for content_id in db.scalars(ids).all()]
            return [self.parsed(db, version.id) for version in versions if version]

    def linking(
        self, db: Session, workspace: UUID, evaluator: str | None = None
    ) -> list[tuple[UUID, Activity]]:
        """The published activities that have both parts, or those that have this evaluator."""
        linked = (
            Content.links_evaluator == evaluator
            if evaluator
            else Content.links_evaluator.is_not(None)
        )
        ids = db.scalars(select(Content.id).filter_by(workspace_id=workspace).where(linked)).all()
        versions = filter(None, (self.latest(db, content_id) for content_id in ids))
        return [(each.content_id, self.parsed(db, each.id, Activity)) for each in versions]

    def current(self, content_id: UUID | None) -> authored.Content:
        with self._database.reading() as db:
            if version := self.latest(db, content_id):
                return self.parsed(db, version.id)
        raise NotFound

    def latest(self, db: Session, content_id: UUID | None) -> Version | None:
        versions = select(Version).filter_by(content_id=content_id)
        return db.scalar(versions.order_by(Version.number.desc()).limit(1))

    def published(self, db: Session, workspace: UUID, slug: str) -> Version | None:
        content_id = db.scalar(select(Content.id).filter_by(workspace_id=workspace, slug=slug))
        return self.latest(db, content_id) if content_id else None

    @overload
    def parsed(self, db: Session, version_id: UUID) -> authored.Content: ...
    @overload
    def parsed(self, db: Session, version_id: UUID, kind: type[C]) -> C: ...
    def parsed(
        self, db: Session, version_id: UUID, kind: type[authored.Content] = authored.Content
    ) -> authored.Content:
        """A version never changes, so it is parsed once."""
        if (content := self._parsed.get(version_id)) is None:
            if len(self._parsed) >= _KEPT_IN_MEMORY:
                self._parsed.clear()
            document = db.scalars(select(Version.document).filter_by(id=version_id)).one()
            content = self._parsed[version_id] = contents.validate(document)
        if not isinstance(content, kind):
            raise NotFound
        return content


def _new_key() -> str:
    return secrets.token_hex(16)


def _refuse_unless_sound(item: authored.Content, known: Mapping[str, authored.Content]) -> None:
    problems = [problem for found in contents.check(item, known) for problem in found.problems]
    parts = item.parts.values() if isinstance(item, Activity) else ()
    problems += [
        f"{part} must be published with it or before it" for part in parts if part not in known
    ]
    if problems:
        raise ContentError("\n".join([f"{item.id} fails its rule checks:", *problems]))
