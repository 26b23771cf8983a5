"""The judge that a scenario format is handed, for a rubric of its own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.ai.door import Models
from engine.ai.judging import Turn
from engine.results import Result
from evaluators.evaluate import evaluate
from evaluators.schema import Evaluator


def _grade(rubric: Mapping[str, object], turns: Sequence[Turn], models: Models) -> Result:
    evaluator = Evaluator.model_validate({"kind": "evaluator", **rubric})
    judged = evaluate(evaluator, turns, models, models.locale)
    return Result(**{name: getattr(judged, name) for name in Result.model_fields})


def with_grader(models: Models) -> Models:
    return replace(models, grader=_grade)
