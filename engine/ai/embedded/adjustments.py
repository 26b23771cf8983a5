"""Corrections for what the heads miss: the conversation so far, and negation."""

import re

from engine.ai.door import ReadRequest
from engine.ai.embedded import wording

# These differ from an open question by a few words, and the heads find too few of them unaided.
HEAD_START = {"leading": 0.4, "self_answer": 0.4}
_ENDS_ON_A_NAME = re.compile(r", [A-Z][a-z]+\?$")
_STRING_OF_QUESTION_WORDS = re.compile(r"(?i)(\b(what|how|why|when|where|who)\W+){3}")
_GRAMMAR = re.compile(
    r"(?i)\b(wh\w+|wat\w?|how\w?|a|an|the|i|me|us|you\w*|u|ur|it|that|this|is|are|of|to|about|with)\b"
)
_WORDS_OF_A_LIST = 6
ECHO_FROM, ECHO_WEIGHT = 0.4, 6
_COMMON = frozenset({
    "about", "because", "been", "could", "does", "don't", "from", "have", "it's", "just", "like",
    "that", "that's", "them", "then", "there", "they", "think", "this", "those", "were", "what",
    "when", "will", "with", "would", "you're", "you've", "your",
})  # fmt: skip


def adjustments(request: ReadRequest) -> dict[str, float]:
    """What to add to the log-odds of some behaviours."""
    changes = dict(HEAD_START)
    if _ENDS_ON_A_NAME.search(request.message):
        # The heads see no capitals, so "why, Owen?" looks to them like "why, traffic?".
        changes["self_answer"] = -4.0
    if _is_a_list_of_words(request.message):
        changes["open"] = -20.0
    if not any(line.speaker == "learner" for line in request.history):
        # As a first line, "thanks for your time" is a greeting.
        changes["closes"] = -2.5
    elif (echo := _echo(request)) >= ECHO_FROM:
        # The same words are a reflection if the character said them first, and otherwise a claim.
        shift = ECHO_WEIGHT * echo**2
        changes |= {"acknowledge": shift, "interpretation": -shift, "names_concern": -shift}
    if wording.holds_back(request.message):
        # MiniLM puts "a good plan" and "not a good plan" side by side.
        changes["confirms"] = -5.0
    return changes


def _is_a_list_of_words(message: str) -> bool:
    """Keywords look like an open question to the heads, and ask nothing."""
    has_no_grammar = len(message.split()) >= _WORDS_OF_A_LIST and not _GRAMMAR.search(message)
    return has_no_grammar or bool(_STRING_OF_QUESTION_WORDS.search(message))


def _echo(request: ReadRequest) -> float:
    """The share of what the message states that comes from the character's last line."""
    last = next((line.text for line in reversed(request.history) if line.speaker == "actor"), "")
    heard = _stems(last)
    sentences = (request.message[start:end] for start, end in wording.sentences(request.message))
    said = _stems(" ".join(sentence for sentence in sentences if not wording.asks(sentence)))
    return len(said & heard) / len(said) if len(said & heard) > 1 else 0


def _stems(text: str) -> set[str]:
    return {word[:4] for word in wording.words(text) if len(word) > 3 and word not in _COMMON}
