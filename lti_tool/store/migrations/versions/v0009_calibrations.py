"""Samples and calibration runs, and which results were regraded or read by a person."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from lti_tool.store.migrations.columns import owned

revision = "0009"
down_revision = "0008"


def _goes_with(name: str, table: str, *, nullable: bool = True) -> sa.Column[Any]:
    parent = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Uuid(), parent, nullable=nullable)


def _needed(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]


def upgrade() -> None:
    op.add_column("results", sa.Column("examined_at", sa.DateTime()))
    op.add_column("results", sa.Column("regraded_by", sa.Integer()))
    op.execute("update results set examined_at = created_at where reason is not null")
    op.create_table(
        "samples",
        *owned(),
        _goes_with("content_id", "content"),
        *_needed(sa.Text(), "name"),
        *_needed(sa.Boolean(), "is_invented"),
        *_needed(sa.JSON(), "data"),
    )
    op.create_table(
        "calibrations",
        *owned(),
        *_needed(sa.Text(), "place", "purpose", "model", "judge"),
        *_needed(sa.JSON(), "document", "usage"),
        *_needed(sa.Integer(), "repeats"),
        *_needed(sa.Boolean(), "is_running"),
        sa.Column("problem", sa.Text()),
    )
    op.create_table(
        "calibration_cases",
        *owned(),
        _goes_with("calibration_id", "calibrations", nullable=False),
        _goes_with("sample_id", "samples"),
        _goes_with("attempt_id", "attempts"),
        sa.Column("seen", sa.Integer()),
        *_needed(sa.Text(), "key"),
        *_needed(sa.JSON(), "sample", "results", "usage"),
        *_needed(sa.Integer(), "number", "judged", "failures"),
        sa.UniqueConstraint("calibration_id", "number"),
    )
    for table, columns in {
        "samples": ("content_id", "name"),
        "calibrations": ("place",),
        "calibration_cases": ("sample_id", "attempt_id", "key"),
    }.items():
        for column in columns:
            op.create_index(None, table, [column])
