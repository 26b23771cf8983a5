"""LMSs, their links, and the people who come from them or have accounts."""

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column, relationship

from lti_tool.store.base import Owned, now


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
    token_audience: Mapped[str | None]
    any_deployment: Mapped[bool] = mapped_column(default=False)
    """Canvas names no deployment when it registers, and its client id is its own alone."""
    family: Mapped[str | None]
    """Which product it says it is."""


class Invitation(Owned):
    """Lets an LMS's administrator register it, once."""

    __tablename__ = "invitations"

    token_hash: Mapped[str] = mapped_column(unique=True)
    expires_at: Mapped[datetime]


class Login(Owned):
    """A launch that has begun. Completing it deletes the row, so it can happen once."""

    __tablename__ = "logins"

    platform_id: Mapped[UUID] = mapped_column(ForeignKey("platforms.id"))
    state: Mapped[str] = mapped_column(unique=True)
    nonce: Mapped[str]
    proof_hash: Mapped[str]
    expires_at: Mapped[datetime] = mapped_column(index=True)

    platform: Mapped[Platform] = relationship(lazy="joined", innerjoin=True)


class Preset(Owned):
    """How a link counts, as it was chosen in the picker. The link carries this row's id."""

    __tablename__ = "presets"

    policy: Mapped[dict[str, Any]]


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
    course_title: Mapped[str | None]
    """None until its first launch has been taken in."""
    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    title: Mapped[str | None]
    preset_id: Mapped[UUID | None] = mapped_column(ForeignKey("presets.id"), index=True)
    policy: Mapped[dict[str, Any] | None]
    scopes: Mapped[list[str]] = mapped_column(default=list)
    line_item_url: Mapped[str | None]
    line_items_url: Mapped[str | None]
    part_columns: Mapped[dict[str, Any]] = mapped_column(default=dict)
    """The line item that Greenroom made for each part."""
    roster_url: Mapped[str | None]
    has_erased_grades: Mapped[bool] = mapped_column(default=False)
    """Its gradebook may hold a grade for someone of whom nothing is known here."""


class Person(Owned):
    """Someone from an LMS, or with an account. The row's random id is their pseudonym in xAPI."""

    __tablename__ = "people"
    __table_args__ = (UniqueConstraint("platform_id", "subject"),)

    platform_id: Mapped[UUID | None] = mapped_column(ForeignKey("platforms.id"))
    subject: Mapped[str]
    name: Mapped[str | None]
    seen_at: Mapped[datetime] = mapped_column(default=now)
    """When a launch or a roster last named them."""
    staff_role: Mapped[str | None]
    """`designer`, `reviewer` or `admin`, for someone who may use the Studio."""
    preferences: Mapped[dict[str, Any] | None]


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


class Member(Owned):
    """One person on one link, known from a launch or from the roster."""

    __tablename__ = "members"
    __table_args__ = (UniqueConstraint("link_id", "person_id"),)

    link_id: Mapped[UUID] = mapped_column(ForeignKey("links.id"))
    person_id: Mapped[UUID] = mapped_column(ForeignKey("people.id"), index=True)
    role: Mapped[str]
    has_launched: Mapped[bool] = mapped_column(default=False)
    has_left: Mapped[bool] = mapped_column(default=False)
    extra_attempts: Mapped[int] = mapped_column(default=0)
    extra_minutes: Mapped[int] = mapped_column(default=0)
    has_expired_grade: Mapped[bool] = mapped_column(default=False)
    """The work behind their grade is no longer kept, nor how many attempts they have used."""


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
    may_start: Mapped[bool] = mapped_column(default=True)
    """Not from a gradebook's link, which an LMS leaves open after the activity has closed."""
    is_preview: Mapped[bool] = mapped_column(default=False)
    """A designer trying a draft."""
    locale: Mapped[str | None]
    preferences: Mapped[dict[str, Any] | None]
    """The language and theme that they chose."""
    content_id: Mapped[UUID | None] = mapped_column(ForeignKey("content.id"))
    picking: Mapped[dict[str, Any] | None]
    """In place of content, for an instructor who has come to choose some."""
    person_id: Mapped[UUID | None] = mapped_column(ForeignKey("people.id"), index=True)
    link_id: Mapped[UUID | None] = mapped_column(ForeignKey("links.id"))
    session_id: Mapped[UUID | None]
    """Chosen by a course or a hosted page. It confines the visit to that session's attempt."""
    embed: Mapped[dict[str, Any] | None]
    """What came with that session."""

    link: Mapped[Link | None] = relationship(lazy="joined")
