"""Which content an author may see the inside of. The Studio looks content up only through here."""

from uuid import UUID

from sqlalchemy import ColumnElement, Select, exists, select
from sqlalchemy.orm import Session

from lti_tool.services.errors import NotFound
from lti_tool.store.tables import Content, Editor, Person


def editable(author: Person) -> Select[Content]:
    """What they made or was shared with them. An admin has all of the workspace's."""
    everything = select(Content).filter_by(workspace_id=author.workspace_id)
    return everything if author.staff_role == "admin" else everything.where(shared_with(author.id))


def shared_with(person_id: UUID) -> ColumnElement[bool]:
    edits = exists().where(Editor.content_id == Content.id, Editor.person_id == person_id)
    return Content.is_shared | edits


def one(db: Session, author: Person, slug: str, *, lock: bool = False) -> Content:
    query = editable(author).where(Content.slug == slug)
    if slug.isprintable() and (
        row := db.scalar(query.with_for_update(key_share=True) if lock else query)
    ):
        return row
    raise NotFound


def owns(db: Session, author: Person, row: Content) -> bool:
    owner = select(Editor.id).filter_by(content_id=row.id, person_id=author.id, is_owner=True)
    return author.staff_role == "admin" or db.scalar(owner) is not None
