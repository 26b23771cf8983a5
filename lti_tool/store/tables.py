"""The tables. A change here needs a migration, and a test holds the two together."""

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import BigInteger, ForeignKey, Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from lti_tool.store.base import Base, Owned, Row, now


class Workspace(Row):
    __tablename__ = "workspaces"

    name: Mapped[str] = mapped_column(unique=True)
    scores_allowed: Mapped[bool] = mapped_column(default=True)
    monthly_tokens: Mapped[int | None] = mapped_column(BigInteger)


class Secret(Row):
    """A random value that all the tool's processes share."""

    __tablename__ = "secrets"

    name: Mapped[str] = mapped_column(unique=True)
    value: Mapped[str]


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
    embed_enabled: Mapped[bool] = mapped_column(default=True)
    embed_monthly_tokens: Mapped[int] = mapped_column(BigInteger, default=20_000_000)
    draft: Mapped[dict[str, Any]] = mapped_column(deferred=True)
    links_evaluator: Mapped[str | None] = mapped_column(index=True)
    """Of a published activity that has both parts: its evaluator's id."""


class Spending(Owned):
    """Tokens used in one month, by one model, for one embed key or for signed-in people."""

    __tablename__ = "spending"
    __table_args__ = (UniqueConstraint("workspace_id", "month", "payer", "model"),)

    month: Mapped[str]
    payer: Mapped[str]
    model: Mapped[str]
    input_tokens: Mapped[int] = mapped_column(BigInteger, default=0)
    output_tokens: Mapped[int] = mapped_column(BigInteger, default=0)
    cache_read_tokens: Mapped[int] = mapped_column(BigInteger, default=0)
    cache_write_tokens: Mapped[int] = mapped_column(BigInteger, default=0)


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
    """Someone from an LMS, or with an account. The row's random id is their pseudonym in xAPI."""

    __tablename__ = "people"
    __table_args__ = (UniqueConstraint("platform_id", "subject"),)

    platform_id: Mapped[UUID | None] = mapped_column(ForeignKey("platforms.id"))
    subject: Mapped[str]
    name: Mapped[str | None]


class Account(Owned):
    """How someone with no LMS signs in."""

    __tablename__ = "accounts"

    person_id: Mapped[UUID] = mapped_column(ForeignKey("people.id"))
    email: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str | None]
    invitation_hash: Mapped[str | None] = mapped_column(unique=True)
    invited_at: Mapped[datetime | None]
    stamp: Mapped[str]
    """Changing it signs the account out everywhere."""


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
    """Who is asking, and about what: a launch, a hosted page, or an account's look at results.

    A call to the API is a visit too, and is not stored.
    """

    __tablename__ = "visits"

    token_hash: Mapped[str] = mapped_column(unique=True)
    cookie_hash: Mapped[str | None]
    browser_hash: Mapped[str | None] = mapped_column(index=True)
    expires_at: Mapped[datetime] = mapped_column(index=True)
    role: Mapped[str]
    locale: Mapped[str | None]
    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    person_id: Mapped[UUID | None] = mapped_column(ForeignKey("people.id"), index=True)
    link_id: Mapped[UUID | None] = mapped_column(ForeignKey("links.id"))
    session_id: Mapped[UUID | None]
    """Chosen by a course or a hosted page. It confines the visit to that session's attempt."""
    embed: Mapped[dict[str, Any] | None]
    """What came with that session."""

    link: Mapped[Link | None] = relationship(lazy="joined")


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
    ended_at: Mapped[datetime | None]

    # What its parts' latest results come to, so that lists and grades need not open them.
    score: Mapped[float | None]
    passed: Mapped[bool | None]
    is_final: Mapped[bool] = mapped_column(default=False)
    needs_review: Mapped[bool] = mapped_column(default=False)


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
    busy_key: Mapped[str | None]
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


class Delivery(Owned):
    """A grade, statement or judging that is owed, written in the transaction that owes it."""

    __tablename__ = "deliveries"
    __table_args__ = (Index(None, "state", "kind", "due_at"),)

    kind: Mapped[str]
    key: Mapped[str] = mapped_column(unique=True)
    """A statement's id, or the gradebook cell: one row holds a cell's latest grade."""
    attempt_id: Mapped[UUID] = mapped_column(ForeignKey("attempts.id"), index=True)
    payload: Mapped[dict[str, Any]]
    revision: Mapped[int] = mapped_column(default=1)
    state: Mapped[str] = mapped_column(default="owed")
    tries: Mapped[int] = mapped_column(default=0)
    due_at: Mapped[datetime] = mapped_column(default=now)
    leased_until: Mapped[datetime | None]
    problem: Mapped[str | None]
