"""Prepared lines."""

import sqlalchemy as sa
from alembic import op

from lti_tool.store.migrations.columns import owned

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    version = sa.ForeignKey("versions.id", ondelete="CASCADE")
    op.create_table(
        "voicings",
        *owned(),
        sa.Column("version_id", sa.Uuid(), version, nullable=False, unique=True),
        sa.Column("lines", sa.JSON(), nullable=False),
        sa.Column("is_complete", sa.Boolean(), nullable=False),
    )
