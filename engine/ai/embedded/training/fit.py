"""Fits the heads to labelled messages."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from engine.ai.embedded import wording
from engine.ai.embedded.encoder import Encoder, Floats
from engine.ai.embedded.heads import BOUNDARIES, NO_MOVE, Heads
from engine.ai.embedded.training.augment import augment
from engine.ai.embedded.training.corpus import AIMS, Message, read_messages
from engine.ai.embedded.training.detectors import fit_detectors

# A feature with a larger scale is held back less by the penalty on weights.
PHRASE_SCALE, CUE_SCALE, MEANING_SCALE = 0.6, 1.2, 3.0
DETECTOR_SHARE = 0.7


def fit(written: Sequence[Message], encoder: Encoder) -> Heads:
    messages = list(augment(written, Random(0)))
    truths = [m.labels if m.labels - BOUNDARIES else m.labels | {NO_MOVE} for m in messages]
    labels = sorted({label for truth in truths for label in truth})
    targets = np.array([[x in truth for x in labels] for truth in truths], dtype=np.float32)
    encodings = [encoder.encode(wording.tidy(message.text)) for message in messages]
    questions = list(read_messages(AIMS))
    phrases = _phrases_worth_keeping([*written, *questions])
    aims, aim_bias = _fit_aims(questions, phrases, encoder)
    meanings = np.stack([encoding.meaning for encoding in encodings])
    linear, linear_bias = _fit_linear(messages, phrases, meanings, targets)
    detectors, detector_bias, weights, bias = fit_detectors([e.form for e in encodings], targets)
    share = np.float32(DETECTOR_SHARE)
    return Heads(
        labels=np.array(labels),
        phrases=np.array(phrases),
        phrase_weights=linear[: len(phrases)] * (1 - share),
        meaning_weights=linear[len(phrases) :] * (1 - share),
        detectors=detectors,
        detector_bias=detector_bias,
        detector_weights=weights * share,
        bias=bias * share + linear_bias * (1 - share),
        aim_phrase_weights=aims[: len(phrases)],
        aim_meaning_weights=aims[len(phrases) :],
        aim_bias=aim_bias,
    )


def _fit_aims(
    questions: Sequence[Message], phrases: Sequence[str], encoder: Encoder
) -> tuple[Floats, Floats]:
    aims = sorted({aim for question in questions for aim in question.labels})
    targets = np.array([[aim in q.labels for aim in aims] for q in questions], dtype=np.float32)
    meanings = np.stack([encoder.encode(wording.tidy(q.text)).meaning for q in questions])
    return _fit_linear(questions, phrases, meanings, targets)


def _phrases_worth_keeping(written: Sequence[Message]) -> list[str]:
    """Every word, since they also tell the reader what is English, and each phrase that recurs."""
    counts = Counter(phrase for message in written for phrase in wording.phrases(message.text))
    return sorted(phrase for phrase, count in counts.items() if count > 1 or " " not in phrase)


def _fit_linear(
    messages: Sequence[Message], phrases: Sequence[str], meanings: Floats, targets: Floats
) -> tuple[Floats, Floats]:
    """A row of weights for each phrase and then each dimension of meaning; and the bias."""
    scales: dict[str | int, float] = {
        phrase: CUE_SCALE if phrase.startswith("#") else PHRASE_SCALE for phrase in phrases
    }
    scales |= dict.fromkeys(range(meanings.shape[1]), MEANING_SCALE)
    scale = np.array(list(scales.values()))
    rows = (
        dict.fromkeys(wording.phrases(message.text), 1.0) | dict(enumerate(meaning.tolist()))
        for message, meaning in zip(messages, meanings, strict=True)
    )
    features = DictVectorizer(sort=False).fit([scales]).transform(rows).multiply(scale).tocsr()
    fits = [LogisticRegression(C=2, max_iter=300).fit(features, target) for target in targets.T]
    weights = np.stack([head.coef_[0] * scale for head in fits], axis=1).astype(np.float32)
    return weights, np.array([head.intercept_[0] for head in fits], dtype=np.float32)
