"""From the log-odds of each label to what the reader reports."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

# Either can end the attempt, which a learner cannot take back.
FINAL_MOVES = frozenset({"confirms", "closes"})
FINAL_FROM = 0.8
# Someone who asks one of these is waiting for the answer, however politely they sign off.
QUESTIONS = frozenset({"open", "closed", "leading", "ask_options", "way_forward"})
BOUNDARY_FROM = 0.8
DOUBT_BELOW = 0.3
# One move this sure is a reading, however unclear the rest of the message.
SURE_FROM = 0.9
# Two readings of the same words. A message can make both moves, but it takes more to show it.
RIVALS = (
    {"open", "leading"}, {"open", "closed"}, {"open", "ask_options"}, {"open", "way_forward"},
    {"closed", "ask_options"}, {"closed", "way_forward"}, {"closed", "check_in"},
    {"ask_options", "way_forward"}, {"acknowledge", "interpretation"},
    {"acknowledge", "names_concern"}, {"self_answer", "interpretation"}, {"self_answer", "closed"},
)  # fmt: skip
RIVALRY = 1.5
CONTENDERS = 6


@dataclass(frozen=True)
class Odds:
    """Each head judges alone, and all can say no to a message that plainly makes some move.

    So whole sets of behaviours compete, and the empty set has a head of its own.
    """

    behaviours: Mapping[str, float]
    no_move: float

    @property
    def ranked(self) -> list[str]:
        return sorted(self.behaviours, key=self.behaviours.__getitem__, reverse=True)

    @property
    def found(self) -> frozenset[str]:
        best = max(self._chances, key=self._chances.__getitem__)
        if best & QUESTIONS:
            best -= {"closes"}
        return frozenset(x for x in best if x not in FINAL_MOVES or self.chance(x) >= FINAL_FROM)

    @property
    def is_unsure(self) -> bool:
        """Also when all that it found is a final move that it is not sure enough to report."""
        if any(self.chance(id_) >= SURE_FROM for id_ in self.found):
            return False
        chances = self._chances
        return (max(chances.values()) if self.found else chances[frozenset()]) < DOUBT_BELOW

    def chance(self, id_: str) -> float:
        return math.fsum(chance for ids, chance in self._chances.items() if id_ in ids)

    @cached_property
    def _chances(self) -> dict[frozenset[str], float]:
        top = self.ranked[:CONTENDERS]
        sets = (frozenset(ids) for n in range(len(top) + 1) for ids in combinations(top, n))
        odds = {ids: math.exp(self._logit(ids)) for ids in sets}
        total = math.fsum(odds.values())
        return {ids: each / total for ids, each in odds.items()}

    def _logit(self, ids: frozenset[str]) -> float:
        if not ids:
            return self.no_move
        rivalries = sum(pair <= ids for pair in RIVALS)
        return math.fsum(self.behaviours[id_] for id_ in ids) - RIVALRY * rivalries


def boundary_found(logits: Mapping[str, float]) -> str | None:
    best = max(logits, key=logits.__getitem__, default=None)
    return best if best and _sigmoid(logits[best]) >= BOUNDARY_FROM else None


def _sigmoid(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2
