"""An evaluator as its designer writes it: fields of written work, and a rubric."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from engine.ai.judging import CONVERSATION, Polarity
from engine.content import Content, Grading, Points, Share, repeated
from engine.data import Data, Id, Text, Title
from engine.errors import N_
from engine.results import Role, exact

FINAL = "final"
MAX_FIELD = 8000
MAX_STAGES = 5

Key = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]*$", max_length=64)]
Scoring = Literal["points", "weights", "markings", "bands", "findings", "indicators"]


def readable(key: str) -> str:
    return re.sub(r"[_-]+|(?<=[a-z])(?=[A-Z])", " ", key).capitalize()


class WorkField(Data):
    key: Key
    label: Title | None = None
    help: Text | None = None
    required: bool = False
    max_length: Annotated[int, Field(ge=1, le=MAX_FIELD)] = 2000
    stage: Id = FINAL
    variable: Title | None = None
    """The course variable that holds it."""
    guidance: Text | None = None
    """For the judge. Learners never see it."""

    @property
    def name(self) -> str:
        return self.label or readable(self.key)


class Level(Data):
    id: Id
    label: Title | None = None
    description: Text
    share: Share | None = None


class Item(Data):
    """Something for the judge to look for."""

    id: Id
    title: Title | None = None
    description: Text
    scope: tuple[Key, ...] = ()
    guidance: Text | None = None
    examples: Annotated[tuple[Text, ...], Field(max_length=10)] = ()


class Deduction(Item):
    points: Points = 1


class Criterion(Item):
    points: Points = 1
    weight: Annotated[float, Field(gt=0, le=100)] | None = None
    polarity: Polarity = "occurrence"
    assessed: bool = True
    levels: Annotated[tuple[Level, ...], Field(max_length=10)] = ()
    """Best first. Without them it is met or not."""

    @property
    def shares(self) -> list[float]:
        """Evenly spaced from all to none, where the designer gives none."""
        steps = max(len(self.levels) - 1, 1)
        return [
            (steps - place) / steps if level.share is None else level.share
            for place, level in enumerate(self.levels)
        ]


class Band(Data):
    label: Title
    share: Share
    all: tuple[Id, ...] = ()
    any: tuple[Id, ...] = ()


class Competency(Data):
    id: Id
    title: Title
    points: Points = 1
    assessed: bool = True
    bands: Annotated[tuple[Band, ...], Field(max_length=10)] = ()
    """Best first. The first whose conditions hold is given."""


class Feedback(Data):
    enabled: bool = True
    """Off also hides the breakdown by criterion."""
    max_length: Annotated[int, Field(ge=50, le=4000)] = 1000


ONE_TO_FIVE = tuple(
    Level(id=str(5 - place), label=label, description=description)
    for place, (label, description) in enumerate(
        [
            (N_("5, achieved"), "Shown fully and consistently."),
            (N_("4, achieved"), "Shown, with small gaps."),
            (N_("3, improvable"), "Shown in part."),
            (N_("2, improvable"), "Barely shown."),
            (N_("1, improvable"), "Not shown."),
        ]
    )
)

_OWN_KEYS: dict[str, Scoring] = {"markings": "markings", "competencies": "bands"}


class Evaluator(Content):
    kind: Literal["evaluator"]
    instructions: Text | None = None
    guidance: Text | None = None
    fields: Annotated[tuple[WorkField, ...], Field(max_length=12)] = ()
    scoring: Scoring = "points"
    criteria: Annotated[tuple[Criterion, ...], Field(max_length=60)] = ()
    markings: Annotated[tuple[Text, ...], Field(max_length=60)] = ()
    competencies: Annotated[tuple[Competency, ...], Field(max_length=30)] = ()
    deductions: Annotated[tuple[Deduction, ...], Field(max_length=20)] = ()
    red_flags: Annotated[tuple[Item, ...], Field(max_length=20)] = ()
    feedback: Feedback = Feedback()
    grading: Grading = Grading()
    hosted_form: bool = False

    @cached_property
    def field(self) -> dict[str, WorkField]:
        return {field.key: field for field in self.fields}

    @cached_property
    def stages(self) -> list[str]:
        """In the order in which the fields first name them, and the final one last."""
        return [*dict.fromkeys(f.stage for f in self.fields if f.stage != FINAL), FINAL]

    @cached_property
    def rubric(self) -> list[tuple[Role, Criterion]]:
        """All that the judge looks for, in one shape whichever way it is scored."""
        criteria = [
            *(self._as_scored(criterion) for criterion in self.criteria),
            *(Criterion(id=f"m{n}", description=text) for n, text in enumerate(self.markings, 1)),
        ]
        rubric: list[tuple[Role, Criterion]] = [("criterion", each) for each in criteria]
        rubric += [("deduction", Criterion(**each.model_dump())) for each in self.deductions]
        rubric += [("red_flag", Criterion(**each.model_dump())) for each in self.red_flags]
        return rubric

    def _as_scored(self, criterion: Criterion) -> Criterion:
        levels = criterion.levels or (ONE_TO_FIVE if self.scoring == "indicators" else ())
        points = criterion.weight or criterion.points
        return criterion.model_copy(update={"levels": levels, "points": points})

    def _problems(self) -> Iterator[str]:
        yield from repeated("fields", (field.key.casefold() for field in self.fields))
        yield from repeated("criteria", (criterion.id for _, criterion in self.rubric))
        if len(self.stages) > MAX_STAGES + 1:
            yield f"fields: there can be {MAX_STAGES} stages besides {FINAL}"
        for key in self.field:
            if key == CONVERSATION or re.fullmatch(r"[etru]\d+", key):
                yield f"fields: the key {key} is kept for the conversation"
        for _, criterion in self.rubric:
            yield from (f"{criterion.id}: {problem}" for problem in self._faults_of(criterion))
        yield from self._scoring_problems()

    def _faults_of(self, criterion: Criterion) -> Iterator[str]:
        for key in set(criterion.scope) - {CONVERSATION, *self.field}:
            yield f"its scope names {key}, which is no field"
        if not criterion.levels:
            return
        yield from repeated("levels", (level.id for level in criterion.levels))
        shares = criterion.shares
        if len(shares) < 2 or any(better < worse for better, worse in pairwise(shares)):
            yield "it needs two or more levels, best first"
        if criterion.polarity != "occurrence" or self.scoring == "bands":
            yield "it cannot have levels, as it is only met or not"
        if self.scoring == "indicators" and [level.id for level in criterion.levels] != [*"54321"]:
            yield "an indicator's levels have the ids 5, 4, 3, 2 and 1"

    def _scoring_problems(self) -> Iterator[str]:
        for key, scoring in _OWN_KEYS.items():
            if bool(getattr(self, key)) != (self.scoring == scoring):
                yield f"`{key}` goes with `scoring: {scoring}`, and is needed there"
        if self.scoring == "findings":
            if self.rubric or not self.feedback.enabled:
                yield "`scoring: findings` takes no rubric, and needs feedback"
        elif not any(role == "criterion" and each.assessed for role, each in self.rubric):
            yield "criteria: at least one must be assessed"
        if self.markings and self.criteria:
            yield "`markings` take the place of `criteria`"
        weights = [criterion.weight for criterion in self.criteria]
        if any(weights) or self.scoring == "weights":
            total = sum(exact(weight or 0) for weight in weights)
            if self.scoring != "weights" or not all(weights) or total != 100:
                yield f"`scoring: weights` needs weights that total 100, not {float(total):g}"
        if self.scoring == "bands":
            yield from self._band_problems()

    def _band_problems(self) -> Iterator[str]:
        yield from repeated("competencies", (each.id for each in self.competencies))
        assessed = [competency for competency in self.competencies if competency.assessed]
        if self.deductions or not assessed:
            yield "`scoring: bands` takes no deductions, and needs an assessed competency"
        known = {criterion.id for criterion in self.criteria if criterion.assessed}
        for competency in assessed:
            bands = competency.bands
            if not bands or bands[-1].all or bands[-1].any:
                yield f"{competency.id}: its last band must have no conditions"
            if any(better.share < worse.share for better, worse in pairwise(bands)):
                yield f"{competency.id}: its bands go best first"
            for name in {name for band in bands for name in (*band.all, *band.any)} - known:
                yield f"{competency.id}: no assessed criterion is called {name}"
