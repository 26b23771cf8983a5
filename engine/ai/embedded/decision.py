"""From a probability for each label to what the reader reports."""

import math
from collections.abc import Mapping

# Either can end the attempt, which a learner cannot take back.
FINAL_MOVES = frozenset({"confirms", "closes"})
FINAL_FROM = 0.75
BOUNDARY_FROM = 0.85
DOUBT_BELOW = 0.35


def behaviours_found(chances: Mapping[str, float]) -> tuple[str, ...]:
    return tuple(
        id_ for id_, p in chances.items() if p >= (FINAL_FROM if id_ in FINAL_MOVES else 0.5)
    )


def boundary_found(chances: Mapping[str, float]) -> str | None:
    return next((id_ for id_ in likeliest(chances) if chances[id_] >= BOUNDARY_FROM), None)


def is_unsure(chances: Mapping[str, float]) -> bool:
    """Whether it is unlikely that every behaviour was called correctly."""
    found = behaviours_found(chances)
    return math.prod(p if id_ in found else 1 - p for id_, p in chances.items()) < DOUBT_BELOW


def moves_to_offer(chances: Mapping[str, float]) -> tuple[str, ...]:
    ranked = likeliest(chances)
    return (*ranked[:2], *(id_ for id_ in ranked[2:4] if chances[id_] >= 0.05))


def likeliest(chances: Mapping[str, float]) -> list[str]:
    return sorted(chances, key=chances.__getitem__, reverse=True)
