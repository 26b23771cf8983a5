"""What Moodle does with a posted score."""

import time
from dataclasses import replace
from typing import NoReturn

from flask import Request, Response, abort
from pydantic import ValidationError

from lti_tool.demo.lms.course import Column
from lti_tool.demo.lms.gradebook import Cell
from lti_tool.demo.lms.messages import Score

SCORE = "application/vnd.ims.lis.v1.score+json"


def refuse(status: int, reason: str) -> NoReturn:
    # Moodle explains itself only in the reason phrase.
    abort(Response("[]", status=f"{status} {reason}", mimetype="application/json"))


def parse(request: Request) -> Score:
    if request.mimetype != SCORE:
        abort(400, f"A score must be sent as {SCORE}.")
    try:
        score = Score.model_validate_json(request.get_data())
    except ValidationError:
        refuse(400, "Incorrect score received")
    if score.score_given is not None and score.score_maximum is None:
        refuse(400, "A score needs a maximum")
    return score


def apply(score: Score, cell: Cell, column: Column) -> Cell:
    """Each post replaces both grade and comment, so whatever it leaves out is erased."""
    sent = int(score.timestamp.timestamp())
    if cell.written_at is not None and sent <= cell.written_at:
        refuse(409, "Refusing score with an earlier timestamp")
    cell = replace(cell, score=_grade(score, column), comment=score.comment or "")
    # A link's own column keeps the time of Moodle's write; one made by a tool, the tool's time.
    return written(cell, at=sent if column.created_by_tool else None)


def written(cell: Cell, at: int | None = None) -> Cell:
    """Stamped in whole seconds. An emptied cell accepts a score of any age."""
    if cell.grade is None and not cell.comment:
        return replace(cell, written_at=None)
    return replace(cell, written_at=int(time.time()) if at is None else at)


def _grade(score: Score, column: Column) -> float | None:
    """Only a fully graded score counts. It is rescaled, unless its maximum is 0, and clamped."""
    if score.score_given is None or score.grading_progress != "FullyGraded" or column.text_only:
        return None
    scale = column.maximum / score.score_maximum if score.score_maximum else 1
    return round(min(max(0, score.score_given * scale), column.maximum), 5)
