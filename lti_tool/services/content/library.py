"""A workspace's content, its published versions and its embed keys."""

import secrets
from base64 import b64encode
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar, overload
from uuid import UUID

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import Session

from engine import content as authored
from engine import files
from engine.errors import N_, ContentError
from evaluators import contents
from evaluators.activity import Activity
from lti_tool.reporting import grades
from lti_tool.services.content import assets, revisions
from lti_tool.services.errors import NotFound
from lti_tool.store.base import now
from lti_tool.store.database import Database, exclusively, get_or_create
from lti_tool.store.tables import Account, Asset, Attempt, Content, Editor, Link, Part, Version

_KEPT_IN_MEMORY = 500
_LATEST = revisions.versions(bindparam("content")).limit(1)
_NAMED = select(Content.id).filter_by(workspace_id=bindparam("workspace"), slug=bindparam("slug"))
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
        self,
        workspace: UUID,
        items: Sequence[authored.Content],
        *,
        publish: bool,
        owner: str | None = None,
        share: bool = False,
    ) -> list[Stored]:
        """Stores all of them or none. An id that is already there gets a new draft or version.

        `owner` is an account's address, and `share` opens them to all of the workspace's staff.
        """
        for item_id, times in Counter(item.id for item in items).items():
            if times > 1:
                raise ContentError(f"Among the files: {item_id} is used twice")
        if publish:
            self.refuse_unless_sound(workspace, items)
        with self._database.writing() as db:
            exclusively(db)
            stored = []
            for item in items:
                row = new_row(db, workspace, files.dump(item))
                self.store(db, row, item, None, publish=publish)
                row.is_shared |= share
                if owner:
                    _give(db, row, owner)
                stored.append(Stored(item.id, item.kind, row.format, row.embed_key))
            return stored

    def refuse_unless_sound(self, workspace: UUID, items: Sequence[authored.Content]) -> None:
        named = {
            part for item in items if isinstance(item, Activity) for part in item.parts.values()
        }
        with self._database.reading() as db:
            versions = filter(None, (self.published(db, workspace, slug) for slug in named))
            known = {each.id: each for each in (*(self.parsed(db, v.id) for v in versions), *items)}
        for item in items:
            _refuse_unless_sound(item, known)

    def store(
        self,
        db: Session,
        row: Content,
        item: authored.Content,
        person_id: UUID | None,
        *,
        publish: bool,
    ) -> None:
        document = files.dump(item)
        if row.kind != item.kind:
            raise ContentError(f"The id {item.id} is taken, by content of the kind {row.kind}.")
        for data in item.assets.values():
            assets.store(db, row.workspace_id, data)
        for name in assets.missing(db, row.workspace_id, document):
            raise ContentError(f"{item.id} names the file {name}, which did not come with it.")
        latest = self.latest(db, row.id)
        if publish and (latest is None or latest.document != document):
            self._freeze(db, row, latest.number + 1 if latest else 1, document)
            revisions.record(db, row, document, person_id, N_("Published"))
            if isinstance(item, Activity):
                row.links_evaluator = item.scenario and item.evaluator
        elif document != row.draft or not row.revision:
            revisions.record(db, row, document, person_id, "" if person_id else N_("Imported"))

    def snapshot(self, db: Session, row: Content) -> Version:
        """The draft as it stands, for a preview. It must be valid."""
        return self._freeze(db, row, -row.revision, row.draft)

    def _freeze(self, db: Session, row: Content, number: int, document: dict[str, Any]) -> Version:
        key = {"content_id": row.id, "number": number}
        return get_or_create(db, Version, key, workspace_id=row.workspace_id, document=document)

    def row(self, db: Session, workspace: UUID, slug: str) -> Content:
        query = select(Content).filter_by(workspace_id=workspace, slug=slug)
        if slug.isprintable() and (row := db.scalar(query)):
            return row
        raise NotFound("No content has the id %(id)s.", id=slug)

    def ids(self, workspace: UUID) -> set[str]:
        with self._database.reading() as db:
            return set(db.scalars(select(Content.slug).filter_by(workspace_id=workspace)))

    def export(self, workspace: UUID, slug: str) -> dict[str, Any]:
        with self._database.reading() as db:
            document = self.row(db, workspace, slug).draft
            held = select(Asset).filter_by(workspace_id=workspace).order_by(Asset.name)
            named = db.scalars(held.where(Asset.name.in_(assets.named_in(document))))
            attached = {each.name: b64encode(each.data).decode() for each in named}
        return document | ({"assets": attached} if attached else {})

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

    def catalogue(self, workspace: UUID, *, hidden_too: bool = True) -> list[authored.Content]:
        """Everything that is published, in the order in which it was added."""
        ids = select(Content.id).filter_by(workspace_id=workspace).order_by(Content.created_at)
        ids = ids if hidden_too else ids.filter_by(is_hidden=False)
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
        return db.scalar(_LATEST, {"content": content_id})

    def published(self, db: Session, workspace: UUID, slug: str) -> Version | None:
        content_id = db.scalar(_NAMED, {"workspace": workspace, "slug": slug})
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


def new_row(db: Session, workspace: UUID, document: dict[str, Any]) -> Content:
    """Or the one that has its id already."""
    key = {"workspace_id": workspace, "slug": document["id"]}
    return get_or_create(
        db, Content, key, kind=document["kind"], embed_key=_new_key(), draft=document
    )


def _give(db: Session, row: Content, email: str) -> None:
    account = select(Account.person_id).filter_by(workspace_id=row.workspace_id)
    if not (person_id := db.scalar(account.filter_by(email=email.strip().casefold()))):
        raise NotFound(f"Nobody has the address {email}.")
    db.execute(delete(Editor).filter_by(content_id=row.id, is_owner=True))
    key = {"content_id": row.id, "person_id": person_id}
    get_or_create(db, Editor, key, workspace_id=row.workspace_id).is_owner = True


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
