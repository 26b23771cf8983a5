"""Finds what a designer defined, by how near a message is to the designer's own examples."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from engine.ai.door import Label
from engine.ai.embedded.encoder import Encoder, Floats
from engine.ai.embedded.wording import tidy

# The cosine at which a designer's behaviour is as likely as not, and how fast that changes.
BEHAVIOUR_FROM, BEHAVIOUR_SLOPE = 0.62, 40
CACHED_TEXTS = 8192


class Matcher:
    def __init__(self, encoder: Encoder) -> None:
        self.meaning = lru_cache(CACHED_TEXTS)(lambda text: encoder.encode(tidy(text)).meaning)

    def nearness(self, texts: Iterable[str], meanings: Sequence[Floats]) -> float:
        """The best cosine between any of these texts and any part of a message."""
        known = np.stack([self.meaning(text) for text in texts])
        return float((known @ np.stack(meanings).T).max())

    def logit(self, behaviour: Label, meanings: Sequence[Floats]) -> float:
        near = self.nearness(behaviour.examples or (behaviour.description,), meanings)
        return (near - BEHAVIOUR_FROM) * BEHAVIOUR_SLOPE
