"""Attempts that wait to be counted again, and since when a delivery has been owed."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.add_column("attempts", sa.Column("outdated", sa.Text()))
    op.add_column("deliveries", sa.Column("owed_at", sa.DateTime()))
    op.execute("update deliveries set owed_at = due_at where state != 'sent'")
