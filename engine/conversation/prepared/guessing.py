"""Guessing a message's reading from its wording. A wrong guess costs only a wasted call."""

import re

from engine.ai.door import Reading
from engine.conversation.state import State

_LAST_SENTENCE = r"(?:^|[.,;!?] )(?:and |so |but |or )?"
_WORDINGS = {
    "check_in": r"\b(check in|catch up|follow.up|review|meet again|next (week|\w+day))\b.*\?$",
    "closed": _LAST_SENTENCE
    + r"(is|are|was|were|do|does|did|has|have|had|how (many|much|often)|what time)\b[^.!?]*\?$",
}
_GREETING = re.compile(r"(hi|hello|hey|(good )?(morning|afternoon))\b.{0,40}", re.IGNORECASE)


def likely_reading(state: State, message: str) -> Reading | None:
    for behaviour, wording in _WORDINGS.items():
        if re.search(wording, message[-300:], re.IGNORECASE):
            return Reading(behaviours=(behaviour,))
    return Reading() if not state.taken and _GREETING.fullmatch(message) else None
