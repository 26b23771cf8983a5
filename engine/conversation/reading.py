"""Having a model label one message."""

from dataclasses import replace

from engine import guardrails
from engine.ai.door import (
    Doubt,
    Errand,
    ModelFailure,
    ModelRefused,
    Reader,
    Reading,
    ReadRequest,
)
from engine.conversation import rules
from engine.conversation.state import State
from engine.quotes import Source


def read(state: State, message: str, reader: Reader, errand: Errand) -> Reading | Doubt:
    case = state.case
    proposal = rules.settled(case, state.moment).proposal
    request = ReadRequest(
        message=message,
        history=state.dialogue,
        setting=case.setting,
        behaviours=list(case.repertoire.values()),
        topics=case.topics,
        boundaries=guardrails.labels(case.watched),
        proposal=case.fact[proposal].text if proposal else None,
    )
    try:
        reading = reader.read(request, errand)
    except ModelRefused:
        # Harmless text can be refused every time, and the learner must still have a way on.
        return Doubt(moves=tuple(case.repertoire), refused=True)
    if isinstance(reading, Reading) and _lacks_its_quote(reading, message):
        return _read_again(reader, request, reading, errand)
    return reading


def _lacks_its_quote(reading: Reading, message: str) -> bool:
    labelled = not reading.boundary and bool(reading.behaviours)
    return labelled and not Source(message).find(reading.evidence)


def _read_again(reader: Reader, request: ReadRequest, first: Reading, errand: Errand) -> Reading:
    """The one retry. If it fails too the labels stand, and what rests on them needs review."""
    try:
        second = reader.read(replace(request, misquote=first.evidence), errand)
    except ModelFailure:
        return first
    return second if isinstance(second, Reading) else first
