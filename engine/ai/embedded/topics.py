"""Finds a message's topics by its subject and by its aim.

"How does the desk hear that you are done?" shares no subject with "Talk me through it", but both
are after detail. A topic's aim is that of its examples, so a designer has nothing more to write.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from engine.ai.door import Label
from engine.ai.embedded import wording
from engine.ai.embedded.encoder import Floats
from engine.ai.embedded.heads import Heads
from engine.ai.embedded.matching import CACHED_TEXTS, Matcher

# What a wholly shared aim adds to a cosine.
AIM_WEIGHT = 0.3
# Low, because a missed topic withholds a fact that was earned, and a stray one seldom matters.
TOPIC_FROM = 0.4
SECOND_TOPIC_WITHIN = 0.06


class TopicFinder:
    def __init__(self, matcher: Matcher, heads: Heads) -> None:
        self._matcher, self._heads = matcher, heads
        self._aim_of = lru_cache(CACHED_TEXTS)(lambda text: self._aim(text, matcher.meaning(text)))

    def find(self, topics: Sequence[Label], passages: Mapping[str, Floats]) -> tuple[str, ...]:
        """Up to two, given the meaning of each passage that may hold the question."""
        aimed = [(meaning, self._aim(text, meaning)) for text, meaning in passages.items()]
        fit = {topic.id: max(self._fit(topic, *each) for each in aimed) for topic in topics}
        best = sorted(fit, key=fit.__getitem__, reverse=True)[:2]
        return tuple(
            id_ for id_ in best if fit[id_] >= max(TOPIC_FROM, fit[best[0]] - SECOND_TOPIC_WITHIN)
        )

    def _fit(self, topic: Label, meaning: Floats, aim: Floats) -> float:
        aims = [self._aim_of(text) for text in topic.examples or (topic.description,)]
        near = self._matcher.nearness((topic.description, *topic.examples), [meaning])
        return near + AIM_WEIGHT * float(np.mean(aims, axis=0) @ aim)

    def _aim(self, text: str, meaning: Floats) -> Floats:
        return self._heads.aim(wording.phrases(text), meaning)
