"""Why a conversation went as it did. It names hidden facts, so it is for designers alone."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from engine import guardrails
from engine.asides import SetAside
from engine.errors import N_
from engine.faults import At
from engine.play import Event

AWAITS = N_("These facts must be told first: %(names)s.")


class Note:
    """A sentence to translate. A value that is a list holds names."""

    def __init__(self, message: str, **values: str | int | list[str]) -> None:
        self.message, self.values = message, values


@dataclass(frozen=True)
class Outcome:
    """What became of one fact, move or goal on one turn."""

    name: str
    at: At
    """Its path in the content's file."""
    happened: bool
    reasons: list[Note]
    text: str = ""


@dataclass(frozen=True)
class Step:
    """One entry of the log."""

    title: Note
    said: str = ""
    notes: list[Note] = field(default_factory=list)
    outcomes: list[Outcome] = field(default_factory=list)


class Inspector(Protocol):
    """A format's `inspect` module."""

    def steps(self, scenario: Any, log: Sequence[Event], /) -> Iterator[Step]:
        """A longer log only adds to them."""

    def examples(self, scenario: Any, log: Sequence[Event], /) -> Iterable[str]:
        """What a learner might say next, likeliest to help first."""


def turn(number: int) -> Note:
    return Note(N_("Turn %(number)d"), number=number)


def set_aside(entry: SetAside) -> Step:
    why = Note(N_("It crossed a boundary: %(name)s."), name=[guardrails.NAMES[entry.boundary]])
    return Step(Note(N_("A message was set aside")), notes=[why])


def unread(text: str) -> Step:
    why = Note(N_("The AI could not tell what it meant, so it cost no turn."))
    return Step(Note(N_("A message was not read")), text, [why])


def fell_back(fallback: str | None) -> list[Note]:
    message = N_("The AI's wording was not used (%(why)s), so the reply is as you wrote it.")
    return [Note(message, why=fallback.replace("_", " "))] if fallback else []
