"""What a station's log holds. These shapes are stored, so a change needs a migration."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from engine.ai.door import Usage
from engine.asides import Reopened, SetAside
from engine.data import Data
from engine.station.schema import Ending

Approach = Literal["open", "direct", "action", "request"]
Verdict = Literal["released", "repeated", "over_limit", "wrong_approach", "too_soon", "misquoted"]


class Proposal(Data):
    """A fact that a model holds the learner to have earned, and by which words."""

    fact: str
    approach: Approach
    quote: str


class Ruling(Proposal):
    """A proposal, with what code made of it."""

    verdict: Verdict


class Turn(Data):
    type: Literal["turn"] = "turn"
    text: str
    rulings: tuple[Ruling, ...]
    provisional: bool
    """It was read by a model that is not good enough to grade."""
    reply: str | None
    """The patient's, unless the examiner alone answered."""
    fallback: str | None = None
    """Why a phrased reply gave way to the authored text."""
    usage: tuple[Usage, ...] = ()


class Refused(Data):
    """The model declined to read a message."""

    type: Literal["refused"] = "refused"
    text: str
    usage: tuple[Usage, ...] = ()


class Closed(Data):
    type: Literal["closed"] = "closed"
    ending: Ending


Entry = Turn | Refused | SetAside | Closed | Reopened
LOG = TypeAdapter(list[Annotated[Entry, Field(discriminator="type")]])
