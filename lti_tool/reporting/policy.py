"""How a link counts: which attempts, and what grade they come to."""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from engine.data import Data
from engine.results import exact
from evaluators.activity import Weights
from lti_tool.store.tables import Attempt, Link

# Scores are stored as floats, so the mean of 200/3 and 220/3 must still meet a pass mark of 70.
_PLACES = 9


class Policy(Data):
    release: Literal["practice", "automatic", "review"] = "automatic"
    counts: Literal["best", "latest", "first", "average"] = "best"
    attempts: Annotated[int, Field(ge=1, le=100)] | None = 3
    weights: Weights | None = None
    """In place of the designer's."""
    grade: Literal["percentage", "pass_fail", "completion"] = "percentage"
    part_columns: bool = False

    @model_validator(mode="after")
    def _weighs_something(self) -> Self:
        if self.weights and not (self.weights.scenario or self.weights.evaluator):
            raise ValueError("one of the weights must be above zero")
        return self

    @classmethod
    def of(cls, link: Link | None) -> Self:
        if link and link.policy is not None:
            return cls.model_validate(link.policy)
        return cls() if link and link.line_item_url else cls(release="practice", attempts=None)

    def counted(self, attempts: Iterable[Attempt]) -> list[Attempt]:
        """Only final attempts count, and a first one that awaits review holds its place."""
        live = (a for a in attempts if a.ended_at and not a.voided_at and not a.is_trial)
        ended = sorted(live, key=lambda attempt: attempt.number)[
            : 1 if self.counts == "first" else None
        ]
        final = [
            a for a in ended if a.is_final and (a.score is not None or self.grade == "completion")
        ]
        if not final or self.release == "practice":
            return []
        if self.counts == "best":
            return [max(final, key=lambda a: (self.grade_of([a]), a.score or 0, -a.number))]
        return final[-1:] if self.counts == "latest" else final

    def grade_of(self, counted: Sequence[Attempt]) -> float:
        """A pass is 100 and a fail is 0, since Canvas passes any score above zero."""
        if self.grade == "completion":
            return 100
        score = mean(counted, lambda attempt: attempt.score)
        if self.grade == "percentage":
            return score
        verdicts = {attempt.passed for attempt in counted}
        if len(verdicts) == 1:
            return 100 if verdicts.pop() else 0
        return 100 if score >= mean(counted, lambda attempt: attempt.pass_mark) else 0

    def after(self, earlier: float, grade: float, attempts: int) -> float:
        """A grade whose work is no longer kept counts as one attempt, made before all of these."""
        if self.counts in ("first", "latest"):
            return earlier if self.counts == "first" else grade
        if self.counts == "average" and self.grade == "percentage":
            return round(
                float((exact(earlier) + exact(grade) * attempts) / (attempts + 1)), _PLACES
            )
        return max(earlier, grade)


def mean(attempts: Sequence[Attempt], value: Callable[[Attempt], float | None]) -> float:
    total = sum((exact(value(attempt) or 0) for attempt in attempts), Fraction())
    return round(float(total / len(attempts)), _PLACES)
