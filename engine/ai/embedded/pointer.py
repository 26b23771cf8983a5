"""Points to the likeliest sentence for each criterion. It rates nothing: a person does."""

from functools import cached_property, lru_cache
from pathlib import Path

from engine.ai.door import Errand, Usage
from engine.ai.embedded.encoder import REVISION, Encoder
from engine.ai.judging import Citation, Judged, Judgement, JudgeRequest
from engine.quotes import sentences

# Shorter sentences are joined to the next once there are more than this, which bounds the work.
MOST_PASSAGES = 400


class EmbeddedPointer:
    can_grade = False

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._authored = lru_cache(4096)(lambda text: self._encoder.encode(text).meaning)

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._folder)

    def judge(self, request: JudgeRequest, errand: Errand) -> Judged:
        errand.usage.append(Usage(role="judge", model="embedded", version=REVISION[:8]))
        turns = [turn for turn in request.turns if turn.speaker == "learner"]
        shortest = sum(len(turn.text) for turn in turns) // MOST_PASSAGES
        passages = [
            (turn, passage, self._encoder.encode(passage).meaning)
            for turn in turns
            for passage in _passages(turn.text, shortest)
        ]
        judgements = []
        for ask in request.criteria:
            wanted = [self._authored(text) for text in (ask.description, *ask.examples)]
            nearness = {
                Citation(turn_id=turn.id, quote=passage): max(meaning @ each for each in wanted)
                for turn, passage, meaning in passages
                if ask.covers(turn)
            }
            nearest = sorted(nearness, key=nearness.__getitem__, reverse=True)[:1]
            judgements.append(
                Judgement(criterion_id=ask.id, status="uncertain", evidence=tuple(nearest))
            )
        return Judged(judgements=tuple(judgements))


def _passages(text: str, shortest: int) -> list[str]:
    passages = [""]
    for sentence in sentences(text):
        if len(passages[-1]) > shortest:
            passages.append("")
        passages[-1] += sentence
    return [passage.strip() for passage in passages if any(map(str.isalnum, passage))]
