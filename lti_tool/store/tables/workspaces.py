"""A workspace, its content and its spending, and the tool's own secrets."""

from datetime import datetime
from typing import Any
from uuid import UUID

from sqlalchemy import JSON, BigInteger, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from lti_tool.store.base import Owned, Row


class Workspace(Row):
    __tablename__ = "workspaces"

    name: Mapped[str] = mapped_column(unique=True)
    scores_allowed: Mapped[bool] = mapped_column(default=True)
    monthly_tokens: Mapped[int | None] = mapped_column(BigInteger)
    retention_days: Mapped[int | None]
    support: Mapped[str | None]
    """Where the institution's students can get help."""
    lrs: Mapped[dict[str, Any] | None]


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
    revision: Mapped[int] = mapped_column(default=0)
    documented: Mapped[dict[str, Any] | None] = mapped_column(deferred=True)
    """The draft as it was when its documents were last in step with it."""
    is_shared: Mapped[bool] = mapped_column(default=False)
    """With all of the workspace's staff."""
    is_hidden: Mapped[bool] = mapped_column(default=False)
    """It is not offered to instructors, and no learner can begin it."""
    # What the library says of the draft, so that a list need not open it.
    title: Mapped[str] = mapped_column(default="")
    format: Mapped[str | None]
    size: Mapped[int] = mapped_column(default=0)
    status: Mapped[str] = mapped_column(default="draft")
    """`draft`, `published`, or `changed` since it was."""
    edited_at: Mapped[datetime | None]


class Version(Owned):
    """Content as it was published. It never changes."""

    __tablename__ = "versions"
    __table_args__ = (UniqueConstraint("content_id", "number"),)

    content_id: Mapped[UUID] = mapped_column(ForeignKey("content.id"))
    number: Mapped[int]
    """Below zero for a preview's snapshot of the draft, where it is minus the revision."""
    document: Mapped[dict[str, Any]] = mapped_column(deferred=True)
    signed_off_by: Mapped[str | None]
    signed_off_at: Mapped[datetime | None]


class Voicing(Owned):
    """A conversation version's prepared lines."""

    __tablename__ = "voicings"

    version_id: Mapped[UUID] = mapped_column(
        ForeignKey("versions.id", ondelete="CASCADE"), unique=True
    )
    lines: Mapped[dict[str, Any]]
    is_complete: Mapped[bool] = mapped_column(default=False)
    lineup: Mapped[dict[str, Any] | None]
    """The models and prompts that were asked for. Under any others, the lines are made again."""
    made_by: Mapped[list[dict[str, Any]] | None] = mapped_column(JSON(none_as_null=True))
    """Those that answered."""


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
