"""What every scenario has, whatever its format."""

from typing import Annotated, Literal

from pydantic import Field

from engine.content import Content
from engine.data import Data, Id, Text, Title


class Step(Data):
    name: Title
    text: Text


class Method(Data):
    """The model of practice, explained before the conversation and never during it."""

    title: Title
    text: Text
    steps: tuple[Step, ...] = ()
    open: bool = False
    """Open for a learner who needs the model, closed for one who needs practice."""


class Briefing(Data):
    audience: Text | None = None
    """The learner persona: who this practice is for."""
    role: Text
    situation: Text
    objective: Text
    method: Method | None = None


class Character(Data):
    name: Title
    role: Title
    manner: Text
    """How they speak. The voice model reads it, so it must hold no hidden fact."""


class Scenario(Content):
    kind: Literal["scenario"]
    format: str
    summary: Text
    variants: Annotated[tuple[Id, ...], Field(max_length=10)] = ()
    """Other cases of the same skill, for further attempts."""
    briefing: Briefing
    character: Character
