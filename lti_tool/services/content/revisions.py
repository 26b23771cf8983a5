"""Changing a draft, so that its history and its line in the library follow."""

import json
from datetime import timedelta
from uuid import UUID

from sqlalchemy import BindParameter, Select, delete, select
from sqlalchemy.orm import Session

from engine.errors import N_, Refusal
from engine.files import MAX_TEXT, MAX_VALUES, values_in
from lti_tool.authoring import changes, paths, staleness
from lti_tool.authoring.paths import Document
from lti_tool.store.base import now
from lti_tool.store.tables import Content, Revision, Version

KEPT = 500
"""Edits in a draft's history, besides its checkpoints."""
_PASSING_LIFETIME = timedelta(days=2)
_ONE_EDIT = timedelta(minutes=2)
_VALUES_OF_ASSETS = 12
"""What an export can add: the mapping, a picture and ten files."""
_COUNTED = ("fields", "facts", "nodes", "cast")


def versions(content_id: UUID | BindParameter[UUID] | None) -> Select[Version]:
    """Those that were published, newest first."""
    published = select(Version).filter_by(content_id=content_id).where(Version.number > 0)
    return published.order_by(Version.number.desc())


def numbered(db: Session, row: Content, number: int | None) -> Revision | None:
    return db.scalar(select(Revision).filter_by(content_id=row.id, number=number or 0))


def record(
    db: Session,
    row: Content,
    document: Document,
    person_id: UUID | None,
    note: str = "",
    after: int | None = None,
) -> Revision:
    last = numbered(db, row, after or row.revision)
    changed = [change.at for change in changes.between(row.draft, document)]
    revision = add(db, row, document, person_id)
    revision.note, revision.undo_to = note or None, last.number if last else None
    revision.touched = paths.spell(changed[0]) if len(changed) == 1 and not note else ""
    if last and not changed:
        revision.undo_to, revision.redo_to = last.undo_to, last.redo_to
    elif last and _carries_on(last, revision):
        last.is_passing, revision.undo_to = True, last.undo_to
    row.draft, row.edited_at = document, now()
    rewritten = not last or any(at[0] in staleness.WRITTEN for at in changed)
    if rewritten and not staleness.stale(row.documented, document):
        row.documented = document
    _describe(db, row)
    _prune(db, row)
    return revision


def add(db: Session, row: Content, document: Document, person_id: UUID | None) -> Revision:
    text = json.dumps(document, ensure_ascii=False)
    if len(text) > MAX_TEXT:
        raise Refusal(N_("A draft can have up to %(limit)d characters."), limit=MAX_TEXT)
    if len(text) > MAX_VALUES and values_in(document) + _VALUES_OF_ASSETS > MAX_VALUES:
        raise Refusal(N_("A draft can hold up to %(limit)d values."), limit=MAX_VALUES)
    # PostgreSQL cannot look inside JSON that has one.
    if "\\u0000" in text.replace("\\\\", ""):
        raise Refusal(N_("The text holds a null character, which cannot be stored."))
    row.revision += 1
    revision = Revision(
        workspace_id=row.workspace_id,
        content_id=row.id,
        number=row.revision,
        person_id=person_id,
        document=document,
    )
    db.add(revision)
    return revision


def _describe(db: Session, row: Content) -> None:
    draft = row.draft
    published = db.scalar(versions(row.id).with_only_columns(Version.document).limit(1))
    row.status = "published" if published == draft else "changed" if published else "draft"
    row.title, row.format = str(draft.get("title") or row.slug)[:200], draft.get("format")
    row.size = sum(len(items) for name in _COUNTED if isinstance(items := draft.get(name), list))


def _carries_on(last: Revision, this: Revision) -> bool:
    same = (last.person_id, last.touched) == (this.person_id, this.touched)
    typed = this.touched and not this.touched.rpartition(".")[2].isdecimal()
    return bool(same and typed and now() - last.created_at < _ONE_EDIT)


def _prune(db: Session, row: Content) -> None:
    edits = select(Revision.number).filter_by(content_id=row.id, note=None, is_passing=False)
    too_old = edits.order_by(Revision.number.desc()).offset(KEPT).limit(1).scalar_subquery()
    passed = Revision.is_passing & (Revision.created_at < now() - _PASSING_LIFETIME)
    db.execute(
        delete(Revision)
        .filter_by(content_id=row.id, note=None)
        .where(passed | (Revision.number <= too_old)),
        execution_options={"synchronize_session": False},
    )
