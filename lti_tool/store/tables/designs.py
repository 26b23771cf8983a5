"""One person's work with the AI designer on one piece of content."""

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from lti_tool.store.base import Owned


class Design(Owned):
    __tablename__ = "designs"
    __table_args__ = (UniqueConstraint("content_id", "person_id"),)

    person_id: Mapped[UUID] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    content_id: Mapped[UUID | None] = mapped_column(ForeignKey("content.id", ondelete="CASCADE"))
    """None until its first plan has been approved and built."""
    brief: Mapped[dict[str, Any] | None]
    seed: Mapped[dict[str, Any] | None]
    """What the draft will start as: nearly nothing, or a working copy."""
    references: Mapped[list[dict[str, str]]] = mapped_column(JSON, default=list)


class DesignTurn(Owned):
    """A request, and what came of it."""

    __tablename__ = "design_turns"
    __table_args__ = (UniqueConstraint("design_id", "number"),)

    design_id: Mapped[UUID] = mapped_column(ForeignKey("designs.id", ondelete="CASCADE"))
    number: Mapped[int]
    request: Mapped[dict[str, Any]]
    state: Mapped[str] = mapped_column(default="waiting")
    """waiting, held, thinking, repairing, saving, done, failed or stopped."""
    runs: Mapped[int] = mapped_column(default=0)
    """Tells the run that is wanted from one that was stopped or taken over."""
    leased_until: Mapped[datetime | None]
    answer: Mapped[dict[str, Any] | None]
