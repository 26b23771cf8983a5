"""Editing drafts. A draft may be incomplete: only publishing needs it whole."""

from dataclasses import dataclass
from functools import cached_property

from pydantic import ValidationError
from sqlalchemy import select
from sqlalchemy.orm import Session

from engine import content as authored
from engine.errors import N_, ContentError, NotAllowedNow
from engine.faults import Fault
from evaluators import contents
from evaluators.activity import Activity
from lti_tool.authoring import changes
from lti_tool.authoring.ids import free_id
from lti_tool.authoring.paths import Document
from lti_tool.services.content import revisions
from lti_tool.services.content.library import Library, new_row
from lti_tool.services.errors import NotFound
from lti_tool.services.studio import rights
from lti_tool.store.database import Database, exclusively
from lti_tool.store.tables import Content, Editor, Person, Revision

_FIXED = ("kind", "format", "id")
_OVERTAKEN = N_("This has been changed since you opened the page. Please look at it again first.")


class Conflict(NotAllowedNow):
    def __init__(self, clashes: list[changes.Clash]) -> None:
        super().__init__(N_("Someone else has changed the same thing meanwhile."))
        self.clashes = clashes


@dataclass(frozen=True)
class Draft:
    row: Content
    document: Document
    revision: int
    can_undo: bool
    can_redo: bool
    base: int
    """What the page that saved it should base its next save on. It differs after a merge."""

    @cached_property
    def content(self) -> authored.Content | None:
        try:
            return contents.validate(self.document)
        except ValidationError:
            return None

    @cached_property
    def faults(self) -> list[Fault]:
        return [] if self.content else contents.faults(self.document)


class Drafts:
    def __init__(self, database: Database, library: Library) -> None:
        self._database = database
        self._library = library

    def create(self, author: Person, document: Document, note: str = "") -> Draft:
        """Under its own id, or one made from its title, with a number if that is taken."""
        contents.schema_of(document)
        with self._database.writing() as db:
            exclusively(db)
            slug = _free_id(db, author, str(document.get("id") or document.get("title") or ""))
            document = document | {"id": slug}
            row = new_row(db, author.workspace_id, document)
            db.add(
                Editor(
                    workspace_id=row.workspace_id,
                    content_id=row.id,
                    person_id=author.id,
                    is_owner=True,
                )
            )
            return _draft(row, revisions.record(db, row, document, author.id, note))

    def open(self, author: Person, slug: str) -> Draft:
        with self._database.reading() as db:
            row = rights.one(db, author, slug)
            return _draft(row, _revision(db, row, row.revision))

    def as_it_was(self, author: Person, slug: str, number: int) -> Document:
        with self._database.reading() as db:
            return _revision(db, rights.one(db, author, slug), number).document

    def save(
        self,
        author: Person,
        slug: str,
        document: Document,
        base: int,
        note: str = "",
        prefer: changes.Side | None = None,
    ) -> Draft:
        """Keeps what others have changed since the revision `base`. `prefer` settles a clash."""
        with self._database.writing() as db:
            row = rights.one(db, author, slug, lock=True)
            fixed = {key: row.draft[key] for key in _FIXED if key in row.draft}
            merged = document = document | fixed
            if base != row.revision:
                was = _revision(db, row, base).document
                merged, clashes = changes.merge(was, document, row.draft, prefer or "mine")
                if clashes and not prefer:
                    raise Conflict(clashes)
                if document == was:
                    return _draft(row, _revision(db, row, row.revision), base)
            seen = None
            if merged != document:
                # The saver's page shows none of the others' edits, so its next save needs this.
                last = row.revision
                seen = revisions.add(db, row, document, author.id)
                seen.is_passing = True
                revision = revisions.record(db, row, merged, author.id, note, after=last)
            elif merged != row.draft or note:
                revision = revisions.record(db, row, merged, author.id, note)
            else:
                revision = _revision(db, row, row.revision)
            return _draft(row, revision, seen.number if seen else None)

    def step(self, author: Person, slug: str, back: bool, base: int) -> Draft:
        """Undoes or redoes, but not from an outdated page, whose user cannot see what that is."""
        with self._database.writing() as db:
            row = rights.one(db, author, slug, lock=True)
            last = _revision(db, row, row.revision)
            if base != row.revision:
                raise NotAllowedNow(_OVERTAKEN)
            target = revisions.numbered(db, row, last.undo_to if back else last.redo_to)
            if target is None:
                return _draft(row, last)
            revision = revisions.record(db, row, target.document, author.id)
            last.is_passing, revision.touched, revision.undo_to = False, "", target.undo_to
            revision.redo_to = last.number if back else target.redo_to
            return _draft(row, revision)

    def restore(self, author: Person, slug: str, number: int) -> Draft:
        with self._database.writing() as db:
            row = rights.one(db, author, slug, lock=True)
            earlier = _revision(db, row, number).document
            note = N_("Returned to an earlier version")
            return _draft(row, revisions.record(db, row, earlier, author.id, note))

    def publish(self, author: Person, slug: str, revision: int) -> Draft:
        """That very revision, with any of an activity's parts that have never been published."""
        drafts = [self.open(author, slug)]
        if isinstance(activity := drafts[0].content, Activity):
            parts = (self.open(author, part) for part in self._new_parts(drafts[0].row, activity))
            drafts += [part for part in parts if part.row.status == "draft"]
        items = [each.content for each in drafts if each.content]
        for unfinished in (each for each in drafts if not each.content):
            raise ContentError(N_("“%(title)s” is not finished."), title=unfinished.row.title)
        self._library.refuse_unless_sound(author.workspace_id, items)
        with self._database.writing() as db:
            exclusively(db)
            for each, item in zip(drafts, items, strict=True):
                row = rights.one(db, author, item.id, lock=True)
                if row.revision != (revision if item.id == slug else each.revision):
                    raise NotAllowedNow(_OVERTAKEN)
                self._library.store(db, row, item, author.id, publish=True)
        return self.open(author, slug)

    def _new_parts(self, row: Content, activity: Activity) -> set[str]:
        """Linking a part changes what its key does, so only its editors may begin to."""
        was = self._library.current(row.id) if row.status != "draft" else None
        return {*activity.parts.values()} - {
            *(was.parts.values() if isinstance(was, Activity) else ())
        }


def _draft(row: Content, revision: Revision, base: int | None = None) -> Draft:
    undo, redo = revision.undo_to is not None, revision.redo_to is not None
    return Draft(row, row.draft, row.revision, undo, redo, base or row.revision)


def _revision(db: Session, row: Content, number: int) -> Revision:
    if revision := revisions.numbered(db, row, number if 0 < number <= row.revision else None):
        return revision
    raise NotFound(N_("That version is no longer kept. Copy what you typed, and reload the page."))


def _free_id(db: Session, author: Person, wanted: str) -> str:
    in_workspace = select(Content.slug).filter_by(workspace_id=author.workspace_id)
    return free_id(wanted, "untitled", set(db.scalars(in_workspace)))
