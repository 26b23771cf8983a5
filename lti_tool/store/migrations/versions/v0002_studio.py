"""Owners, the history of drafts, uploaded files, and the roles of accounts."""

from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from alembic import op

from lti_tool.store.migrations.columns import owned, points_to

revision = "0002"
down_revision = "0001"


def _flag(name: str) -> sa.Column[Any]:
    return sa.Column(name, sa.Boolean(), nullable=False, server_default=sa.false())


def upgrade() -> None:
    op.add_column("workspaces", sa.Column("lrs", sa.JSON()))
    op.add_column("people", sa.Column("staff_role", sa.Text()))
    op.add_column("visits", _flag("is_preview"))
    for column in (
        sa.Column("title", sa.Text(), nullable=False, server_default=""),
        sa.Column("format", sa.Text()),
        sa.Column("size", sa.Integer(), nullable=False, server_default="0"),
        sa.Column("revision", sa.Integer(), nullable=False, server_default="1"),
        sa.Column("edited_at", sa.DateTime()),
        sa.Column("status", sa.Text(), nullable=False, server_default="draft"),
        sa.Column("documented", sa.JSON()),
        _flag("is_shared"),
        _flag("is_hidden"),
    ):
        op.add_column("content", column)
    op.create_table(
        "editors",
        *owned(),
        points_to("content_id", "content"),
        points_to("person_id", "people"),
        sa.Column("is_owner", sa.Boolean(), nullable=False),
        sa.UniqueConstraint("content_id", "person_id"),
    )
    op.create_index(None, "editors", ["person_id"])
    revisions = op.create_table(
        "revisions",
        *owned(),
        points_to("content_id", "content"),
        sa.Column("number", sa.Integer(), nullable=False),
        points_to("person_id", "people", nullable=True),
        sa.Column("document", sa.JSON(), nullable=False),
        sa.Column("note", sa.Text()),
        sa.Column("touched", sa.Text(), nullable=False),
        sa.Column("is_passing", sa.Boolean(), nullable=False),
        sa.Column("undo_to", sa.Integer()),
        sa.Column("redo_to", sa.Integer()),
        sa.UniqueConstraint("content_id", "number"),
    )
    op.create_table(
        "assets",
        *owned(),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("data", sa.LargeBinary(), nullable=False),
        sa.UniqueConstraint("workspace_id", "name"),
    )
    op.execute(
        "update people set staff_role = 'reviewer' where id in (select person_id from accounts)"
    )
    _describe_drafts(revisions)


def _describe_drafts(revisions: sa.Table) -> None:
    db, key = op.get_bind(), sa.Uuid()
    content = sa.table(
        "content",
        *(sa.column(name, key) for name in ("id", "workspace_id")),
        *(sa.column(name, sa.DateTime()) for name in ("created_at", "edited_at")),
        *(sa.column(name) for name in ("title", "format", "size", "status")),
        sa.column("draft", sa.JSON()),
    )
    versions = sa.table(
        "versions",
        sa.column("content_id", key),
        sa.column("number"),
        sa.column("document", sa.JSON()),
    )
    newest_first = sa.select(versions.c.document).order_by(versions.c.number.desc())
    for row in db.execute(sa.select(content)).all():
        draft = row.draft
        published = db.scalar(newest_first.where(versions.c.content_id == row.id).limit(1))
        db.execute(
            sa.update(content)
            .where(content.c.id == row.id)
            .values(
                title=draft["title"],
                format=draft.get("format"),
                size=sum(len(draft.get(name, ())) for name in ("fields", "facts", "nodes", "cast")),
                edited_at=row.created_at,
                status="published" if published == draft else "changed" if published else "draft",
            )
        )
        db.execute(
            sa.insert(revisions).values(
                id=uuid4(),
                created_at=row.created_at,
                workspace_id=row.workspace_id,
                content_id=row.id,
                number=1,
                document=draft,
                touched="",
                is_passing=False,
            )
        )
