"""The record of a result: criteria with evidence, and the score that follows from them."""

import math
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple, Self

from engine.data import Data
from engine.errors import N_, Refusal
from engine.quotes import Source

Status = Literal["demonstrated", "not_demonstrated", "needs_review", "not_assessed"]
Speaker = Literal["learner", "actor", "examiner"]
Assistance = Literal["hint", "recovery"]
Role = Literal["criterion", "deduction", "red_flag", "finding"]


@lru_cache(maxsize=4096)
def exact(number: float) -> Fraction:
    """The number as its author wrote it, so that 0.7 of the points meets a threshold of 70."""
    # A level worth 1 point of 3 has a share that no decimal can hold.
    simple = Fraction(number).limit_denominator()
    return simple if float(simple) == number else Fraction(str(number))


def rounded_down(score: float) -> float:
    """To one decimal, so that a score just short of a threshold never looks as if it met it."""
    return math.floor(round(score * 10, 6)) / 10


class Range(NamedTuple):
    """The lowest and the highest percentage that a review could bring."""

    low: Fraction
    high: Fraction

    def passes(self, threshold: float) -> bool | None:
        """None while a review could still turn the verdict."""
        passes = self.low >= exact(threshold)
        return passes if passes == (self.high >= exact(threshold)) else None


class Evidence(Data):
    source: str
    """The id of a turn, or the key of a field."""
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
    """Of the criterion's points. A deduction's is negative."""
    needs_quote: bool = False
    """It is credit for doing something, or a penalty for it."""
    next_step: str = ""


class CriterionResult(Data):
    id: str
    title: str
    description: str
    role: Role = "criterion"
    possible: float
    scale: tuple[Rating, ...]
    rating_id: str | None
    """None until a person has decided."""
    evidence: tuple[Evidence, ...] = ()
    sources: tuple[str, ...] | None = None
    """Where its evidence may come from, if not everywhere."""
    assistance: tuple[Assistance, ...] | None = None
    model_status: str | None = None
    issues: tuple[str, ...] = ()
    overruled: bool = False

    @property
    def rating(self) -> Rating | None:
        for rating in self.scale:
            if rating.id == self.rating_id:
                return rating
        return None

    @property
    def status(self) -> Status:
        return self.rating.status if self.rating else "needs_review"

    @property
    def points(self) -> float | None:
        return self.possible * self.rating.share if self.rating else None

    @property
    def open_ratings(self) -> tuple[Rating, ...]:
        """Its rating, or all that it could still get."""
        return (self.rating,) if self.rating else self.scale

    @property
    def shown_evidence(self) -> tuple[Evidence, ...]:
        """Until it is decided, words that a model only pointed to are for the reviewer alone."""
        return () if "uncertain" in self.issues and not self.rating else self.evidence

    @property
    def is_withdrawn(self) -> bool:
        return self.role == "finding" and self.status == "not_demonstrated"

    def takes(self, source: str) -> bool:
        return self.sources is None or source in self.sources

    def decided(self, rating_id: str, cited: Evidence | None) -> Self:
        """A person's rating. More credit or penalty than the record shows needs a quote."""
        chosen = next((rating for rating in self.scale if rating.id == rating_id), None)
        if chosen is None:
            raise Refusal(N_("Choose a rating for “%(title)s”."), title=self.title)
        if chosen == self.rating:
            return self
        if not (cited and cited.supports_credit and self.takes(cited.source)):
            cited, was = None, self.rating
            lessened = was and was.needs_quote and abs(chosen.share) <= abs(was.share)
            if chosen.needs_quote and not lessened:
                raise Refusal(
                    N_("Choose the student's words that show your rating of “%(title)s”."),
                    title=self.title,
                )
        # Words that were only a suggestion do not stay as the evidence for an absence.
        kept = self.evidence if self.rating else ()
        evidence = (cited,) if cited and (chosen.needs_quote or self.rating) else kept
        return self.model_copy(
            update={"rating_id": rating_id, "evidence": evidence, "overruled": True}
        )


@lru_cache(maxsize=1024)
def _percentages(possible: tuple[float, ...], shares: tuple[tuple[float, ...], ...]) -> Range:
    """Each of `shares` begins with what they are shares of. Exact sums are slow, so are cached."""
    points = [[exact(worth) * exact(share) for share in open_] for worth, *open_ in shares]
    earned = (max(sum(map(way, points)), 0) for way in (min, max))
    return Range(*(Fraction(100 * each) / sum(map(exact, possible)) for each in earned))


class Result(Data):
    criteria: tuple[CriterionResult, ...]
    pass_threshold: float | None
    """None for a result that has words alone, and no score."""
    needs_confirming: bool = False
    """Some of it comes from a model that is not good enough to grade, or broke a rule."""
    feedback: str | None = None

    @property
    def provisional(self) -> bool:
        return self.needs_confirming or any(c.rating is None for c in self.criteria)

    @property
    def score(self) -> float | None:
        """A percentage. Criteria that need review count at their lowest, unless all do."""
        rated = any(c.rating for c in self.criteria if c.status != "not_assessed" or c.possible)
        return float(self.percentages().low) if self.pass_threshold is not None and rated else None

    @property
    def prospects(self) -> Range:
        return Range(Fraction(0), Fraction(100)) if self.needs_confirming else self.percentages()

    @property
    def passed(self) -> bool | None:
        if self.pass_threshold is None:
            return None
        return self.unless_red_flagged(self.prospects.passes(self.pass_threshold))

    @property
    def red_flags(self) -> list[CriterionResult]:
        return [c for c in self.criteria if c.role == "red_flag" and c.status == "demonstrated"]

    def unless_red_flagged(self, passed: bool | None) -> bool | None:
        """A red flag fails the work and leaves its score alone."""
        if self.red_flags and not self.needs_confirming:
            return False
        flags = (c for c in self.criteria if c.role == "red_flag")
        return (
            None if passed and any(self.needs_confirming or not c.rating for c in flags) else passed
        )

    @property
    def objective_met(self) -> bool:
        counted = (c for c in self.criteria if c.role == "criterion" and c.possible)
        return all(criterion.status == "demonstrated" for criterion in counted)

    def percentages(self) -> Range:
        """Deductions count against the points, down to zero."""
        return _percentages(
            tuple(c.possible for c in self.criteria if c.role == "criterion"),
            tuple((c.possible, *(r.share for r in c.open_ratings)) for c in self.criteria),
        )

    def confirmed(
        self, decisions: Mapping[str, tuple[str, Evidence | None]], feedback: str | None = None
    ) -> Self:
        """The final result, given a person's rating of each criterion."""
        criteria = tuple(c.decided(*decisions.get(c.id, ("", None))) for c in self.criteria)
        words = self.feedback if feedback is None else feedback.strip() or None
        return self.model_copy(
            update={"criteria": criteria, "needs_confirming": False, "feedback": words}
        )

    def words_alone(self) -> Self:
        """For a workspace that forbids scores: no score, verdict or rating."""
        advice = "\n".join(c.rating.next_step for c in self.criteria if c.rating).strip()
        return self.model_copy(
            update={
                "criteria": tuple(c for c in self.criteria if c.role == "finding"),
                "pass_threshold": None,
                "needs_confirming": self.provisional,
                "feedback": self.feedback or advice or None,
            }
        )
