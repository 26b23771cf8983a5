"""What can be wrong with a simulation that is valid, found without a model."""

import re
from collections.abc import Iterator

from engine import guardrails
from engine.play import Finding
from engine.simulation import guidance
from engine.simulation.schema import Simulation

_FETCHES = re.compile(
    r"""(?:\bsrc\s*=|<link\b[^>]{0,200}\bhref\s*=|\burl\(|\bfetch\(|@import)\s*["']?(?:https?:)?//""",
    re.IGNORECASE,
)
_ESCAPES = re.compile(r"RTCPeerConnection|srcdoc|\biframe\b", re.IGNORECASE)


def check(case: Simulation) -> list[Finding]:
    return [
        Finding.of("Every character has guidance in every stage", _unguided(case)),
        Finding.of("Every sample question can be sent", _unsendable(case)),
        Finding.of("No widget needs the network", _fetching(case)),
    ]


def _unguided(case: Simulation) -> Iterator[str]:
    for actor in case.cast:
        for number in range(1, len(case.stages) + 1):
            if not guidance.for_stage(actor.profile, number):
                yield f"{actor.id} has none in stage {number}"


def _unsendable(case: Simulation) -> Iterator[str]:
    for question in (question for actor in case.cast for question in actor.sample_questions):
        if boundary := guardrails.crossed(question, case.watched):
            yield f"“{question}” would be set aside as {boundary}"


def _fetching(case: Simulation) -> Iterator[str]:
    for action in case.actions:
        if _FETCHES.search(action.widget or ""):
            yield f"{action.id} loads something from another site, which its sandbox forbids"
        if _ESCAPES.search(action.widget or ""):
            yield f"{action.id} makes a frame or a peer connection, which could reach the network"
