"""The occasions on which a character's line can be written without the learner's words."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from engine.conversation.conditions import SHUT_DOWN, When
from engine.conversation.schema import Conversation, Fact

Cue = Literal["", "concern", "repair"]
"""What else the message did that earned a fact: it broke the news, or made up for a misstep."""

PARTICULAR = frozenset({"closed", "check_in"})
"""Behaviours whose answer depends on the very words: what was asked, or which day."""


@dataclass(frozen=True)
class Occasion:
    place: str
    """Of the authored line. Its words will not do: two places may allow different facts."""
    authored: str
    when: When
    guard: int
    fact: Fact | None = None
    cue: Cue = ""

    @property
    def key(self) -> str:
        return f"{self.place} {self.guard} {self.cue}"

    @property
    def takes(self) -> int:
        """A learner can be stuck for many turns with a character who has shut down."""
        return 3 if self.guard == SHUT_DOWN else 1

    def known(self, case: Conversation) -> frozenset[str]:
        """What is certain to have been told once the line is said."""
        return case.implied_by(*self.when.after, *([self.fact.id] if self.fact else ()))


def telling(fact: Fact, guard: int, cue: Cue = "") -> Occasion:
    return Occasion(fact.id, fact.say, fact.when, guard, fact, cue)


def replying(case: Conversation, place: int, guard: int) -> list[Occasion]:
    """None for a reply that suits any message, since it would answer nothing that was said."""
    reply = case.replies[place]
    if guard < SHUT_DOWN and PARTICULAR.issuperset(reply.when.does):
        return []
    return [Occasion(f"{place}.{n}", line, reply.when, guard) for n, line in enumerate(reply.say)]


def _cues(fact: Fact) -> tuple[Cue, ...]:
    """Those that are common enough to pay for. The concern is named before anything is told."""
    if fact.role not in ("pattern", "cause"):
        return ("",)
    return ("", "repair") if fact.when.after else ("", "repair", "concern")


def foreseen(case: Conversation) -> Iterator[Occasion]:
    for fact in case.facts:
        for guard in range(fact.when.min_guard, min(fact.when.max_guard + 1, SHUT_DOWN)):
            yield from (telling(fact, guard, cue) for cue in _cues(fact))
    highest = SHUT_DOWN
    for place, reply in enumerate(case.replies):
        for guard in range(reply.when.min_guard, min(reply.when.max_guard, highest) + 1):
            yield from replying(case, place, guard)
        if reply.when == When(min_guard=SHUT_DOWN):
            highest = SHUT_DOWN - 1
