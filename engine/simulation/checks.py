"""What can be wrong with a simulation that is valid, found without a model."""

import re
from collections.abc import Iterator

from engine import text_checks
from engine.errors import N_
from engine.faults import Fault
from engine.play import Finding
from engine.simulation import guidance
from engine.simulation.schema import Simulation

_FETCHES = re.compile(
    r"""(?:\bsrc\s*=|<link\b[^>]{0,200}\bhref\s*=|\burl\(|\bfetch\(|@import)\s*["']?(?:https?:)?//""",
    re.IGNORECASE,
)
_ESCAPES = re.compile(r"RTCPeerConnection|srcdoc|\biframe\b", re.IGNORECASE)


def check(case: Simulation) -> list[Finding]:
    questions = case.model_dump(include={"cast": {"__all__": {"sample_questions"}}})
    unsendable = text_checks.unsendable(text_checks.shown(questions), case.watched)
    return [
        Finding.of(N_("Every character has guidance in every stage"), _unguided(case)),
        Finding.of(N_("Every sample question can be sent"), unsendable),
        Finding.of(N_("No widget needs the network"), _fetching(case)),
    ]


def _unguided(case: Simulation) -> Iterator[Fault]:
    message = N_(
        "%(name)s has no guidance in stage %(stage)s. Add some to the profile, under [all] or "
        "under that stage’s heading."
    )
    for n, actor in enumerate(case.cast):
        for number in range(1, len(case.stages) + 1):
            if not guidance.for_stage(actor.profile, number):
                yield Fault(("cast", n, "profile"), message, {"name": actor.name, "stage": number})


def _fetching(case: Simulation) -> Iterator[Fault]:
    messages = {
        _FETCHES: N_(
            "The widget of “%(action)s” loads something from another site, which will be blocked. "
            "Put all that it needs inside it."
        ),
        _ESCAPES: N_(
            "The widget of “%(action)s” makes a frame or a peer connection, which could reach the "
            "network. Take that out."
        ),
    }
    for n, action in enumerate(case.actions):
        for pattern, message in messages.items():
            if pattern.search(action.widget or ""):
                yield Fault(("actions", n, "widget"), message, {"action": action.title})
