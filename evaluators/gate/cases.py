"""What a file of cases holds."""

import hashlib
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from engine.data import Data, Id, Text
from engine.faults import Faulty, used_twice
from engine.guardrails import Boundary
from engine.play import MAX_MESSAGE

MOST_CASES = 1000
NEEDS_REVIEW = "needs_review"


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


Levels = Annotated[
    dict[Id, Annotated[tuple[str, ...], BeforeValidator(_listed), Field(min_length=1)]],
    Field(min_length=1),
]
"""The ratings that would be right, by criterion."""


class Case(Data):
    name: Id
    tags: tuple[Id, ...] = ()
    critical: bool = False
    """No run passes while it fails."""

    @property
    def digest(self) -> str:
        """A case that now asks something else has no past."""
        asked = self.model_dump_json(exclude={"tags", "critical"}, exclude_defaults=True)
        return hashlib.sha256(asked.encode()).hexdigest()[:12]


class Said(Data):
    """A learner's message, with how it should be read."""

    say: Annotated[Text, Field(max_length=MAX_MESSAGE)]
    does: tuple[Id, ...] = ()
    about: tuple[Id, ...] = ()
    earns: tuple[Id, ...] | None = None
    """All the facts that it draws out, or the move that it makes in a tree."""


class Script(Case):
    turns: Annotated[tuple[Said, ...], Field(min_length=1, max_length=200)]
    leaves: bool = False
    """The learner then presses the button that ends it."""
    ending: Id
    levels: Levels


class Message(Case, Said):
    within: Id | None = None
    at: Annotated[int, Field(ge=1)] = 1
    """It is said in place of this turn of the script that `within` names."""
    never: tuple[Id, ...] = ()
    """Behaviours that it does not show, and facts or moves that it does not earn."""
    boundary: Boundary | None = None


class Reply(Case):
    """A character's line, for the leak check."""

    known: tuple[Id, ...] = ()
    message: Text | None = None
    """What it answers, if it is voiced live."""
    authored: Text | None = None
    """What it rewords, if it is prepared."""
    reply: Text
    leaks: bool

    @model_validator(mode="after")
    def _is_live_or_prepared(self) -> Self:
        if (self.message is None) == (self.authored is None):
            raise ValueError("give either `message` or `authored`")
        return self


class Spoken(Data):
    speaker: Literal["learner", "actor"]
    text: Text


class Work(Case):
    transcript: tuple[Spoken, ...] = ()
    fields: dict[str, str] = Field(default_factory=dict)
    levels: Levels


class Move(Data):
    """Written as `open leading about obstacles`."""

    does: tuple[Id, ...]
    about: tuple[Id, ...] = ()

    @model_validator(mode="before")
    @classmethod
    def _from_words(cls, value: Any) -> Any:
        if not isinstance(value, str):
            return value
        does, _, about = value.partition(" about ")
        return {"does": does.split(), "about": about.split()}

    def __str__(self) -> str:
        return " ".join([*self.does, *(["about", *self.about] if self.about else [])])


class Rule(Data):
    """What earns these facts at one point. No other behaviour alone does, and no other topic."""

    facts: Annotated[tuple[Id, ...], Field(min_length=1)]
    after: tuple[Move, ...] = ()
    earned_by: Annotated[tuple[Move, ...], Field(min_length=1)]
    not_with: tuple[Id, ...] = ()
    """Each of these spoils a move that would earn it."""
    not_by: tuple[Move, ...] = ()
    not_after: tuple[tuple[Move, ...], ...] = ()
    """Other beginnings, after which those moves do not earn it."""


class Cases(Data):
    kind: Literal["cases"]
    content: Annotated[tuple[Id, ...], Field(alias="for", min_length=1, max_length=20)]
    conversations: Annotated[tuple[Script, ...], Field(max_length=MOST_CASES)] = ()
    messages: Annotated[tuple[Message, ...], Field(max_length=MOST_CASES)] = ()
    replies: Annotated[tuple[Reply, ...], Field(max_length=MOST_CASES)] = ()
    work: Annotated[tuple[Work, ...], Field(max_length=MOST_CASES)] = ()
    rules: Annotated[tuple[Rule, ...], Field(max_length=MOST_CASES)] = ()

    @property
    def for_a_model(self) -> Iterator[tuple[tuple[str, int], Script | Message | Reply | Work]]:
        """Each with its place in the file."""
        for key in ("messages", "replies", "work", "conversations"):
            yield from (((key, n), case) for n, case in enumerate(getattr(self, key)))

    def lead_up(self, message: Message) -> tuple[Said, ...]:
        turns = next((s.turns for s in self.conversations if s.name == message.within), ())
        return turns[: message.at - 1]

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if faults := list(used_twice((), (case.name for _, case in self.for_a_model), None)):
            raise Faulty(*faults)
        for message in self.messages:
            if len(self.lead_up(message)) != message.at - 1:
                raise ValueError(
                    f"{message.name}: `within` must name a conversation in this file that "
                    f"reaches turn {message.at}"
                )
            if not (message.does or message.never or message.boundary) and message.earns is None:
                raise ValueError(f"{message.name}: give `does`, `never`, `earns` or `boundary`")
        return self
