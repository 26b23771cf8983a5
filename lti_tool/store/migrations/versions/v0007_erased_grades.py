"""Links whose gradebook may hold grades for work that is no longer kept."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column(
        "links",
        sa.Column("has_erased_grades", sa.Boolean(), nullable=False, server_default=sa.false()),
    )
    op.execute(
        "update links set has_erased_grades = true where line_item_url is not null "
        "and workspace_id in (select id from workspaces where retention_days is not null)"
    )
