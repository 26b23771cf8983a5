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
        return self._first_unmet(moment) is None

    def unmet(self, moment: Moment) -> list[str]:
        """The names of all its parts that are not so."""
        if (name := self._first_unmet(moment)) is None:
            return []
        rest = self.model_copy(update={name: When.model_fields[name].default})
        return [name, *rest.unmet(moment)]

    def _first_unmet(self, moment: Moment) -> str | None:
        if self.does and moment.behaviours.isdisjoint(self.does):
            return "does"
        if not moment.behaviours.isdisjoint(self.without):
            return "without"
        if self.about and moment.topics.isdisjoint(self.about):
            return "about"
        if not moment.known.issuperset(self.after):
            return "after"
        if not moment.known.isdisjoint(self.unless):
            return "unless"
        if self.reveals and moment.revealed not in self.reveals:
            return "reveals"
        if moment.open_questions < self.open_questions:
            return "open_questions"
        if self.concern_named not in (None, moment.concern_named):
            return "concern_named"
        if self.proposal_pending not in (None, moment.proposal is not None):
            return "proposal_pending"
        if moment.guard < self.min_guard:
            return "min_guard"
        if moment.guard > self.max_guard:
            return "max_guard"
        return None
