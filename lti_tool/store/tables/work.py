"""Attempts, their logs and results, and what they owe."""

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from lti_tool.store.base import Base, Owned, now


class Attempt(Owned):
    """One go at an activity, a scenario or an evaluator."""

    __tablename__ = "attempts"
    __table_args__ = (Index(None, "link_id", "person_id"), Index(None, "content_id", "link_id"))

    link_id: Mapped[UUID | None] = mapped_column(ForeignKey("links.id"))
    person_id: Mapped[UUID | None] = mapped_column(ForeignKey("people.id"))
    session_id: Mapped[UUID | None] = mapped_column(index=True)
    """Whoever knows it can work on the attempt, so it is never shown or reported."""
    learner: Mapped[str | None]
    """What a course called its learner. Nothing vouches for it."""
    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    version_id: Mapped[UUID] = mapped_column(ForeignKey("versions.id"))
    number: Mapped[int]
    is_trial: Mapped[bool]
    """A test run, which reaches no list, export, gradebook or LRS."""
    is_open: Mapped[bool] = mapped_column(default=True)
    """A reopened attempt keeps its earlier end and result until it has new ones."""
    ended_at: Mapped[datetime | None]
    voided_at: Mapped[datetime | None]
    is_cancelled: Mapped[bool] = mapped_column(default=False)
    """The learner gave it up, or its clock ran out on silence. It is not evaluated."""
    reviewed_at: Mapped[datetime | None]
    is_held: Mapped[bool] = mapped_column(default=False)
    """Its link releases results only after review, and this one has not been."""
    is_sampled: Mapped[bool] = mapped_column(default=False)
    has_new_reflection: Mapped[bool] = mapped_column(default=False)

    # What its parts' latest results come to, so that lists and grades need not open them.
    score: Mapped[float | None]
    passed: Mapped[bool | None]
    pass_mark: Mapped[float | None]
    is_final: Mapped[bool] = mapped_column(default=False)
    needs_review: Mapped[bool] = mapped_column(default=False)
    outdated: Mapped[str | None]
    """`score`, or only its `grade`, from a change to its link until it has been counted again."""


class Part(Owned):
    """An attempt's conversation, or its written work."""

    __tablename__ = "parts"
    __table_args__ = (UniqueConstraint("attempt_id", "kind"),)

    attempt_id: Mapped[UUID] = mapped_column(ForeignKey("attempts.id"))
    kind: Mapped[str]
    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    """What was asked for. The version may be of one of its variants."""
    version_id: Mapped[UUID] = mapped_column(ForeignKey("versions.id"))
    work: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """The latest value of each field."""
    handed_in: Mapped[dict[str, Any] | None]
    """Set while it waits to be judged: who pays, and the language for feedback."""
    ended_at: Mapped[datetime | None]
    score: Mapped[float | None]
    clock_started_at: Mapped[datetime | None]
    """Of a timed conversation. It moves on by each wait for a model, so that those cost no time."""
    elapsed_seconds: Mapped[int | None]
    busy_key: Mapped[str | None]
    busy_since: Mapped[datetime | None]
    busy_until: Mapped[datetime | None]
    """Set while a model works on it, so that a second request starts no second call."""


class Event(Base):
    """A part's log. Rows are only ever added."""

    __tablename__ = "events"
    __table_args__ = (UniqueConstraint("part_id", "key"),)

    part_id: Mapped[UUID] = mapped_column(ForeignKey("parts.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str]
    """Chosen by the sender, so that sending twice acts once."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    data: Mapped[dict[str, Any]]


class StoredResult(Owned):
    """A part's result as it stood. A review adds a row and leaves the earlier ones."""

    __tablename__ = "results"
    __table_args__ = (UniqueConstraint("part_id", "number"),)

    part_id: Mapped[UUID] = mapped_column(ForeignKey("parts.id"))
    number: Mapped[int]
    reviewer_id: Mapped[UUID | None] = mapped_column(ForeignKey("people.id"))
    record: Mapped[dict[str, Any]]
    reason: Mapped[str | None]
    labels: Mapped[dict[str, Any] | None]
    """The turns whose labels reviewers have corrected."""
    examined_at: Mapped[datetime | None]
    """A person confirmed it with the work before them, and did not just release it."""
    regraded_by: Mapped[int | None]
    """The number of the later version whose rubric made it."""


class Delivery(Owned):
    """What is owed, such as a grade or a statement, written in the transaction that owes it."""

    __tablename__ = "deliveries"
    __table_args__ = (Index(None, "state", "kind", "due_at"),)

    kind: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True)
    """A statement's id, or the gradebook cell: one row holds a cell's latest grade."""
    link_id: Mapped[UUID | None] = mapped_column(ForeignKey("links.id"), index=True)
    attempt_id: Mapped[UUID | None] = mapped_column(ForeignKey("attempts.id"), index=True)
    slot: Mapped[str | None]
    """What a statement speaks of, until it is voided."""
    payload: Mapped[dict[str, Any]]
    revision: Mapped[int] = mapped_column(default=1)
    state: Mapped[str] = mapped_column(default="owed")
    tries: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime] = mapped_column(default=now)
    leased_at: Mapped[datetime | None]
    owed_at: Mapped[datetime | None] = mapped_column(default=now)
    """When it was first due. Retries leave it alone."""
    leased_until: Mapped[datetime | None]
    problem: Mapped[str | None]
    strikes: Mapped[int] = mapped_column(default=0)
    """How many tries in a row have met that problem."""
    memo: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """What its sender must remember from one try to the next."""
