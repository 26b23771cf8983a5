"""Runs of the release gate, and who made each version's prepared lines."""

import sqlalchemy as sa
from alembic import op

from lti_tool.store.migrations.columns import row

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "gate_runs",
        *row(),
        sa.Column("verdict", sa.Text(), nullable=False),
        sa.Column("is_whole", sa.Boolean(), nullable=False),
        sa.Column("lineup", sa.JSON(), nullable=False),
        sa.Column("record", sa.JSON(), nullable=False),
    )
    op.add_column("voicings", sa.Column("lineup", sa.JSON()))
    op.add_column("voicings", sa.Column("made_by", sa.JSON()))
