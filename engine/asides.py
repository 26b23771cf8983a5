"""Log entries, the limit on them, and the refusals that every format has."""

from collections.abc import Collection
from typing import Literal

from engine.ai.door import Usage
from engine.data import Data
from engine.errors import N_, NotAllowedNow
from engine.guardrails import Boundary, crossed

MAX_FREE_MESSAGES = 100
NOT_UNDERSTOOD = N_(
    "The AI could not read that, so it cost no turn. Put it another way, or choose what you meant."
)
REOPENED = N_("Your instructor has reopened this.")
ENDED = N_("This conversation has ended.")
NOT_ON_OFFER = N_("That move is not on offer.")
NO_HINT = N_("There is no hint for this moment.")
NOT_ENDED = N_("The debrief comes when the conversation has ended.")
NO_MODEL = N_("This needs an AI model, and this server has no key for one.")
NOTHING_WRITTEN = N_("Please write something first.")


class SetAside(Data):
    """A message crossed a boundary. Its words are not kept."""

    type: Literal["set_aside"] = "set_aside"
    boundary: Boundary
    usage: tuple[Usage, ...] = ()


class Reopened(Data):
    type: Literal["reopened"] = "reopened"


def screened(text: str, watched: Collection[Boundary], free_so_far: int) -> SetAside | None:
    """Before any model. Free messages still cost a call, so they are limited, distress less so."""
    boundary = crossed(text, watched)
    if free_so_far >= MAX_FREE_MESSAGES * (2 if boundary == "distress" else 1):
        raise NotAllowedNow(
            N_("%(limit)d messages could not be used. Please end this conversation."),
            limit=MAX_FREE_MESSAGES,
        )
    return SetAside(boundary=boundary) if boundary else None


def check_may_end(has_spoken: bool, free_so_far: int) -> None:
    """A slip must not spend an attempt, but someone who can say no more must have a way out."""
    if not has_spoken and free_so_far < MAX_FREE_MESSAGES:
        raise NotAllowedNow(N_("Say something before you end the conversation."))
