"""What Moodle does with a posted score, as observed on versions 4.2 and 4.5."""

from dataclasses import replace
from datetime import UTC, datetime
from http import HTTPStatus

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.alias_generators import to_camel

from lti_tool.demo.lms.course import MAXIMUM_GRADE, find_student
from lti_tool.demo.lms.gradebook import Cell, ColumnLocked, Gradebook


class ScoreRefused(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class Score(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False)

    user_id: str
    timestamp: datetime
    activity_progress: str
    grading_progress: str
    score_given: float | None = None
    score_maximum: float | None = None
    comment: str | None = None


def record_score(gradebook: Gradebook, link_id: str, body: bytes) -> None:
    score = _parse(body)
    if find_student(score.user_id) is None:
        raise ScoreRefused(HTTPStatus.BAD_REQUEST, "User is not gradable in this course")
    try:
        gradebook.change(score.user_id, link_id, lambda cell: _apply(score, cell))
    except ColumnLocked:
        raise ScoreRefused(HTTPStatus.INTERNAL_SERVER_ERROR, "Grade item is locked") from None


def _parse(body: bytes) -> Score:
    try:
        score = Score.model_validate_json(body)
    except ValidationError:
        raise ScoreRefused(HTTPStatus.BAD_REQUEST, "Incorrect score received") from None
    if score.score_given is not None and score.score_maximum is None:
        raise ScoreRefused(HTTPStatus.BAD_REQUEST, "A score needs a maximum")
    return score


def _apply(score: Score, cell: Cell) -> Cell:
    """Each post replaces both grade and comment, so whatever it leaves out is erased."""
    if _is_stale(score, cell):
        raise ScoreRefused(HTTPStatus.CONFLICT, "Refusing score with an earlier timestamp")
    return replace(cell, score=_grade(score), comment=score.comment or "")


def _is_stale(score: Score, cell: Cell) -> bool:
    """Compared in whole seconds with the LMS's last write, not with the tool's last timestamp."""
    sent = score.timestamp.replace(tzinfo=score.timestamp.tzinfo or UTC)
    return cell.written_at is not None and int(sent.timestamp()) <= cell.written_at


def _grade(score: Score) -> float | None:
    """Only a fully graded score counts. It is rescaled, unless its maximum is 0, and clamped."""
    if score.score_given is None or score.grading_progress != "FullyGraded":
        return None
    rescaled = score.score_given * MAXIMUM_GRADE / (score.score_maximum or MAXIMUM_GRADE)
    return round(min(max(0, rescaled), MAXIMUM_GRADE), 5)
