"""An author's library: finding content, sharing and hiding it, and its history."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any
from uuid import UUID

from sqlalchemy import delete, exists, select
from sqlalchemy.orm import undefer

from engine.errors import N_
from lti_tool.authoring import changes, staleness
from lti_tool.services.errors import Forbidden
from lti_tool.services.studio import rights
from lti_tool.store.database import Database
from lti_tool.store.tables import Content, Editor, Member, Person, Revision

PAGE = 20


@dataclass(frozen=True)
class Sharing:
    may_change: bool
    owner: Person | None
    editors: set[UUID]
    colleagues: Sequence[Person]


@dataclass(frozen=True)
class Edit:
    revision: Revision
    person: Person | None
    changes: list[changes.Change] | None
    """None for the earliest that is kept."""


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database

    def listing(self, author: Person, words: str = "") -> list[Content]:
        """Last edited first. Python does the matching, as SQLite knows only ASCII's capitals."""
        with self._database.reading() as db:
            rows = db.scalars(rights.editable(author).order_by(Content.edited_at.desc())).all()
        wanted = words.casefold().split()
        return [r for r in rows if all(w in f"{r.title} {r.slug}".casefold() for w in wanted)]

    def icons(self, rows: Collection[Content]) -> dict[UUID, Any]:
        query = select(Content.id, Content.draft["icon"], Content.draft["scene"])
        with self._database.reading() as db:
            found = db.execute(query.where(Content.id.in_([row.id for row in rows])))
            return {key: {"icon": icon, "scene": scene} for key, icon, scene in found}

    def hide(self, author: Person, slug: str, hidden: bool) -> None:
        with self._database.writing() as db:
            rights.one(db, author, slug).is_hidden = hidden

    def stale(self, author: Person, slug: str) -> list[staleness.Stale]:
        with self._database.reading() as db:
            row = rights.one(db, author, slug)
            return staleness.stale(row.documented, row.draft)

    def mark_documented(self, author: Person, slug: str) -> None:
        with self._database.writing() as db:
            row = rights.one(db, author, slug)
            row.documented = row.draft

    def sharing(self, author: Person, slug: str) -> Sharing:
        teaches = exists().where(Member.person_id == Person.id, Member.role == "instructor")
        staff = select(Person).filter_by(workspace_id=author.workspace_id)
        staff = staff.where(teaches | Person.staff_role.is_not(None), Person.subject != "")
        with self._database.reading() as db:
            row = rights.one(db, author, slug)
            editors = db.scalars(select(Editor).filter_by(content_id=row.id)).all()
            owner = next(
                (db.get(Person, each.person_id) for each in editors if each.is_owner), None
            )
            return Sharing(
                rights.owns(db, author, row),
                owner,
                {each.person_id for each in editors},
                [each for each in db.scalars(staff.order_by(Person.name)) if each != owner],
            )

    def share(self, author: Person, slug: str, people: Collection[str], everyone: bool) -> None:
        sharing = self.sharing(author, slug)
        if not sharing.may_change:
            raise Forbidden(N_("Only its owner can change who it is shared with."))
        with self._database.writing() as db:
            row = rights.one(db, author, slug, lock=True)
            row.is_shared = everyone
            db.execute(delete(Editor).filter_by(content_id=row.id, is_owner=False))
            db.add_all(
                Editor(workspace_id=row.workspace_id, content_id=row.id, person_id=person.id)
                for person in sharing.colleagues
                if person.id.hex in people
            )

    def history(self, author: Person, slug: str, page: int) -> tuple[list[Edit], bool]:
        """Newest first, and whether there are more."""
        with self._database.reading() as db:
            row = rights.one(db, author, slug)
            kept = select(Revision, Person).filter_by(content_id=row.id, is_passing=False)
            query = kept.outerjoin(Person).options(undefer(Revision.document))
            newest = query.order_by(Revision.number.desc()).offset((page - 1) * PAGE)
            found = db.execute(newest.limit(PAGE + 1)).all()
        edits = [
            Edit(
                this, person, earlier and list(changes.between(earlier[0].document, this.document))
            )
            for (this, person), earlier in zip_longest(found, found[1:])
        ]
        return edits[:PAGE], len(found) > PAGE
