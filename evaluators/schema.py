"""An evaluator as its designer writes it: fields of written work, and a rubric."""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from engine.ai.judging import CONVERSATION, Polarity
from engine.content import Content, Grading, Points, Share, weights_off_100
from engine.data import Data, Id, Text, Title
from engine.errors import N_
from engine.faults import RESERVED, TWICE, At, Fault, unknown, used_twice
from engine.results import Role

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

_RUBRIC = ("criteria", "markings", "deductions", "red_flags")
_OWN_KEYS = {
    "markings": (
        "markings",
        N_("Scoring by markings needs these, and no other scoring takes them."),
    ),
    "competencies": ("bands", N_("Scoring by bands needs these, and no other scoring takes them.")),
}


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

    def _problems(self) -> Iterator[Fault]:
        yield from self._field_problems()
        places = [(key, n) for key in _RUBRIC for n in range(len(getattr(self, key)))]
        taken = set[str]()
        for at, (_, criterion) in zip(places, self.rubric, strict=True):
            if criterion.id in taken:
                yield Fault((*at, "id"), TWICE, {"name": criterion.id})
            taken.add(criterion.id)
            no_field = N_("This names “%(name)s”, which is no field.")
            yield from unknown(
                (*at, "scope"), criterion.scope, {CONVERSATION, *self.field}, no_field
            )
            if criterion.levels:
                yield from self._level_problems((*at, "levels"), criterion)
        yield from self._scoring_problems()

    def _field_problems(self) -> Iterator[Fault]:
        yield from used_twice(("fields",), (field.key.casefold() for field in self.fields), "key")
        for n, field in enumerate(self.fields):
            if field.stage in self.stages[MAX_STAGES:-1]:
                message = N_("There can be %(count)s stages besides the final one.")
                yield Fault(("fields", n, "stage"), message, {"count": MAX_STAGES})
            if field.key == CONVERSATION or re.fullmatch(r"[etru]\d+", field.key):
                yield Fault(("fields", n, "key"), RESERVED, {"name": field.key})

    def _level_problems(self, at: At, criterion: Criterion) -> Iterator[Fault]:
        yield from used_twice(at, (level.id for level in criterion.levels))
        shares = criterion.shares
        if len(shares) < 2 or any(better < worse for better, worse in pairwise(shares)):
            yield Fault(at, N_("Give two or more levels, best first."))
        if criterion.polarity != "occurrence" or self.scoring == "bands":
            yield Fault(at, N_("This criterion is only met or not, so it cannot have levels."))
        if self.scoring == "indicators" and [level.id for level in criterion.levels] != [*"54321"]:
            yield Fault(at, N_("An indicator’s levels have the ids 5, 4, 3, 2 and 1."))

    def _scoring_problems(self) -> Iterator[Fault]:
        for key, (scoring, message) in _OWN_KEYS.items():
            if bool(getattr(self, key)) != (self.scoring == scoring):
                yield Fault((key,), message)
        if self.scoring == "findings":
            if self.rubric:
                yield Fault(("scoring",), N_("Scoring by findings takes no rubric."))
            if not self.feedback.enabled:
                yield Fault(("feedback", "enabled"), N_("Scoring by findings needs feedback."))
        elif self.markings and self.criteria:
            yield Fault(
                ("criteria",), N_("Markings take the place of criteria: remove one or the other.")
            )
        elif self.scoring != "markings" and not any(each.assessed for each in self.criteria):
            yield Fault(("criteria",), N_("There must be at least one assessed criterion."))
        for n, criterion in enumerate(self.criteria):
            if bool(criterion.weight) != (self.scoring == "weights"):
                message = N_("Scoring by weights needs this, and no other scoring takes it.")
                yield Fault(("criteria", n, "weight"), message)
        if self.scoring == "weights":
            yield from weights_off_100(criterion.weight or 0 for criterion in self.criteria)
        if self.scoring == "bands":
            yield from self._band_problems()

    def _band_problems(self) -> Iterator[Fault]:
        yield from used_twice(("competencies",), (each.id for each in self.competencies))
        assessed = {n: each.bands for n, each in enumerate(self.competencies) if each.assessed}
        if self.deductions:
            yield Fault(("deductions",), N_("Scoring by bands takes no deductions."))
        if self.competencies and not assessed:
            yield Fault(("competencies",), N_("There must be at least one assessed competency."))
        known = {criterion.id for criterion in self.criteria if criterion.assessed}
        no_criterion = N_("No assessed criterion is called “%(name)s”.")
        for n, bands in assessed.items():
            at = ("competencies", n, "bands")
            if not bands or bands[-1].all or bands[-1].any:
                yield Fault(at, N_("End with a band that has no conditions."))
            if any(better.share < worse.share for better, worse in pairwise(bands)):
                yield Fault(at, N_("Put the bands in order, best first."))
            for m, band in enumerate(bands):
                yield from unknown((*at, m, "all"), band.all, known, no_criterion)
                yield from unknown((*at, m, "any"), band.any, known, no_criterion)
