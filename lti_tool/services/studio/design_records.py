"""What a turn with the AI designer keeps, and the queries that its two services share."""

from typing import Any, Literal
from uuid import UUID

from sqlalchemy import select
from sqlalchemy.orm import Session

from engine.content import Grading
from engine.data import Data
from lti_tool.authoring.changes import Change
from lti_tool.authoring.designer.work import Outcome, Plan
from lti_tool.authoring.paths import Path
from lti_tool.services.errors import NotFound
from lti_tool.store.tables import Design, DesignTurn

STOPPABLE = ("thinking", "repairing")
RUNNING = (*STOPPABLE, "saving")
QUEUED = ("waiting", "held")
"""A message is held when the one before it came to nothing, since it may rest on that one."""
UNFINISHED = ("failed", "stopped")


class Request(Data):
    message: str
    mode: Literal["plan", "build"] = "build"
    focus: Path | None = None
    approved: Plan | None = None
    using: Grading = Grading()


class Answer(Data):
    outcome: Outcome = Outcome()
    base: int = 0
    """The draft's revision that the model was shown."""
    changes: tuple[Change, ...] = ()
    before: int | None = None
    """The revision that its checkpoint replaced."""
    revision: int | None = None
    """The checkpoint that it made."""
    failure: str | None = None
    values: dict[str, Any] = {}  # noqa: RUF012


def locked(db: Session, design_id: UUID) -> tuple[Design, list[DesignTurn]]:
    """Whoever changes a design's turns holds its row first."""
    if (design := db.get(Design, design_id, with_for_update=True)) is None:
        raise NotFound
    return design, turns_of(db, design_id)


def turns_of(db: Session, design_id: UUID) -> list[DesignTurn]:
    query = select(DesignTurn).filter_by(design_id=design_id).order_by(DesignTurn.number)
    return list(db.scalars(query))


def give_up(turn: DesignTurn, turns: list[DesignTurn], state: str, answer: Answer) -> None:
    turn.state, turn.answer = state, answer.model_dump(mode="json")
    for each in turns:
        if each.state == "waiting":
            each.state = "held"
