"""What differs between two results for the same work, and what a regrade keeps of the first."""

from dataclasses import dataclass
from typing import Literal

from engine.results import Evidence, Result
from evaluators.calibration.grades import Grade, grade_of
from evaluators.calibration.samples import identity, rateable


@dataclass(frozen=True)
class Step:
    title: str
    before: str | None
    after: str | None
    """A rating's label, or None where there is no rating."""
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Move:
    name: str
    before: Grade | None
    after: Grade | None
    steps: list[Step]

    @property
    def moved(self) -> bool:
        return bool(self.steps) or self.before != self.after

    @property
    def direction(self) -> Literal["up", "down", "level", "open"]:
        if self.after is None:
            return "open"
        was, now = self.before.score if self.before else 0, self.after.score
        return "up" if now > was else "down" if now < was else "level"

    @property
    def turns_verdict(self) -> bool:
        return bool(self.before and self.after and self.before.passed != self.after.passed)


def between(name: str, before: Result, after: Result) -> Move:
    was, steps = rateable(before), []
    for key, each in rateable(after).items():
        old, new = was[key].rating if key in was else None, each.rating
        if (old and old.id) != (new and new.id):
            labels = (old.label if old else None, new.label if new else None)
            steps.append(Step(each.title, *labels, each.shown_evidence))
    return Move(name, grade_of(before), grade_of(after), steps)


def with_overrules(fresh: Result, current: Result, *, keep_feedback: bool) -> Result | None:
    """Each rating that a person chose stands. None if the new rubric has no place for one."""
    criteria = list(fresh.criteria)
    places = {identity(each.id, each.title): place for place, each in enumerate(criteria)}
    for chosen in (each for each in current.criteria if each.overruled):
        if (place := places.get(identity(chosen.id, chosen.title))) is None:
            return None
        new = criteria[place]
        if new.role != chosen.role or all(each.id != chosen.rating_id for each in new.scale):
            return None
        criteria[place] = new.model_copy(
            update={"rating_id": chosen.rating_id, "evidence": chosen.evidence, "overruled": True}
        )
    feedback = (current if keep_feedback else fresh).feedback
    return fresh.model_copy(update={"criteria": tuple(criteria), "feedback": feedback})
