"""A workspace's own settings, and what it has used."""

from math import inf
from typing import Annotated, Any, Self
from uuid import UUID

from pydantic import ConfigDict, Field, StringConstraints, ValidationError
from sqlalchemy import func, select

from config.settings import Settings
from engine.data import Data
from engine.errors import Refusal
from engine.files import explain
from lti_tool.reporting.lrs import Lrs
from lti_tool.services import budget
from lti_tool.store.database import Database, by_id
from lti_tool.store.tables import Attempt, Content, Workspace

Tokens = Annotated[int, Field(ge=0, le=10**15)]
_Support = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=2000, pattern=r"^[^\x00]*$")
]


class WorkspaceSettings(Data):
    model_config = ConfigDict(from_attributes=True)

    scores_allowed: bool = True
    monthly_tokens: Tokens | None = None
    retention_days: Annotated[int, Field(ge=1, le=36500)] | None = None
    support: _Support | None = None

    def keeps_less_than(self, other: Self) -> bool:
        return (self.retention_days or inf) < (other.retention_days or inf)


class State(WorkspaceSettings):
    tokens_this_month: int


class Workspaces:
    def __init__(self, database: Database, settings: Settings) -> None:
        self._database = database
        self._settings = settings

    def settings(self, workspace_id: UUID) -> WorkspaceSettings:
        with self._database.reading() as db:
            return WorkspaceSettings.model_validate(by_id(db, Workspace, workspace_id))

    def change(self, workspace_id: UUID, **changes: Any) -> State:
        with self._database.writing() as db:
            workspace = by_id(db, Workspace, workspace_id)
            held = {name: getattr(workspace, name) for name in WorkspaceSettings.model_fields}
            try:
                changed = WorkspaceSettings.model_validate(held | changes)
            except ValidationError as error:
                raise Refusal(explain(error)) from None
            for name, value in changed:
                setattr(workspace, name, value)
            used = sum(budget.spent(db, workspace_id).values())
        return State(**dict(changed), tokens_this_month=used)

    def lrs(self, workspace_id: UUID) -> Lrs | None:
        """Where its statements go."""
        return self.own_lrs(workspace_id) or Lrs.of_server(self._settings)

    def own_lrs(self, workspace_id: UUID) -> Lrs | None:
        with self._database.reading() as db:
            return Lrs.own(by_id(db, Workspace, workspace_id))

    def support(self, workspace_id: UUID) -> str | None:
        with self._database.reading() as db:
            return by_id(db, Workspace, workspace_id).support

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
