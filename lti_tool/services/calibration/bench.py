"""Where a calibration is done, and on what."""

from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from sqlalchemy import ColumnElement

from engine.errors import N_, NotAllowedNow
from evaluators.calibration.samples import Sample, criteria_of
from evaluators.schema import Evaluator
from lti_tool.services import access
from lti_tool.store.tables import Attempt, CalibrationCase, Visit

Purpose = Literal["samples", "reviews", "regrade"]
TERMINAL = "terminal:"


@dataclass(frozen=True)
class Bench:
    workspace_id: UUID
    place: str
    evaluator: Evaluator | None
    """What work would be judged by now."""
    visit: Visit | None = None
    """Whose eyes. It decides which attempts there are."""
    keeps_for: UUID | None = None
    """The content whose samples may be used here."""

    @property
    def can_judge(self) -> bool:
        return bool(self.evaluator and criteria_of(self.evaluator))

    @property
    def rubric(self) -> Evaluator:
        if not (self.evaluator and self.can_judge):
            raise NotAllowedNow(N_("This needs a finished rubric that has criteria to rate."))
        return self.evaluator

    @property
    def visible(self) -> ColumnElement[bool]:
        """Asked at each look, since who may see an attempt can change after a run."""
        if self.visit is None:
            return CalibrationCase.attempt_id.is_(None)
        theirs = access.taught(self.visit).with_only_columns(Attempt.id)
        return CalibrationCase.attempt_id.is_(None) | CalibrationCase.attempt_id.in_(theirs)


@dataclass(frozen=True)
class Piece:
    """A sample, and the row whose erasure it must follow."""

    sample: Sample
    sample_id: UUID | None = None
    attempt_id: UUID | None = None
    seen: int | None = None
