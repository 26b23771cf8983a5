"""Reads a learner's message on this server, with no key."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from engine.ai.door import Doubt, Errand, Reading, ReadRequest, Usage
from engine.ai.embedded import decision, wording
from engine.ai.embedded.encoder import Encoder, Floats
from engine.ai.embedded.heads import Heads
from engine.ai.embedded.matching import Matcher

QUOTED_WHOLE_UP_TO = 200
# The cosine at which a designer's behaviour is as likely as not, and how fast that changes.
EXAMPLE_FROM, EXAMPLE_SLOPE = 0.55, 40
# With no likely move to offer, these are the ones that carry a conversation forward.
USUAL_MOVES = ("open", "acknowledge", "names_concern", "ask_options")


@dataclass(frozen=True)
class _Passage:
    """A message or one of its sentences, as the heads saw it."""

    start: int
    end: int
    meaning: Floats
    logits: dict[str, float]


class EmbeddedReader:
    """Safe to share between threads."""

    can_grade = False

    def __init__(self, folder: Path, heads: Heads | None = None) -> None:
        self._encoder = Encoder(folder)
        self._heads = heads or Heads.load()
        self._matcher = Matcher(self._encoder)

    def read(self, request: ReadRequest, errand: Errand) -> Reading | Doubt:
        errand.usage.append(Usage(role="reader", model="embedded", version=self._heads.version))
        message = request.message
        if not self._is_english(message):
            ids = [behaviour.id for behaviour in request.behaviours]
            return Doubt(moves=tuple(sorted(ids, key=lambda id_: id_ not in USUAL_MOVES)[:4]))

        whole = self._passage(message, 0, len(message))
        spans = [sentence.span() for sentence in wording.sentences(message)]
        parts = [self._passage(message, *span) for span in spans] if len(spans) > 1 else []
        boundaries = {b.id: _chance(whole.logits.get(b.id, -math.inf)) for b in request.boundaries}
        if boundary := decision.boundary_found(boundaries):
            return Reading(boundary=boundary, evidence=message.strip())

        chances = self._chances(request, whole, parts)
        topics = self._matcher.topics(request.topics, [p.meaning for p in (whole, *parts)])
        if decision.is_unsure(chances):
            return Doubt(moves=decision.moves_to_offer(chances), topics=topics)
        found = decision.behaviours_found(chances)
        evidence = self._evidence(request, found, parts) if found else ""
        return Reading(behaviours=found, topics=topics, evidence=evidence)

    def _is_english(self, message: str) -> bool:
        # MiniLM's vocabulary holds the short words of many languages, so it vouches for long ones.
        known = [
            word in self._heads.rows or (len(word) > 4 and self._encoder.has_word(word))
            for word in wording.words(message)
        ]
        return bool(known) and sum(known) >= len(known) / 2

    def _passage(self, message: str, start: int, end: int) -> _Passage:
        text = message[start:end]
        encoding = self._encoder.encode(wording.tidy(text))
        logits = self._heads.logits(wording.phrases(text), encoding)
        return _Passage(start, end, encoding.meaning, logits)

    def _chances(
        self, request: ReadRequest, whole: _Passage, parts: Sequence[_Passage] = ()
    ) -> dict[str, float]:
        chances = {}
        for behaviour in request.behaviours:
            if behaviour.id == "confirms" and request.proposal is None:
                continue
            if behaviour.id in whole.logits and not behaviour.examples:
                logit = whole.logits[behaviour.id]
            else:
                texts = behaviour.examples or (behaviour.description,)
                near = self._matcher.nearness(texts, [p.meaning for p in (whole, *parts)])
                logit = (near - EXAMPLE_FROM) * EXAMPLE_SLOPE
            chances[behaviour.id] = _chance(logit)
        return chances

    def _evidence(
        self, request: ReadRequest, found: Sequence[str], parts: Sequence[_Passage]
    ) -> str:
        """The shortest run of sentences that holds the best one for each behaviour."""
        if len(request.message) <= QUOTED_WHOLE_UP_TO or not parts:
            return request.message.strip()
        scored = [(part, self._chances(request, part)) for part in parts]
        best = [max(scored, key=lambda pair: pair[1][id_])[0] for id_ in found]
        return request.message[min(p.start for p in best) : max(p.end for p in best)].strip()


def _chance(logit: float) -> float:
    return (1 + math.tanh(logit / 2)) / 2
