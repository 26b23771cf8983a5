"""The trained heads, which turn a message into a probability for each label."""

import hashlib
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from engine.ai.embedded.encoder import Encoding, Floats

HEADS = Path(__file__).with_name("heads.npz")
# The label of a message with no behaviour in it, such as small talk.
NO_MOVE = "no move"
BOUNDARIES = frozenset({"off_topic", "personal_advice"})


@dataclass(frozen=True)
class Heads:
    """A linear head over phrases and meaning, plus a layer of detectors over tokens.

    A detector reports its strongest token, so a move is found wherever it sits in a run-on.
    """

    labels: NDArray[np.str_]
    phrases: NDArray[np.str_]
    phrase_weights: Floats
    meaning_weights: Floats
    detectors: Floats
    detector_bias: Floats
    detector_weights: Floats
    bias: Floats
    aim_phrase_weights: Floats
    aim_meaning_weights: Floats
    aim_bias: Floats

    @classmethod
    def load(cls) -> Self:
        with np.load(HEADS, allow_pickle=False) as stored:
            return cls(**{name: _as(np.float32, stored[name]) for name in stored})

    def save(self) -> None:
        arrays = {field.name: _as(np.float16, getattr(self, field.name)) for field in fields(self)}
        np.savez_compressed(HEADS, allow_pickle=False, **arrays)

    @cached_property
    def version(self) -> str:
        arrays = (getattr(self, field.name).tobytes() for field in fields(self))
        return hashlib.sha256(b"".join(arrays)).hexdigest()[:12]

    @cached_property
    def rows(self) -> dict[str, int]:
        return {phrase: row for row, phrase in enumerate(self.phrases.tolist())}

    def logits(self, phrases: set[str], encoding: Encoding) -> dict[str, float]:
        detected = np.maximum((encoding.form @ self.detectors).max(0) + self.detector_bias, 0)
        logits = (
            self.phrase_weights[self._rows_of(phrases)].sum(axis=0)
            + encoding.meaning @ self.meaning_weights
            + detected @ self.detector_weights
            + self.bias
        )
        return dict(zip(self.labels.tolist(), logits.tolist(), strict=True))

    def aim(self, phrases: set[str], meaning: Floats) -> Floats:
        """What a question is after, such as detail, feelings or small talk, as shares of one."""
        by_phrase = self.aim_phrase_weights[self._rows_of(phrases)].sum(axis=0)
        odds: Floats = np.exp(by_phrase + meaning @ self.aim_meaning_weights + self.aim_bias)
        return odds / np.float32(odds.sum())

    def _rows_of(self, phrases: set[str]) -> list[int]:
        return sorted(self.rows[phrase] for phrase in phrases if phrase in self.rows)


def _as(precision: type[np.floating], array: NDArray[Any]) -> NDArray[Any]:
    return array.astype(precision) if array.dtype.kind == "f" else array
