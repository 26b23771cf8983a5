"""The tables. A change here needs a migration, and a test holds the two together."""

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from lti_tool.store.base import Base, Owned, Row, now


class Workspace(Row):
    __tablename__ = "workspaces"

    name: Mapped[str] = mapped_column(unique=True)


class SigningKey(Row):
    """The tool's own keys. They serve every workspace, as its one key set address does."""

    __tablename__ = "signing_keys"

    private_pem: Mapped[str]
    retired_at: Mapped[datetime | None]


class Content(Owned):
    __tablename__ = "content"
    __table_args__ = (UniqueConstraint("workspace_id", "slug"),)

    slug: Mapped[str]
    """The `id` in its file."""
    kind: Mapped[str]
    embed_key: Mapped[str] = mapped_column(unique=True)
    draft: Mapped[dict[str, Any]] = mapped_column(deferred=True)


class Version(Owned):
    """Content as it was published. It never changes."""

    __tablename__ = "versions"
    __table_args__ = (UniqueConstraint("content_id", "number"),)

    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    number: Mapped[int]
    document: Mapped[dict[str, Any]] = mapped_column(deferred=True)


class Platform(Owned):
    """One registration with an LMS."""

    __tablename__ = "platforms"
    __table_args__ = (UniqueConstraint("issuer", "client_id"),)

    issuer: Mapped[str]
    client_id: Mapped[str]
    deployment_ids: Mapped[list[str]]
    auth_url: Mapped[str]
    token_url: Mapped[str]
    jwks_url: Mapped[str]


class Login(Owned):
    """A launch that has begun. Completing it deletes the row, so it can happen once."""

    __tablename__ = "logins"

    platform_id: Mapped[UUID] = mapped_column(ForeignKey("platforms.id"))
    state: Mapped[str] = mapped_column(unique=True)
    nonce: Mapped[str]
    proof_hash: Mapped[str]
    expires_at: Mapped[datetime] = mapped_column(index=True)

    platform: Mapped[Platform] = relationship(lazy="joined", innerjoin=True)


class Person(Owned):
    """Someone from an LMS. The row's random id is their pseudonym in xAPI."""

    __tablename__ = "people"
    __table_args__ = (UniqueConstraint("platform_id", "subject"),)

    platform_id: Mapped[UUID] = mapped_column(ForeignKey("platforms.id"))
    subject: Mapped[str]
    name: Mapped[str | None]


class Link(Owned):
    """One placement of an activity in a course."""

    __tablename__ = "links"
    __table_args__ = (
        UniqueConstraint("platform_id", "deployment_id", "context_id", "resource_link_id"),
    )

    platform_id: Mapped[UUID] = mapped_column(ForeignKey("platforms.id"))
    deployment_id: Mapped[str]
    context_id: Mapped[str]
    resource_link_id: Mapped[str]
    course_title: Mapped[str]
    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    line_item_url: Mapped[str | None]


class Visit(Owned):
    """What one launch allows one browser tab to do."""

    __tablename__ = "visits"

    token_hash: Mapped[str] = mapped_column(unique=True)
    cookie_hash: Mapped[str | None]
    person_id: Mapped[UUID] = mapped_column(ForeignKey("people.id"))
    link_id: Mapped[UUID] = mapped_column(ForeignKey("links.id"))
    role: Mapped[str]
    locale: Mapped[str | None]
    expires_at: Mapped[datetime] = mapped_column(index=True)

    link: Mapped[Link] = relationship(lazy="joined", innerjoin=True)


class Attempt(Owned):
    __tablename__ = "attempts"
    __table_args__ = (Index(None, "link_id", "person_id"),)

    link_id: Mapped[UUID] = mapped_column(ForeignKey("links.id"))
    person_id: Mapped[UUID] = mapped_column(ForeignKey("people.id"))
    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    """What the link opened. The version may be of one of its variants."""
    version_id: Mapped[UUID] = mapped_column(ForeignKey("versions.id"))
    number: Mapped[int]
    is_trial: Mapped[bool]
    """Made by someone who is not a student, so it reaches no gradebook, list or LRS."""
    ended_at: Mapped[datetime | None]
    busy_key: Mapped[str | None]
    busy_until: Mapped[datetime | None]
    """Set while an action is under way, so that a second request starts no second model call."""

    # The latest result's figures, so that lists and grades need not open it.
    score: Mapped[float | None]
    passed: Mapped[bool | None]
    is_final: Mapped[bool] = mapped_column(default=False)


class Event(Base):
    """An attempt's log. Rows are only ever added."""

    __tablename__ = "events"
    __table_args__ = (UniqueConstraint("attempt_id", "key"),)

    attempt_id: Mapped[UUID] = mapped_column(ForeignKey("attempts.id"), primary_key=True)
    position: Mapped[int] = mapped_column(primary_key=True)
    key: Mapped[str]
    """Chosen by the sender, so that sending twice acts once."""
    created_at: Mapped[datetime] = mapped_column(default=now)
    data: Mapped[dict[str, Any]]


class StoredResult(Owned):
    """A result as it stood. A review adds a row and leaves the earlier ones."""

    __tablename__ = "results"
    __table_args__ = (UniqueConstraint("attempt_id", "number"),)

    attempt_id: Mapped[UUID] = mapped_column(ForeignKey("attempts.id"))
    number: Mapped[int]
    reviewer_id: Mapped[UUID | None] = mapped_column(ForeignKey("people.id"))
    record: Mapped[dict[str, Any]]


class Delivery(Owned):
    """What an LMS or an LRS is owed. It is written in the transaction that owes it."""

    __tablename__ = "deliveries"
    __table_args__ = (Index(None, "state", "kind", "due_at"), Index(None, "link_id", "kind"))

    kind: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True)
    """A statement's id, or the gradebook cell: one row holds a cell's latest grade."""
    link_id: Mapped[UUID] = mapped_column(ForeignKey("links.id"))
    attempt_id: Mapped[UUID] = mapped_column(ForeignKey("attempts.id"), index=True)
    payload: Mapped[dict[str, Any]]
    revision: Mapped[int] = mapped_column(default=1)
    state: Mapped[str] = mapped_column(default="owed")
    tries: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime] = mapped_column(default=now)
    leased_until: Mapped[datetime | None]
    problem: Mapped[str | None]
