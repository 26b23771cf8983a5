"""Finds what a designer defined, by how near a message is to the designer's own examples."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from engine.ai.door import Label
from engine.ai.embedded.encoder import Encoder, Floats
from engine.ai.embedded.wording import tidy

# Low, because a missed topic withholds a fact that was earned, and a stray one seldom matters.
TOPIC_FROM = 0.3
SECOND_TOPIC_WITHIN = 0.06
# The cosine at which a designer's behaviour is as likely as not, and how fast that changes.
BEHAVIOUR_FROM, BEHAVIOUR_SLOPE = 0.62, 40
CACHED_TEXTS = 8192


class Matcher:
    def __init__(self, encoder: Encoder) -> None:
        self._meaning = lru_cache(CACHED_TEXTS)(lambda text: encoder.encode(tidy(text)).meaning)

    def nearness(self, texts: Iterable[str], meanings: Sequence[Floats]) -> float:
        """The best cosine between any of these texts and any part of a message."""
        known = np.stack([self._meaning(text) for text in texts])
        return float((known @ np.stack(meanings).T).max())

    def logit(self, behaviour: Label, meanings: Sequence[Floats]) -> float:
        near = self.nearness(behaviour.examples or (behaviour.description,), meanings)
        return (near - BEHAVIOUR_FROM) * BEHAVIOUR_SLOPE

    def topics(self, topics: Sequence[Label], meanings: Sequence[Floats]) -> tuple[str, ...]:
        near = {t.id: self.nearness((t.description, *t.examples), meanings) for t in topics}
        best = sorted(near, key=near.__getitem__, reverse=True)[:2]
        return tuple(
            id_ for id_ in best if near[id_] >= max(TOPIC_FROM, near[best[0]] - SECOND_TOPIC_WITHIN)
        )
