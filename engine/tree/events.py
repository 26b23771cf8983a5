"""What a tree's log holds. These shapes are stored, so a change needs a migration."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.ai.door import Usage
from engine.asides import Reopened, SetAside
from engine.data import Data
from engine.guardrails import Boundary


class Turn(Data):
    type: Literal["turn"] = "turn"
    move: str
    text: str
    evidence: str
    read_by: Literal["grading_model", "provisional_model"] | None = None
    """None for a pick."""
    own_words: bool = False
    reply: str
    fallback: str | None = None
    """Why a rephrased reply gave way to the authored one."""
    usage: tuple[Usage, ...] = ()


class Unclear(Data):
    type: Literal["unclear"] = "unclear"
    text: str
    refused: bool = False
    usage: tuple[Usage, ...] = ()


class SteppedBack(Data):
    type: Literal["stepped_back"] = "stepped_back"


class Hinted(Data):
    type: Literal["hinted"] = "hinted"


class Left(Data):
    """By the button or by the clock, before an ending."""

    type: Literal["left"] = "left"


class Practised(Data):
    """A try at the wording of one moment, after the end."""

    type: Literal["practised"] = "practised"
    node: str
    text: str = ""
    move: str | None = None
    boundary: Boundary | None = None
    usage: tuple[Usage, ...] = ()


Entry = Turn | Unclear | SetAside | SteppedBack | Hinted | Left | Reopened | Practised
LOG = TypeAdapter(list[Annotated[Entry, Field(discriminator="type")]])
