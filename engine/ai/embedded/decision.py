"""From the log-odds of each label to what the reader reports."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

# Either can end the attempt, which a learner cannot take back.
FINAL_MOVES = frozenset({"confirms", "closes"})
FINAL_FROM = 0.8
# Someone who asks one of these is waiting for the answer, however politely they sign off.
QUESTIONS = frozenset({"open", "closed", "leading", "ask_options", "way_forward"})
BOUNDARY_FROM = 0.8
DOUBT_BELOW = 0.42


@dataclass(frozen=True)
class Odds:
    """Each head judges alone, and all can say no to a message that plainly makes some move.

    So the case of no behaviour has a head of its own, and competes with every set of the others.
    """

    behaviours: Mapping[str, float]
    no_move: float

    @property
    def ranked(self) -> list[str]:
        return sorted(self.behaviours, key=self.behaviours.__getitem__, reverse=True)

    @property
    def found(self) -> frozenset[str]:
        best = {id_ for id_, logit in self.behaviours.items() if logit > 0} or {self.ranked[0]}
        if self._logit(best) < self.no_move:
            return frozenset()
        if best & QUESTIONS:
            best.discard("closes")
        return frozenset(x for x in best if x not in FINAL_MOVES or self.chance(x) >= FINAL_FROM)

    @property
    def is_unsure(self) -> bool:
        return math.exp(self._logit(set(self.found))) / self._total < DOUBT_BELOW

    def chance(self, id_: str) -> float:
        return _sigmoid(self.behaviours[id_]) * self._all_sets / self._total

    def _logit(self, ids: set[str]) -> float:
        return math.fsum(self.behaviours[id_] for id_ in ids) if ids else self.no_move

    @property
    def _all_sets(self) -> float:
        return math.prod(1 + math.exp(logit) for logit in self.behaviours.values())

    @property
    def _total(self) -> float:
        return self._all_sets - 1 + math.exp(self.no_move)


def boundary_found(logits: Mapping[str, float]) -> str | None:
    best = max(logits, key=logits.__getitem__, default=None)
    return best if best and _sigmoid(logits[best]) >= BOUNDARY_FROM else None


def _sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2
