"""A workspace's content, and its published versions."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine import files, formats
from engine.errors import ContentError
from engine.scenario import Scenario
from lti_tool.services.errors import NotFound
from lti_tool.store.database import Database, exclusively, get_or_create
from lti_tool.store.tables import Content, Version

_KEPT_IN_MEMORY = 500


@dataclass(frozen=True)
class Stored:
    id: str
    kind: str
    format: str
    embed_key: str


class Library:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._parsed: dict[UUID, Scenario] = {}

    def add(self, workspace: UUID, scenarios: Sequence[Scenario], *, publish: bool) -> list[Stored]:
        """Stores all of them or none. An id that is already there gets a new draft or version."""
        for slug, times in Counter(scenario.id for scenario in scenarios).items():
            if times > 1:
                raise ContentError(f"{times} files have the id {slug}.")
        for scenario in scenarios if publish else ():
            if problems := [p for finding in formats.check(scenario) for p in finding.problems]:
                raise ContentError("\n".join([f"{scenario.id} fails its rule checks:", *problems]))
        with self._database.writing() as db:
            exclusively(db)
            return [self._store(db, workspace, scenario, publish) for scenario in scenarios]

    def _store(self, db: Session, workspace: UUID, scenario: Scenario, publish: bool) -> Stored:
        document = files.dump(scenario)
        content = get_or_create(
            db,
            Content,
            {"workspace_id": workspace, "slug": scenario.id},
            kind=scenario.kind,
            embed_key=secrets.token_hex(16),
            draft=document,
        )
        content.draft = document
        latest = self.published(db, workspace, scenario.id)
        if publish and (latest is None or latest.document != document):
            number = latest.number + 1 if latest else 1
            db.add(
                Version(
                    workspace_id=workspace, content_id=content.id, number=number, document=document
                )
            )
        return Stored(scenario.id, scenario.kind, scenario.format, content.embed_key)

    def export(self, workspace: UUID, slug: str) -> dict[str, Any]:
        with self._database.reading() as db:
            document = db.scalar(select(Content.draft).filter_by(workspace_id=workspace, slug=slug))
        if document is None:
            raise NotFound(f"No content has the id {slug}.")
        return dict(document)

    def catalogue(self, workspace: UUID) -> list[Scenario]:
        """Everything that is published, in the order in which it was added."""
        slugs = select(Content.slug).filter_by(workspace_id=workspace).order_by(Content.created_at)
        with self._database.reading() as db:
            versions = [self.published(db, workspace, slug) for slug in db.scalars(slugs).all()]
            return [self.scenario(db, version.id) for version in versions if version]

    def published(self, db: Session, workspace: UUID, slug: str) -> Version | None:
        query = (
            select(Version)
            .join(Content)
            .where(Content.workspace_id == workspace, Content.slug == slug)
        )
        return db.scalar(query.order_by(Version.number.desc()).limit(1))

    def scenario(self, db: Session, version_id: UUID) -> Scenario:
        """A version never changes, so it is parsed once."""
        if (scenario := self._parsed.get(version_id)) is None:
            if len(self._parsed) >= _KEPT_IN_MEMORY:
                self._parsed.clear()
            document = db.scalars(select(Version.document).filter_by(id=version_id)).one()
            scenario = self._parsed[version_id] = files.validate(document)
        return scenario
