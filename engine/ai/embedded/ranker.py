"""How near a message is to each thing that a designer has given examples of."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from engine.ai.door import Errand, Label, Usage
from engine.ai.embedded import wording
from engine.ai.embedded.encoder import REVISION, Encoder
from engine.ai.embedded.matching import Matcher


class EmbeddedRanker:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @cached_property
    def _parts(self) -> tuple[Encoder, Matcher]:
        encoder = Encoder(self._folder)
        return encoder, Matcher(encoder)

    def rank(
        self, message: str, labels: Sequence[Label], errand: Errand
    ) -> list[tuple[str, float]]:
        errand.usage.append(Usage(role="reader", model="embedded", version=REVISION[:8]))
        encoder, matcher = self._parts
        texts = dict.fromkeys([message, *(message[a:b] for a, b in wording.sentences(message))])
        meanings = [encoder.encode(wording.tidy(text)).meaning for text in texts]
        near = {
            each.id: matcher.nearness((each.description, *each.examples), meanings)
            for each in labels
        }
        return sorted(near.items(), key=lambda pair: -pair[1])
