"""What several machines share: leases that are renewed, and rate limits."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("parts", sa.Column("busy_since", sa.DateTime()))
    op.add_column("deliveries", sa.Column("leased_at", sa.DateTime()))
    op.create_table(
        "rate_windows",
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("used", sa.Integer(), nullable=False),
        sa.Column("ends_at", sa.DateTime(), nullable=False),
        # Counting then waits for no disk. A crash of the database starts the counts again.
        prefixes=["UNLOGGED"] if op.get_bind().dialect.name == "postgresql" else [],
    )
