"""Columns that many tables have. Past migrations use these, so they never change."""

from typing import Any

import sqlalchemy as sa


def row() -> list[sa.Column[Any]]:
    return [
        sa.Column("id", sa.Uuid(), primary_key=True),
        sa.Column("created_at", sa.DateTime(), nullable=False),
    ]


def points_to(name: str, table: str, *, nullable: bool = False) -> sa.Column[Any]:
    return sa.Column(name, sa.Uuid(), sa.ForeignKey(f"{table}.id"), nullable=nullable)


def owned() -> list[sa.Column[Any]]:
    return [*row(), points_to("workspace_id", "workspaces")]
