"""What a judge is asked, and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from pydantic.alias_generators import to_camel

from engine.content import Grading
from engine.results import Speaker

CONVERSATION = "conversation"
"""In a scope, every turn that was spoken."""

Polarity = Literal["occurrence", "non_occurrence"]
Writing = Literal["nothing", "feedback", "findings", "review"]


class Wire(BaseModel):
    """Spelt in camel case, as the assessment contract is."""

    model_config = ConfigDict(
        frozen=True, alias_generator=to_camel, validate_by_name=True, serialize_by_alias=True
    )


class Turn(Wire):
    id: str
    speaker: Speaker
    text: str
    written: bool = False
    """A field of written work, whose id is its key."""


class Ask(Wire):
    """One criterion, as the contract has it, with this product's optional additions."""

    id: str
    description: str
    polarity: Polarity = "occurrence"
    assessed: bool = True
    scope: tuple[str, ...] = ()
    levels: Mapping[str, str] = Field(default_factory=dict)
    """Descriptions by id, best first."""
    guidance: str | None = None
    examples: tuple[str, ...] = ()

    def covers(self, turn: Turn) -> bool:
        spoken = not turn.written and CONVERSATION in self.scope
        return not self.scope or turn.id in self.scope or spoken


class Citation(Wire):
    turn_id: str
    quote: str


class Judgement(Wire):
    criterion_id: str
    status: Annotated[str, StringConstraints(to_lower=True)]
    level: str | None = None
    evidence: tuple[Citation, ...] = ()


class Observation(Wire):
    text: str
    evidence: tuple[Citation, ...] = ()


class Judged(Wire):
    judgements: tuple[Judgement, ...]
    feedback: str = ""
    findings: tuple[Observation, ...] = ()
    strengths: tuple[str, ...] = ()
    improvements: tuple[str, ...] = ()
    action_items: tuple[str, ...] = ()
    locale: str = ""


@dataclass(frozen=True)
class JudgeRequest:
    turns: Sequence[Turn]
    criteria: Sequence[Ask]
    task: Mapping[str, object] = field(default_factory=dict)
    """What the learner was set, with the designer's guidance."""
    writing: Writing = "nothing"
    max_length: int = 1000
    locale: str = "en"
    elapsed: int | None = None
    """How long a timed conversation took, in seconds."""
    grading: Grading = field(default_factory=Grading)
    misquoted: Sequence[Mapping[str, object]] = ()
    """On the one retry: the judgements whose quotes failed."""
