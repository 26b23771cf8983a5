"""A rubric as it was read, and the evaluator that it becomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from engine.errors import N_
from evaluators import schema
from lti_tool.authoring.exchange.tables import Place, Remark, placed
from lti_tool.authoring.ids import free_id

MAX_CRITERIA = 60
RANGES = N_("A level with a range of points is worth the top of its range.")


@dataclass(frozen=True)
class Level:
    label: str
    description: str
    share: Fraction


@dataclass(frozen=True)
class Criterion:
    place: Place
    name: str
    description: str
    worth: Fraction
    levels: Sequence[Level]


@dataclass(frozen=True)
class Rubric:
    place: Place
    title: str
    criteria: Sequence[Criterion]
    is_weighted: bool = False
    """Whether each criterion's worth is a percentage of the whole."""

    def evaluator(self, notes: list[Remark]) -> dict[str, Any]:
        work = {"key": "work", "label": "Your work", "required": True}
        start = {
            "kind": "evaluator",
            "title": self.title,
            "fields": [work | {"max_length": schema.MAX_FIELD, "variable": "StudentWork"}],
            "hosted_form": False,
        }
        return self.put_in(start, notes)

    def put_in(self, evaluator: dict[str, Any], notes: list[Remark]) -> dict[str, Any]:
        """In place of the criteria that it had, however they were scored."""
        if not 0 < len(self.criteria) <= MAX_CRITERIA:
            message = N_("A rubric needs from 1 to %(most)s criteria, and this has %(count)s.")
            raise Remark(self.place, message, most=MAX_CRITERIA, count=len(self.criteria))
        criteria: list[dict[str, Any]] = []
        for each in self.criteria:
            criterion = {"id": free_id(each.name, "criterion", [c["id"] for c in criteria])}
            criteria.append(criterion | self._criterion(each, notes))
            with placed(each.place):
                schema.Criterion.model_validate(criteria[-1])
        kept = {k: v for k, v in evaluator.items() if k not in ("markings", "competencies")}
        return kept | {"scoring": "weights" if self.is_weighted else "points", "criteria": criteria}

    def _criterion(self, each: Criterion, notes: list[Remark]) -> dict[str, Any]:
        levels = sorted(each.levels, key=lambda level: -level.share)
        only = levels[0].description if len(levels) == 1 else ""
        description = "\n".join(filter(None, [each.description, only]))
        written: dict[str, Any] = {"title": each.name} if description else {}
        written["description"] = description or each.name
        if not each.worth:
            notes.append(Remark(each.place, N_("This is worth no points, so it is not assessed.")))
            return written | {"assessed": False}
        written["weight" if self.is_weighted else "points"] = float(each.worth)
        if len(levels) == 1:
            notes.append(Remark(each.place, N_("This has one level, so it is met or not met.")))
        elif levels:
            written["levels"] = _levels(levels)
        return written


def _levels(levels: Sequence[Level]) -> list[dict[str, Any]]:
    written: list[dict[str, Any]] = []
    for level in levels:
        written.append(
            {
                "id": free_id(level.label, "level", [each["id"] for each in written]),
                "label": level.label,
                "description": level.description or level.label,
                "share": float(level.share),
            }
        )
    return written


def share(points: Fraction, top: Fraction) -> Fraction:
    return points / top if top else top
