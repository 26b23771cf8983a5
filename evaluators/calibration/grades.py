"""What a piece of work came to, by a person's ratings and by a model's."""

from dataclasses import dataclass

from engine.results import CriterionResult, Rating, Result, exact
from evaluators.calibration.samples import Sample, identity

CLOSE = 5
"""Scores that are no more than this many points out of 100 apart are the same grade."""


@dataclass(frozen=True)
class Grade:
    score: float
    passed: bool

    def is_same_as(self, other: "Grade") -> bool:
        return self.passed == other.passed and round(abs(self.score - other.score), 6) <= CLOSE


def persons_rating(sample: Sample, criterion: CriterionResult) -> Rating | None:
    """None too where the rubric no longer has that level."""
    given = sample.ratings.get(identity(criterion.id, criterion.title))
    return next((rating for rating in criterion.scale if rating.id == given), None)


def grade_of(result: Result) -> Grade | None:
    """None while any rating is open, since the score is then only the least that it could be."""
    taken = result.model_copy(update={"needs_confirming": False})
    if taken.provisional or taken.score is None or taken.passed is None:
        return None
    return Grade(taken.score, taken.passed)


def persons_grade(sample: Sample, like: Result) -> Grade | None:
    """The score that they gave, or else what their ratings come to by the rubric of `like`."""

    def as_rated(criterion: CriterionResult) -> CriterionResult:
        only = criterion.scale[0] if len(criterion.scale) == 1 else None
        rating = persons_rating(sample, criterion) or only
        return criterion.model_copy(update={"rating_id": rating.id if rating else None})

    theirs = like.model_copy(
        update={"criteria": tuple(map(as_rated, like.criteria)), "needs_confirming": False}
    )
    if sample.score is None or like.pass_threshold is None:
        return grade_of(theirs)
    passes = exact(sample.score) >= exact(like.pass_threshold)
    return Grade(sample.score, passes and not theirs.red_flags)
