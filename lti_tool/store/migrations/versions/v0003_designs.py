"""Chats with the AI designer."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from lti_tool.store.migrations.columns import owned

revision = "0003"
down_revision = "0002"


def _goes_with(name: str, table: str, *, nullable: bool = False) -> sa.Column[Any]:
    parent = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Uuid(), parent, nullable=nullable)


def upgrade() -> None:
    op.create_table(
        "designs",
        *owned(),
        _goes_with("person_id", "people"),
        _goes_with("content_id", "content", nullable=True),
        sa.Column("brief", sa.JSON()),
        sa.Column("seed", sa.JSON()),
        sa.Column("references", sa.JSON(), nullable=False),
        sa.UniqueConstraint("content_id", "person_id"),
    )
    op.create_index(None, "designs", ["person_id"])
    op.create_table(
        "design_turns",
        *owned(),
        _goes_with("design_id", "designs"),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("request", sa.JSON(), nullable=False),
        sa.Column("state", sa.Text(), nullable=False),
        sa.Column("runs", sa.Integer(), nullable=False),
        sa.Column("leased_until", sa.DateTime()),
        sa.Column("answer", sa.JSON()),
        sa.UniqueConstraint("design_id", "number"),
    )
