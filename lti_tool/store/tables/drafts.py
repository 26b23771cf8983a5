"""Who may edit content, how its draft came to be, and the files that it names."""

from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from lti_tool.store.base import Owned


class Editor(Owned):
    __tablename__ = "editors"
    __table_args__ = (UniqueConstraint("content_id", "person_id"),)

    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    person_id: Mapped[UUID] = mapped_column(ForeignKey("people.id"), index=True)
    is_owner: Mapped[bool] = mapped_column(default=False)


class Revision(Owned):
    """A draft as it stood. Undoing adds a row too, so nothing is ever lost to it."""

    __tablename__ = "revisions"
    __table_args__ = (UniqueConstraint("content_id", "number"),)

    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    number: Mapped[int]
    person_id: Mapped[UUID | None] = mapped_column(ForeignKey("people.id"))
    document: Mapped[dict[str, Any]] = mapped_column(deferred=True)
    note: Mapped[str | None]
    """A checkpoint has one, and is kept for good."""
    touched: Mapped[str] = mapped_column(default="")
    """The one field that it changed, so that typing in a field counts as one edit."""
    is_passing: Mapped[bool] = mapped_column(default=False)
    """Left out of the history, and kept only while an open page may be based on it."""
    undo_to: Mapped[int | None]
    redo_to: Mapped[int | None]


class Asset(Owned):
    """An uploaded file, named by its digest."""

    __tablename__ = "assets"
    __table_args__ = (UniqueConstraint("workspace_id", "name"),)

    name: Mapped[str]
    data: Mapped[bytes]
