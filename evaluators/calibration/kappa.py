"""Cohen's kappa, with linear weights so that a near miss on a scale counts for something."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

_DRAWS = 4000
# Resampling the pairs alone would call ten agreements out of ten a certainty.
_PRIOR_PAIRS = 2


@dataclass(frozen=True)
class Kappa:
    value: float
    low: float
    high: float
    """With `low`, a 95% interval."""


def kappa(pairs: Iterable[tuple[int, int]], steps: int) -> Kappa | None:
    """Each pair is two places on a scale. None if only one place was ever used, or none."""
    counts = np.zeros((steps, steps))
    for first, second in pairs:
        counts[first, second] += 1
    if np.count_nonzero(counts.sum(0) + counts.sum(1)) < 2:
        return None
    value = float(_of_shares(counts / counts.sum()))
    draws = np.random.default_rng(0).dirichlet(counts.ravel() + _PRIOR_PAIRS / steps**2, _DRAWS)
    low, high = np.quantile(_of_shares(draws.reshape(-1, steps, steps)), [0.025, 0.975])
    return Kappa(value, min(float(low), value), max(float(high), value))


def _of_shares(shares: NDArray[np.float64]) -> NDArray[np.float64]:
    places = np.arange(shares.shape[-1])
    apart = np.abs(places[:, None] - places)
    by_chance = shares.sum(-1)[..., :, None] * shares.sum(-2)[..., None, :]
    return np.asarray(1 - (shares * apart).sum((-1, -2)) / (by_chance * apart).sum((-1, -2)))
