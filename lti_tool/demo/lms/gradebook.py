"""Where grades are kept. What a posted score does to them is for each mode to say."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

import sqlalchemy as sa

from lti_tool.demo.lms.database import Records


@dataclass(frozen=True)
class Result:
    """What a tool reads back, which need not be what the gradebook shows."""

    score: float | None
    maximum: float | None
    comment: str | None
    timestamp: datetime | None = None


@dataclass(frozen=True)
class Cell:
    """One student's place in one column. Each mode fills only the parts that its LMS has."""

    score: float | None = None
    comment: str = ""
    override: float | None = None
    written_at: float | None = None
    """What the next score's timestamp is compared with, in seconds since the epoch."""
    result: Result | None = None
    attempts: int = 0
    submitted_at: datetime | None = None
    submission_url: str | None = None

    @property
    def grade(self) -> float | None:
        return self.score if self.override is None else self.override

    def is_late(self, due: datetime | None) -> bool:
        return bool(due and self.submitted_at and self.submitted_at > due)


class Gradebook:
    def __init__(self, engine: sa.Engine) -> None:
        self._cells = Records(engine, "cell", Cell)

    def cell(self, person_id: str, column_id: str) -> Cell:
        return self._cells.get(f"{person_id}:{column_id}", Cell())

    def change(self, person_id: str, column_id: str, rule: Callable[[Cell], Cell]) -> None:
        self._cells.change(f"{person_id}:{column_id}", Cell(), rule)
