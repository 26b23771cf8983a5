"""The record of a result: criteria with evidence, and the score that follows from them."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Literal, Self

from engine.data import Data
from engine.errors import N_, Refusal
from engine.quotes import Source

Status = Literal["demonstrated", "not_demonstrated", "needs_review", "not_assessed"]
Speaker = Literal["learner", "actor", "examiner"]
Assistance = Literal["hint", "recovery"]


class Evidence(Data):
    source: str
    """The id of a turn."""
    speaker: Speaker
    quote: str
    verified: bool
    before: str = ""
    after: str = ""
    """With `before`, the rest of the quote's sentence."""

    @classmethod
    def cite(cls, source: str, speaker: Speaker, text: Source, quote: str) -> Self:
        if passage := text.find(quote):
            return cls(source=source, speaker=speaker, verified=True, **vars(passage))
        return cls(source=source, speaker=speaker, verified=False, quote=quote)

    @property
    def supports_credit(self) -> bool:
        return self.verified and self.speaker == "learner"


class Rating(Data):
    """One step of a criterion's scale."""

    id: str
    label: str
    status: Status
    share: float
    next_step: str = ""


class CriterionResult(Data):
    id: str
    title: str
    description: str
    possible: float
    scale: tuple[Rating, ...]
    rating_id: str | None
    """None until a person has decided."""
    evidence: tuple[Evidence, ...] = ()
    assistance: tuple[Assistance, ...] = ()
    issues: tuple[str, ...] = ()
    overruled: bool = False

    @property
    def rating(self) -> Rating | None:
        return next((rating for rating in self.scale if rating.id == self.rating_id), None)

    @property
    def status(self) -> Status:
        return self.rating.status if self.rating else "needs_review"

    @property
    def points(self) -> float | None:
        return self.possible * self.rating.share if self.rating else None

    def decided(self, rating_id: str, cited: Evidence | None) -> Self:
        """A person's rating. More credit than the record shows needs the learner's words."""
        chosen = next((rating for rating in self.scale if rating.id == rating_id), None)
        if chosen is None:
            raise Refusal(N_("Choose a rating for “%(title)s”."), title=self.title)
        if chosen == self.rating:
            return self
        had = self.rating.share if self.rating else 0
        if chosen.share > had and not (cited and cited.supports_credit):
            raise Refusal(
                N_("Choose the student's turn that earns the credit for “%(title)s”."),
                title=self.title,
            )
        evidence = (cited,) if cited else self.evidence
        return self.model_copy(
            update={"rating_id": rating_id, "evidence": evidence, "overruled": True}
        )


class Result(Data):
    criteria: tuple[CriterionResult, ...]
    pass_threshold: float
    needs_confirming: bool = False
    """Some of the work was read by a model that is not good enough to grade."""

    @property
    def provisional(self) -> bool:
        return self.needs_confirming or any(c.rating is None for c in self.criteria)

    @property
    def score(self) -> float:
        """A percentage. Criteria that need review count at their lowest."""
        return float(self._percentage(min))

    @property
    def passed(self) -> bool | None:
        """None while a review could still turn the verdict."""
        verdicts = {self._percentage(way) >= _exact(self.pass_threshold) for way in (min, max)}
        return None if self.needs_confirming or len(verdicts) > 1 else verdicts.pop()

    @property
    def objective_met(self) -> bool:
        return all(criterion.status == "demonstrated" for criterion in self.criteria)

    def confirmed(self, decisions: Mapping[str, tuple[str, Evidence | None]]) -> Self:
        """The final result, given a person's rating of each criterion."""
        criteria = tuple(c.decided(*decisions.get(c.id, ("", None))) for c in self.criteria)
        return self.model_copy(update={"criteria": criteria, "needs_confirming": False})

    def _percentage(self, undecided: Callable[[list[Fraction]], Fraction]) -> Fraction:
        earned = sum(
            undecided(
                [_exact(c.possible) * _exact(r.share) for r in c.scale if c.rating in (None, r)]
            )
            for c in self.criteria
        )
        return Fraction(100 * earned, sum(_exact(c.possible) for c in self.criteria))


def _exact(number: float) -> Fraction:
    """The number as its author wrote it, so that 0.7 of the points meets a threshold of 70."""
    return Fraction(str(number))
