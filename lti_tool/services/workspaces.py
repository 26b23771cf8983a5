"""A workspace's own settings, and what it has used."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from sqlalchemy import func, select

from lti_tool.services import budget
from lti_tool.store.database import Database
from lti_tool.store.tables import Attempt, Content, Workspace


@dataclass(frozen=True)
class State:
    scores_allowed: bool
    monthly_tokens: int | None
    retention_days: int | None
    support: str | None
    tokens_this_month: int


class Workspaces:
    def __init__(self, database: Database) -> None:
        self._database = database

    def change(self, workspace_id: UUID, **changes: Any) -> State:
        with self._database.writing() as db:
            workspace = db.get_one(Workspace, workspace_id)
            for name, value in changes.items():
                setattr(workspace, name, value)
            used = sum(budget.spent(db, workspace_id).values())
            return State(
                workspace.scores_allowed,
                workspace.monthly_tokens,
                workspace.retention_days,
                workspace.support,
                used,
            )

    def support(self, workspace_id: UUID) -> str | None:
        with self._database.reading() as db:
            return db.get_one(Workspace, workspace_id).support

    def waiting(self, workspace_id: UUID) -> dict[str, int]:
        """How many results from outside any LMS await review, by content id."""
        query = (
            select(Content.slug, func.count())
            .join(Attempt, Attempt.content_id == Content.id)
            .where(Content.workspace_id == workspace_id, Attempt.link_id.is_(None))
            .where(Attempt.needs_review, ~Attempt.is_trial)
        )
        with self._database.reading() as db:
            return dict(db.execute(query.group_by(Content.slug)).all())
