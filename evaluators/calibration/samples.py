"""A piece of work, with what a person gave it."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from typing import Literal

from pydantic import Field

from engine.ai.door import Models
from engine.ai.judging import Turn
from engine.content import Content
from engine.data import Data
from engine.results import CriterionResult, Result
from evaluators.evaluate import evaluate, sources, unjudged
from evaluators.evaluation import Evaluation
from evaluators.schema import Evaluator

_NOT_JUDGED = set(Content.model_fields) - {"title", "pass_threshold"} | {"hosted_form"}


class Sample(Data):
    name: str = ""
    work: dict[str, str] = Field(default_factory=dict)
    spoken: tuple[Turn, ...] = ()
    elapsed: int | None = None
    locale: str = "en"
    ratings: dict[str, str] = Field(default_factory=dict)
    """The person's, by `identity`."""
    score: float | None = None
    """The person's overall percentage, where they gave one."""
    origin: Literal["sheet", "blind", "review"] = "sheet"

    @property
    def digest(self) -> str:
        """Of all that a judge is given."""
        return digest_of(self.model_dump(include={"work", "spoken", "elapsed", "locale"}))

    def turns(self, evaluator: Evaluator) -> list[Turn]:
        return [*self.spoken, *sources(evaluator, self.work)]

    def fits(self, evaluator: Evaluator) -> bool:
        """A judge would not see what was written in a field that has gone."""
        return all(key in evaluator.field for key, text in self.work.items() if text.strip())

    def judged(self, evaluator: Evaluator, models: Models) -> Evaluation:
        timed = replace(models, elapsed=self.elapsed)
        return evaluate(evaluator, self.turns(evaluator), timed, self.locale)


@dataclass(frozen=True)
class Case:
    sample: Sample
    results: Sequence[Result]
    """One for each repeat. The first is the one that a student would have had."""


def identity(id_: str, title: str) -> str:
    """A marking's id is only its place in a list, which an edit can give to another."""
    return title if re.fullmatch(r"m\d+", id_) else id_


def rateable(result: Result) -> dict[str, CriterionResult]:
    """By identity. Findings differ from one result to the next, so they cannot be compared."""
    chosen = (each for each in result.criteria if each.role != "finding" and len(each.scale) > 1)
    return {identity(each.id, each.title): each for each in chosen}


def criteria_of(evaluator: Evaluator) -> dict[str, CriterionResult]:
    return rateable(unjudged(evaluator, (), "model_unavailable"))


def digest_of(value: object) -> str:
    return sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()


def rubric_digest(evaluator: Evaluator) -> str:
    """Of all that can change a result."""
    return digest_of(evaluator.model_dump(mode="json", exclude=_NOT_JUDGED))
