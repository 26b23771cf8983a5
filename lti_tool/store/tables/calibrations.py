"""Work that people have scored, and runs of a judge over it."""

from typing import Any
from uuid import UUID

from sqlalchemy import JSON, ForeignKey, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from lti_tool.store.base import Owned


def _goes_with(table: str) -> Mapped[Any]:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), index=True)


class KeptSample(Owned):
    __tablename__ = "samples"

    content_id: Mapped[UUID | None] = _goes_with("content")
    """None for one that a command was given, which is kept only so that it can resume."""
    name: Mapped[str] = mapped_column(index=True)
    """What its sheet called the student. Erasure goes by it."""
    is_invented: Mapped[bool] = mapped_column(default=False)
    """No student wrote it, so it outlasts the retention period."""
    data: Mapped[dict[str, Any]]


class Calibration(Owned):
    __tablename__ = "calibrations"

    place: Mapped[str] = mapped_column(index=True)
    """Where it is shown: one rubric's Studio page, one link, or the terminal."""
    purpose: Mapped[str]
    """`samples`, `reviews` or `regrade`."""
    document: Mapped[dict[str, Any]]
    """The evaluator as it was judged by."""
    model: Mapped[str]
    judge: Mapped[str]
    """A digest of the rubric, the model and the prompt."""
    repeats: Mapped[int]
    is_running: Mapped[bool] = mapped_column(default=False)
    problem: Mapped[str | None]
    usage: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)


class CalibrationCase(Owned):
    """One piece of work in a run. It holds a student's words, so it goes when its source does."""

    __tablename__ = "calibration_cases"
    __table_args__ = (UniqueConstraint("calibration_id", "number"),)

    calibration_id: Mapped[UUID] = mapped_column(ForeignKey("calibrations.id", ondelete="CASCADE"))
    number: Mapped[int]
    sample_id: Mapped[UUID | None] = _goes_with("samples")
    attempt_id: Mapped[UUID | None] = _goes_with("attempts")
    seen: Mapped[int | None]
    """The number of the attempt's latest result when this was taken."""
    sample: Mapped[dict[str, Any]]
    key: Mapped[str] = mapped_column(index=True)
    """A digest of the judge and the work. Cases that share it share what has been paid for."""
    results: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)
    usage: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)
    """The calls that made the first result."""
    judged: Mapped[int] = mapped_column(default=0)
    failures: Mapped[int] = mapped_column(default=0)
