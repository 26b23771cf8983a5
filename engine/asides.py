"""Log entries, and the limit on them, that every format has."""

from typing import Literal

from engine.ai.door import Usage
from engine.data import Data
from engine.errors import N_, NotAllowedNow
from engine.guardrails import Boundary

MAX_FREE_MESSAGES = 100
NOT_UNDERSTOOD = N_(
    "The AI could not read that, so it cost no turn. Put it another way, or choose what you meant."
)
REOPENED = N_("Your instructor has reopened this.")
ENDED = N_("This conversation has ended.")
NOT_ON_OFFER = N_("That move is not on offer.")


class SetAside(Data):
    """A message crossed a boundary. Its words are not kept."""

    type: Literal["set_aside"] = "set_aside"
    boundary: Boundary
    usage: tuple[Usage, ...] = ()


class Reopened(Data):
    type: Literal["reopened"] = "reopened"


def limit_free_messages(so_far: int) -> None:
    """Messages that cost no turn still cost a model call."""
    if so_far >= MAX_FREE_MESSAGES:
        raise NotAllowedNow(
            N_("%(limit)d messages could not be used. Please end this conversation."),
            limit=MAX_FREE_MESSAGES,
        )
