"""The entries of a simulation's log. They hold all that models said, so replay needs none."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.ai.door import Usage
from engine.asides import Reopened, SetAside
from engine.data import Data
from engine.play import Mood
from engine.results import Result

Ending = Literal["completed", "triggered", "out_of_turns", "left", "time_up"]


class Finish(Data):
    ending: Ending
    result: Result


class Assessment(Data):
    """Where the stage's goals stand after one message."""

    quotes: tuple[str | None, ...]
    """For each goal, the learner's sentence that met it."""
    advice: str | None = None
    triggered: bool = False


class _Entry(Data):
    usage: tuple[Usage, ...] = ()


class Opened(_Entry):
    type: Literal["opened"] = "opened"
    reply: str
    mood: Mood | None = None


class Turn(_Entry):
    type: Literal["turn"] = "turn"
    text: str
    actor: str
    reply: str
    mood: Mood | None = None
    assessment: Assessment | None = None
    advances: bool = False
    finish: Finish | None = None


class Consulted(_Entry):
    type: Literal["consulted"] = "consulted"
    text: str
    reply: str


class Ran(_Entry):
    type: Literal["ran"] = "ran"
    action: str
    output: str


class Continued(_Entry):
    type: Literal["continued"] = "continued"


class Finished(_Entry):
    type: Literal["finished"] = "finished"
    finish: Finish


Entry = Opened | Turn | Consulted | Ran | Continued | Finished | SetAside | Reopened
LOG = TypeAdapter(list[Annotated[Entry, Field(discriminator="type")]])
