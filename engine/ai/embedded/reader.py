"""Reads a learner's message on this server, with no key."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from engine.ai.door import Doubt, Errand, Reading, ReadRequest, Usage
from engine.ai.embedded import wording
from engine.ai.embedded.adjustments import adjustments
from engine.ai.embedded.decision import QUESTIONS, Odds, boundary_found
from engine.ai.embedded.encoder import Encoder, Floats
from engine.ai.embedded.heads import BOUNDARIES, NO_MOVE, Heads
from engine.ai.embedded.matching import Matcher
from engine.ai.embedded.topics import TopicFinder

QUOTED_WHOLE_UP_TO = 200
OFFERED_FROM = 0.05
# With no likely move to offer, these are the ones that carry a conversation forward.
USUAL_MOVES = ("open", "acknowledge", "names_concern", "ask_options")


@dataclass(frozen=True)
class _Passage:
    """A message or one of its sentences, as the heads saw it."""

    start: int
    end: int
    meaning: Floats
    logits: dict[str, float]


def _asking(whole: _Passage, parts: Sequence[_Passage]) -> Sequence[_Passage]:
    """The sentences that ask, so that a greeting or a reflection does not set the topic."""
    asking = [part for part in parts if any(part.logits[id_] > 0 for id_ in QUESTIONS)]
    return [whole, *(asking or parts)]


class EmbeddedReader:
    """Safe to share between threads."""

    can_grade = False

    def __init__(self, folder: Path, heads: Heads | None = None) -> None:
        self._encoder = Encoder(folder)
        self._heads = heads or Heads.load()
        self._matcher = Matcher(self._encoder)
        self._topics = TopicFinder(self._matcher, self._heads)
        self._cores = ThreadPoolExecutor(os.cpu_count(), thread_name_prefix="sentences")

    def read(self, request: ReadRequest, errand: Errand) -> Reading | Doubt:
        errand.usage.append(Usage(role="reader", model="embedded", version=self._heads.version))
        message = request.message
        wanted = [b.id for b in request.behaviours if b.id != "confirms" or request.proposal]
        if not self._is_english(message):
            return Doubt(moves=tuple(sorted(wanted, key=lambda id_: id_ not in USUAL_MOVES)[:4]))

        spans = spans if len(spans := wording.sentences(message)) > 1 else []
        beside = self._cores.map(lambda span: self._passage(message, *span), spans)
        whole, parts = self._passage(message, 0, len(message)), list(beside)
        watched = (b.id for b in request.boundaries if b.id in BOUNDARIES)
        if boundary := boundary_found({id_: whole.logits[id_] for id_ in watched}):
            return Reading(boundary=boundary, evidence=message.strip())

        odds = self._odds(request, whole, parts)
        topics = self._topics.find(
            request.topics, {message[p.start : p.end]: p.meaning for p in _asking(whole, parts)}
        )
        if odds.is_unsure and (ranked := [id_ for id_ in odds.ranked if id_ in wanted]):
            also = (id_ for id_ in ranked[2:4] if odds.chance(id_) >= OFFERED_FROM)
            return Doubt(moves=(*ranked[:2], *also), topics=topics)
        found = tuple(filter(odds.found.__contains__, wanted))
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

    def _odds(self, request: ReadRequest, whole: _Passage, parts: Sequence[_Passage] = ()) -> Odds:
        # Heads that were not asked for still compete, or their messages would go to the next best.
        logits = {id_: logit for id_, logit in whole.logits.items() if id_ not in BOUNDARIES}
        # What comes before a plain question can drown it, so the question is also heard alone.
        alone = max((part.logits["open"] for part in parts), default=logits["open"])
        logits["open"] = max(logits["open"], (logits["open"] + alone) / 2)
        for id_, adjustment in adjustments(request).items():
            logits[id_] += adjustment
        meanings = [passage.meaning for passage in (whole, *parts)]
        for behaviour in request.behaviours:
            if behaviour.examples or behaviour.id not in logits:
                logits[behaviour.id] = self._matcher.logit(behaviour, meanings)
        no_move = logits.pop(NO_MOVE)
        return Odds(logits, no_move)

    def _evidence(
        self, request: ReadRequest, found: Sequence[str], parts: Sequence[_Passage]
    ) -> str:
        """The shortest run of sentences that holds the best one for each behaviour."""
        if len(request.message) <= QUOTED_WHOLE_UP_TO or not parts:
            return request.message.strip()
        scored = [(part, self._odds(request, part).behaviours) for part in parts]
        best = [max(scored, key=lambda pair: pair[1][id_])[0] for id_ in found]
        return request.message[min(p.start for p in best) : max(p.end for p in best)].strip()
