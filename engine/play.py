"""The interface between a scenario format and whatever presents it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Protocol

from pydantic import Field, StringConstraints

from engine.ai.door import Models
from engine.data import Data, Id
from engine.guardrails import Boundary
from engine.results import Result

MAX_MESSAGE = 2000
MAX_REFLECTION = 8000

Labels = Mapping[str, Sequence[str]]
"""A reviewer's corrections: behaviour ids, by the id of the learner's line."""

Event = Mapping[str, Any]
"""One entry of an attempt's log, as JSON. Only its format looks inside."""


class Say(Data):
    type: Literal["say"] = "say"
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_MESSAGE)
    ]


class Pick(Data):
    """Chooses one of the moves on offer."""

    type: Literal["pick"] = "pick"
    move: Id


class AskForHint(Data):
    type: Literal["hint"] = "hint"


class End(Data):
    type: Literal["end"] = "end"


class Reflect(Data):
    type: Literal["reflect"] = "reflect"
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_REFLECTION)
    ]


Action = Annotated[Say | Pick | AskForHint | End | Reflect, Field(discriminator="type")]


@dataclass(frozen=True)
class Line:
    speaker: Literal["learner", "actor", "hint", "notice"]
    text: str
    """A notice is interface text, to be translated."""
    id: str = ""


@dataclass(frozen=True)
class Move:
    id: str
    label: str


@dataclass(frozen=True)
class Screen:
    """All that a learner may see during an attempt. Lines are only ever added."""

    lines: list[Line]
    turns_used: int
    max_turns: int
    ended: bool
    has_hints: bool
    blocks_personal_info: bool
    unread: str | None = None
    """The latest message, if it could not be read."""
    moves: list[Move] = field(default_factory=list)


@dataclass(frozen=True)
class Notes:
    """How one of the learner's turns was read."""

    behaviours: list[str]
    first_read: list[str]
    """The same, before any reviewer's correction."""
    topics: list[str]
    """For staff alone: a topic can point at a fact that was not earned."""
    picked: bool
    """The learner chose the label."""
    drew_out_a_fact: bool


@dataclass(frozen=True)
class Debrief:
    ending: str
    outcome: str
    learned: list[str]
    notes: dict[str, Notes]
    """By the id of the learner's line."""
    labels: dict[str, str]
    """The name of each behaviour that a turn can show."""
    unread: dict[str, str]
    """Messages that no model could read, by id."""
    set_aside: dict[Boundary, int]
    reflection_prompt: str | None
    reflection: str | None


class Play(Protocol):
    """One attempt, rebuilt from its log."""

    @property
    def ended(self) -> bool: ...

    def act(self, action: Action, models: Models) -> Event | None:
        """Takes the action and returns what to add to the log, if anything."""

    def reopen(self) -> Event | None:
        """What to add to the log so that the learner can go on, if they can."""

    def screen(self) -> Screen: ...

    def debrief(self) -> Debrief: ...

    def result(self) -> Result: ...


@dataclass(frozen=True)
class Finding:
    """The outcome of one rule check on a piece of content."""

    rule: str
    problems: list[str]

    @classmethod
    def of(cls, rule: str, problems: Iterable[str]) -> "Finding":
        return cls(rule, list(dict.fromkeys(problems)))
