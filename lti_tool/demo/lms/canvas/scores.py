"""What Canvas does with a posted score, after its `Lti::IMS::ScoresController`."""

import time
from dataclasses import replace
from datetime import UTC, datetime

from flask import Request, abort
from pydantic import BaseModel, Field, ValidationError

from lti_tool.demo.lms.course import Column, Settings
from lti_tool.demo.lms.gradebook import Cell, Result
from lti_tool.demo.lms.messages import Message, Moment, Score, first_fault


class Submission(Message):
    submitted_at: Moment | None = None


class Extension(BaseModel):
    new_submission: bool | None = None
    preserve_score: bool | None = None
    prioritize_non_tool_grade: bool | None = None
    submission_type: str | None = None
    submission_data: str | None = None
    submitted_at: Moment | None = None


class CanvasScore(Score):
    submission: Submission = Field(default_factory=Submission)
    extension: Extension = Field(
        default_factory=Extension, alias="https://canvas.instructure.com/lti/submission"
    )

    @property
    def points(self) -> float | None:
        """None where the post clears the grade."""
        counts = self.grading_progress in ("FullyGraded", "PendingManual")
        return self.score_given if counts else None

    @property
    def is_new_submission(self) -> bool:
        extension = self.extension
        return extension.new_submission is not False and extension.submission_type != "none"

    @property
    def submitted_at(self) -> datetime | None:
        return self.submission.submitted_at or self.extension.submitted_at


def parse(request: Request) -> CanvasScore:
    try:
        return CanvasScore.model_validate_json(request.get_data())
    except ValidationError as error:
        abort(400, first_fault(error))


def is_extra(column: Column) -> bool:
    """Only an assignment's first line item is graded. Any further one just keeps results."""
    return column.created_by_tool and column.link_id is not None


def check(score: CanvasScore, cell: Cell, column: Column, settings: Settings, spent: int) -> None:
    """In Canvas's order and Canvas's words, since only the message tells the 422s apart."""
    if not settings.published:
        abort(422, "This assignment is still unpublished")
    if cell.written_at is not None and score.timestamp.timestamp() < cell.written_at:
        stored = datetime.fromtimestamp(cell.written_at, UTC)
        abort(
            400,
            f"Provided timestamp of {_iso(score.timestamp)} before last updated timestamp "
            f"of {_iso(stored)}",
        )
    if score.points is not None:
        _check_numbers(score.points, score.score_maximum, column)
    if score.submitted_at and score.submitted_at.timestamp() > time.time() + 60:
        abort(400, f"Provided submitted_at timestamp of {_iso(score.submitted_at)} in the future")
    limit = settings.attempt_limit
    if score.is_new_submission and limit is not None and spent >= limit:
        abort(422, "The maximum number of allowed attempts has been reached for this submission")


def apply(score: CanvasScore, cell: Cell, column: Column, settings: Settings) -> Cell:
    """The result keeps the numbers as they were sent, whatever becomes of the grade."""
    if score.is_new_submission and score.activity_progress != "Initialized":
        cell = cell if is_extra(column) else _submitted(score, cell)
    comment = cell.result.comment if cell.result and score.comment is None else score.comment
    return replace(
        cell,
        score=_grade(score, cell, column, settings),
        comment="\n\n".join(filter(None, (cell.comment, score.comment))),
        result=Result(score.score_given, score.score_maximum, comment),
        written_at=score.timestamp.timestamp(),
    )


def _check_numbers(points: float, maximum: float | None, column: Column) -> None:
    if maximum is None:
        abort(422, "ScoreMaximum not supplied when ScoreGiven present.")
    if maximum < 0:
        abort(422, "ScoreMaximum must be greater than or equal to 0")
    if maximum == 0 and column.maximum != 0:
        abort(422, "cannot be zero if line item's maximum is not zero")
    if points < 0:
        abort(422, "ScoreGiven must be greater than or equal to 0")


def _submitted(score: CanvasScore, cell: Cell) -> Cell:
    launches = score.extension.submission_type == "basic_lti_launch"
    return replace(
        cell,
        attempts=cell.attempts + 1,
        submitted_at=score.submitted_at or datetime.fromtimestamp(time.time(), UTC),
        submission_url=score.extension.submission_data if launches else None,
    )


def _grade(score: CanvasScore, cell: Cell, column: Column, settings: Settings) -> float | None:
    if score.extension.preserve_score:
        return cell.score
    if score.points is None:
        return None
    # Despite its name, this keeps a grade that the tool itself gave as well.
    if score.extension.prioritize_non_tool_grade and cell.score is not None:
        return cell.score
    if settings.pass_fail:
        return column.maximum if score.points > 0 else 0
    scale = column.maximum / score.score_maximum if score.score_maximum else 1
    return round(score.points * scale, 5)


def _iso(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds")
