"""An activity: a scenario, an evaluator or both, and how their scores combine."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from config.settings import SecureUrl
from engine.content import Content
from engine.data import Data, Id
from engine.errors import N_
from engine.faults import Fault
from engine.results import Range, Result, exact

PartKind = Literal["scenario", "evaluator"]
Weight = Annotated[float, Field(ge=0, le=1_000_000)]


class Weights(Data):
    """Relative: they need not total anything."""

    scenario: Weight = 1
    evaluator: Weight = 1


class Activity(Content):
    kind: Literal["activity"]
    scenario: Id | None = None
    evaluator: Id | None = None
    weights: Weights = Weights()
    judge_sees_transcript: bool = True
    use_variants: bool = True
    """Turn it off where the rubric fits only the one case."""
    course_url: SecureUrl | None = None
    """A Storyline course, which a launch opens in place of Greenroom's own pages."""

    @property
    def parts(self) -> dict[PartKind, str]:
        named: dict[PartKind, str | None] = {"scenario": self.scenario, "evaluator": self.evaluator}
        return {kind: id_ for kind, id_ in named.items() if id_}

    def _problems(self) -> Iterator[Fault]:
        if not self.parts:
            yield Fault(("scenario",), N_("An activity needs a scenario or an evaluator."))
        elif not any(getattr(self.weights, kind) for kind in self.parts):
            at = ("weights", next(iter(self.parts)))
            yield Fault(at, N_("One of the activity’s parts needs a weight above zero."))


@dataclass(frozen=True)
class Outcome:
    """What an attempt comes to, once all its parts have results."""

    score: float | None
    passed: bool | None
    provisional: bool
    pass_mark: float | None


def threshold(content: Content, only: Result) -> float | None:
    """With one part, its own pass mark stands unless the activity sets another."""
    overrides = isinstance(content, Activity) and "pass_threshold" in content.model_fields_set
    return (
        content.pass_threshold
        if overrides and only.pass_threshold is not None
        else only.pass_threshold
    )


def outcome(content: Content, results: Mapping[PartKind, Result]) -> Outcome:
    """Prose findings must be done, and take no weight. A red flag fails the whole."""
    provisional = any(result.provisional for result in results.values())
    if not isinstance(content, Activity) or len(results) == 1:
        (only,) = results.values()
        result = only.model_copy(update={"pass_threshold": threshold(content, only)})
        return Outcome(result.score, result.passed, provisional, result.pass_threshold)
    weighed = [
        (exact(weight), result)
        for kind, result in results.items()
        if (weight := getattr(content.weights, kind))
        and getattr(result, "scoring", "") != "findings"
    ]
    # A part that was done while scores were forbidden has none, so neither has the whole.
    if not weighed or any(result.pass_threshold is None for _, result in weighed):
        return Outcome(None, None, provisional, None)
    total = sum(weight for weight, _ in weighed)

    def mean(values: list[Fraction]) -> Fraction:
        return (
            sum((w * value for (w, _), value in zip(weighed, values, strict=True)), Fraction())
            / total
        )

    prospects = Range(
        mean([result.prospects.low for _, result in weighed]),
        mean([result.prospects.high for _, result in weighed]),
    )
    score = mean([result.percentages().low for _, result in weighed])
    passed = prospects.passes(content.pass_threshold)
    for result in results.values():
        passed = result.unless_red_flagged(passed)
    known = all(result.score is not None for _, result in weighed)
    return Outcome(float(score) if known else None, passed, provisional, content.pass_threshold)
