"""Fits the layer of token detectors, which scikit-learn has no estimator for."""

import math
from collections.abc import Sequence

import numpy as np

from engine.ai.embedded.encoder import Floats

WIDTH, EPOCHS, BATCH = 384, 7, 32
RATE, DECAY, DROPOUT = 0.003, 0.6, 0.25


def fit_detectors(texts: Sequence[Floats], targets: Floats) -> list[Floats]:
    """The detectors, their bias, their weights for each label, and each label's bias."""
    random = np.random.default_rng(0)
    size, labels = texts[0].shape[1], targets.shape[1]
    weights = [
        random.normal(0, 0.05, (size, WIDTH)).astype(np.float32),
        np.zeros(WIDTH, np.float32),
        random.normal(0, 0.05, (WIDTH, labels)).astype(np.float32),
        np.full(labels, -2.5, np.float32),
    ]
    means, squares = ([np.zeros_like(w) for w in weights] for _ in range(2))
    batches = [
        batch
        for _ in range(EPOCHS)
        for batch in np.array_split(random.permutation(len(texts)), len(texts) // BATCH)
    ]
    for step, batch in enumerate(batches, start=1):
        gradients = _gradients(weights, [texts[i] for i in batch], targets[batch], random)
        rate = RATE * (1 - step / len(batches))
        # AdamW.
        for weight, mean, square, gradient in zip(weights, means, squares, gradients, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient**2 - square)
            spread = np.sqrt(square / (1 - 0.99**step)) + 1e-8
            weight -= rate * (mean / (1 - 0.9**step) / spread + DECAY * weight)
    return weights


def _gradients(
    weights: Sequence[Floats], texts: Sequence[Floats], targets: Floats, random: np.random.Generator
) -> list[Floats]:
    detectors, detector_bias, label_weights, bias = weights
    tokens = np.concatenate(texts)
    tokens *= _dropout(tokens.shape, random)
    responses = tokens @ detectors
    ends = np.cumsum([len(text) for text in texts])
    spans = zip([0, *ends[:-1]], ends, strict=True)
    strongest = np.stack([start + responses[start:end].argmax(axis=0) for start, end in spans])
    peaks = np.take_along_axis(responses, strongest, axis=0) + detector_bias
    gate = (peaks > 0) * _dropout(peaks.shape, random)
    detected = peaks * gate

    chances = (1 + np.tanh((detected @ label_weights + bias) / 2)) / 2
    errors = (chances - targets) / np.float32(len(texts))
    peak_errors = errors @ label_weights.T * gate
    token_errors = np.zeros_like(responses)
    np.put_along_axis(token_errors, strongest, peak_errors, axis=0)
    return [tokens.T @ token_errors, peak_errors.sum(0), detected.T @ errors, errors.sum(0)]


def _dropout(shape: tuple[int, ...], random: np.random.Generator) -> Floats:
    draws = np.frombuffer(random.bytes(math.prod(shape)), np.uint8).reshape(shape)
    return (draws >= 256 * DROPOUT) * np.float32(1 / (1 - DROPOUT))
