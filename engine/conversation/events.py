"""What a conversation's log holds. These shapes are stored, so a change needs a migration."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.ai.door import Doubt, Maker, Reading, Usage
from engine.asides import Reopened, SetAside
from engine.conversation.schema import Ending
from engine.data import Data

ReadBy = Literal["grading_model", "provisional_model", "learner"]


class Turn(Data):
    type: Literal["turn"] = "turn"
    text: str
    reading: Reading
    read_by: ReadBy
    guard: int
    revealed: str | None
    reply: str
    authored: str | None = None
    """The line that the reply is a voicing of, if it is one."""
    fallback: str | None = None
    """Why a voiced reply gave way to the authored line."""
    prepared: bool = False
    """It was voiced and checked beforehand."""
    prepared_by: tuple[Maker, ...] = ()
    hint: str | None = None
    ending: Ending | None = None
    usage: tuple[Usage, ...] = ()


class Unread(Data):
    type: Literal["unread"] = "unread"
    text: str
    doubt: Doubt
    usage: tuple[Usage, ...] = ()


class Hinted(Data):
    type: Literal["hinted"] = "hinted"
    hint: str


class Left(Data):
    """The learner ended the conversation with the button."""

    type: Literal["left"] = "left"
    ending: Ending
    reply: str


class Reflected(Data):
    type: Literal["reflected"] = "reflected"
    text: str


Entry = Reopened | Turn | SetAside | Unread | Hinted | Left | Reflected
LOG = TypeAdapter(list[Annotated[Entry, Field(discriminator="type")]])
