"""The interface between a scenario format and whatever presents it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Protocol

from pydantic import Field, StringConstraints

from engine.ai.door import Models
from engine.ai.judging import Turn
from engine.data import Data, Id
from engine.faults import Fault
from engine.guardrails import Boundary
from engine.results import Result
from engine.scenario import Cue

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


class Do(Data):
    """A command that only some format has, such as stepping back."""

    type: Literal["do"] = "do"
    command: Id
    text: Annotated[str, StringConstraints(strip_whitespace=True, max_length=MAX_MESSAGE)] = ""
    target: Annotated[str, StringConstraints(max_length=64)] = ""


class TimeUp(Data):
    """Ends it as it stands. Only the server's clock sends this."""


LearnerAction = Annotated[Say | Pick | AskForHint | End | Reflect | Do, Field(discriminator="type")]
Action = Say | Pick | AskForHint | End | Reflect | Do | TimeUp
Mood = Literal["warm", "neutral", "wary", "flat", "worried", "angry"]


@dataclass(frozen=True)
class Line:
    speaker: Literal["learner", "actor", "examiner", "hint", "notice", "exhibit"]
    text: str
    """A notice is interface text, to be translated."""
    id: str = ""
    """Unique, for what is spoken: `t3` is the learner's third turn and `r3` the reply to it."""
    name: str | None = None
    """Who speaks, if not the lead character, or an exhibit's title."""
    mood: Mood | None = None
    cue: Cue | None = None


def as_turns(lines: Iterable[Line]) -> list[Turn]:
    """What was spoken or shown, as a judge is given it."""
    return [
        Turn(
            id=line.id,
            speaker="examiner" if line.speaker == "exhibit" else line.speaker,
            text=f"{line.name}: {line.text}" if line.name else line.text,
        )
        for line in lines
        if line.speaker in ("learner", "actor", "examiner", "exhibit")
    ]


@dataclass(frozen=True)
class Move:
    id: str
    label: str


@dataclass(frozen=True)
class Screen:
    """All that a learner may see during an attempt. Lines are only ever added."""

    lines: list[Line]
    turns_used: int
    max_turns: int | None
    ended: bool
    has_hints: bool = False
    unread: str | None = None
    """The latest message, if it could not be read."""
    moves: list[Move] = field(default_factory=list)
    """What can be picked."""
    commands: list[Move] = field(default_factory=list)
    """What can be done now. Any player can offer these as they are."""
    panel: Mapping[str, Any] = field(default_factory=dict)
    """JSON for the format's own piece of the player."""
    aside: list[Line] = field(default_factory=list)
    """A second conversation, such as with an assistant, that nothing judges."""
    taken_back: list[str] = field(default_factory=list)
    """The ids of lines that no longer count."""

    @property
    def standing(self) -> list[Line]:
        return [line for line in self.lines if line.id not in self.taken_back]


@dataclass(frozen=True)
class Milestone:
    """A stage reached or a choice made, for an LRS. It holds none of the learner's words."""

    kind: Literal["stage", "choice"]
    id: str
    title: str
    response: str | None = None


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
    offered: Sequence[str] = ()
    """The labels that a reviewer can give or take away."""
    only_one: bool = False

    def corrected(self, ticked: Iterable[str]) -> set[str]:
        given = sorted(set(ticked).intersection(self.offered))[: 1 if self.only_one else None]
        return set(self.first_read).difference(self.offered).union(given)


@dataclass(frozen=True)
class Debrief:
    ending: str
    outcome: str
    learned: list[str]
    notes: dict[str, Notes] = field(default_factory=dict)
    """By the id of the learner's line."""
    labels: dict[str, str] = field(default_factory=dict)
    """The name of each behaviour that a turn can show."""
    labels_tell: bool = False
    """The labels on offer are part of the answer, so only staff may see or try them."""
    unread: dict[str, str] = field(default_factory=dict)
    """Messages that no model could read, by id."""
    set_aside: dict[Boundary, int] = field(default_factory=dict)
    reflection_prompt: str | None = None
    reflection: str | None = None
    panel: Mapping[str, Any] = field(default_factory=dict)
    """For the format's own piece of the debrief."""

    @property
    def can_relabel(self) -> bool:
        return any(notes.offered for notes in self.notes.values())


class Play(Protocol):
    """One attempt, rebuilt from its log."""

    @property
    def ended(self) -> bool: ...

    def act(self, action: Action, models: Models) -> Event | None:
        """Takes the action and returns what to add to the log, if anything."""

    def reopen(self) -> Event | None:
        """What to add to the log so that the learner can go on, if they can."""

    def screen(self) -> Screen: ...

    def milestones(self) -> list[Milestone]:
        """So far. They are only ever added."""

    def debrief(self) -> Debrief: ...

    def result(self) -> Result: ...


@dataclass(frozen=True)
class Finding:
    """The outcome of one rule check on a piece of content."""

    rule: str
    """Interface text, to be translated."""
    faults: list[Fault]

    @classmethod
    def of(cls, rule: str, faults: Iterable[Fault]) -> "Finding":
        return cls(rule, list(dict.fromkeys(faults)))

    @property
    def problems(self) -> list[str]:
        """Each fault as one line, with its place."""
        return [str(fault) for fault in self.faults]
