"""The one language in which a designer says when: for releases, replies, hints and criteria."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from engine.data import Data, Id

SHUT_DOWN = 3
Guard = Annotated[int, Field(ge=0, le=SHUT_DOWN)]

# Code derives these two from a reading, and rules name them like any behaviour.
VALID_OPEN = "valid_open"
AGREES = "agrees"


@dataclass(frozen=True)
class Moment:
    """One turn, and how the conversation stood at it."""

    guard: int
    behaviours: frozenset[str] = frozenset()
    topics: frozenset[str] = frozenset()
    known: frozenset[str] = frozenset()
    """Facts told before this turn."""
    revealed: str | None = None
    open_questions: int = 0
    """Valid open questions so far, this turn's included."""
    concern_named: bool = False
    proposal: str | None = None
    """The proposal that awaited an answer when the turn began."""


class When(Data):
    """Holds when all that it names is so. An empty one always holds."""

    does: tuple[Id, ...] = ()
    """At least one of these behaviours."""
    without: tuple[Id, ...] = ()
    """None of these behaviours."""
    about: tuple[Id, ...] = ()
    """At least one of these topics."""
    after: tuple[Id, ...] = ()
    """All of these facts have been told."""
    unless: tuple[Id, ...] = ()
    """None of these facts has been told."""
    reveals: tuple[Id, ...] = ()
    """The turn drew out one of these facts."""
    open_questions: Annotated[int, Field(ge=0)] = 0
    concern_named: bool | None = None
    proposal_pending: bool | None = None
    min_guard: Guard = 0
    max_guard: Guard = SHUT_DOWN

    def holds(self, moment: Moment) -> bool:
        return (
            (not self.does or not moment.behaviours.isdisjoint(self.does))
            and moment.behaviours.isdisjoint(self.without)
            and (not self.about or not moment.topics.isdisjoint(self.about))
            and moment.known.issuperset(self.after)
            and moment.known.isdisjoint(self.unless)
            and (not self.reveals or moment.revealed in self.reveals)
            and moment.open_questions >= self.open_questions
            and self.concern_named in (None, moment.concern_named)
            and self.proposal_pending in (None, moment.proposal is not None)
            and self.min_guard <= moment.guard <= self.max_guard
        )
