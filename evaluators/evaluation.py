"""An evaluator's result: the shared record, with what each way of scoring adds to it."""

import math
from collections.abc import Container
from fractions import Fraction
from typing import Self

from engine.results import Range, Result, exact
from evaluators.schema import Band, Competency, Scoring


def _band(competency: Competency, met: Container[str]) -> Band:
    return next(
        band
        for band in competency.bands
        if all(name in met for name in band.all)
        and (not band.any or any(name in met for name in band.any))
    )


class Evaluation(Result):
    scoring: Scoring
    competencies: tuple[Competency, ...] = ()
    strengths: tuple[str, ...] = ()
    improvements: tuple[str, ...] = ()
    action_items: tuple[str, ...] = ()
    issues: tuple[str, ...] = ()

    @property
    def bands(self) -> dict[str, str | None]:
        """Each assessed competency's band, or None while a review could change it."""
        return {
            competency.id: low.label if low == high else None
            for competency, low, high in self._band_ranges()
        }

    @property
    def overall_rating(self) -> int | None:
        """The indicators' weighted mean, from 1 to 5, with halves rounded up."""
        rated = [c for c in self.criteria if c.role == "criterion" and c.possible]
        if self.scoring != "indicators" or self.provisional or not rated:
            return None
        total = sum(exact(c.possible) * int(c.rating_id or 1) for c in rated)
        return math.floor(total / sum(exact(c.possible) for c in rated) + Fraction(1, 2))

    def percentages(self) -> Range:
        if self.scoring != "bands":
            return super().percentages()
        ranges = self._band_ranges()
        possible = sum(exact(competency.points) for competency, _, _ in ranges)
        low = sum(exact(competency.points) * exact(band.share) for competency, band, _ in ranges)
        high = sum(exact(competency.points) * exact(band.share) for competency, _, band in ranges)
        return Range(Fraction(100 * low) / possible, Fraction(100 * high) / possible)

    def words_alone(self) -> Self:
        return super().words_alone().model_copy(update={"competencies": ()})

    def _band_ranges(self) -> list[tuple[Competency, Band, Band]]:
        sure = {c.id for c in self.criteria if c.status == "demonstrated"}
        maybe = sure | {c.id for c in self.criteria if c.status == "needs_review"}
        return [(c, _band(c, sure), _band(c, maybe)) for c in self.competencies if c.assessed]
