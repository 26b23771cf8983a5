"""The ratings that formats share when they rate by rule."""

from dataclasses import dataclass

from engine.errors import N_
from engine.results import Rating, Status


@dataclass(frozen=True)
class Step:
    id: str
    label: str
    status: Status

    def worth(self, share: float, next_step: str = "") -> Rating:
        return Rating(**vars(self), share=share, next_step=next_step, needs_quote=share > 0)


DEMONSTRATED = Step("2", N_("Demonstrated"), "demonstrated")
PARTLY = Step("1", N_("Partly demonstrated"), "not_demonstrated")
NOT_DEMONSTRATED = Step("0", N_("Not demonstrated"), "not_demonstrated")
NOT_EVALUABLE = Step("NE", N_("Not evaluable"), "not_assessed")
