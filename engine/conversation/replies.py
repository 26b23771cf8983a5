"""The character's reply: voiced and checked if there is a model for it, else authored."""

from collections import Counter
from dataclasses import dataclass

from engine.ai.door import Errand, LeakRequest, ModelFailure, Speaker, VoiceRequest
from engine.conversation import rules
from engine.conversation.conditions import SHUT_DOWN, Moment
from engine.conversation.schema import Conversation
from engine.conversation.state import State
from engine.disclosure import fault_in_voicing
from engine.quotes import Source


@dataclass(frozen=True)
class Said:
    text: str
    authored: str | None = None
    fallback: str | None = None


def authored(state: State, moment: Moment) -> str:
    """The fact's line, else the first fitting line not yet said, else the aptest said least."""
    if moment.revealed:
        return state.case.fact[moment.revealed].say
    fitting = [reply.say for reply in state.case.replies if reply.when.holds(moment)]
    said = Counter(taken.turn.authored or taken.turn.reply for taken in state.taken)
    # A character who has shut down does not fall back on the friendlier general lines.
    choices = fitting[:1] if moment.guard == SHUT_DOWN else fitting
    unsaid = (line for lines in choices for line in lines if line not in said)
    return next(unsaid, min(fitting[0], key=said.__getitem__))


def reply(
    state: State, message: str, moment: Moment, speaker: Speaker | None, errand: Errand
) -> Said:
    line = authored(state, moment)
    if speaker is None:
        return Said(line)
    case = state.case
    request = VoiceRequest(
        message=message,
        history=state.dialogue,
        setting=case.setting,
        character=case.character.manner,
        mood=case.moods[moment.guard],
        known=[fact.text for fact in case.facts if fact.id in moment.known],
        new=case.fact[moment.revealed].text if moment.revealed else None,
        authored=line,
    )
    try:
        voiced = speaker.voice(request, errand).strip()
    except ModelFailure:
        return Said(line, fallback="voice_failed")
    fault = _fault(case, voiced, moment) or _leak(case, message, voiced, moment, speaker, errand)
    return Said(line, fallback=fault) if fault else Said(voiced, authored=line)


def _fault(case: Conversation, voiced: str, moment: Moment) -> str | None:
    known = rules.settled(case, moment).known
    return fault_in_voicing(
        voiced, case.facts, known=known, new={moment.revealed}, boundaries=case.boundaries
    )


def _leak(
    case: Conversation, message: str, voiced: str, moment: Moment, speaker: Speaker, errand: Errand
) -> str | None:
    known = rules.settled(case, moment).known
    hidden = {fact.id: fact.text for fact in case.facts if fact.id not in known}
    if not hidden:
        return None
    told = [fact.text for fact in case.facts if fact.id in known]
    try:
        leak = speaker.find_leak(LeakRequest(message, voiced, told, hidden), errand)
    except ModelFailure:
        return "leak_check_failed"
    if leak is None:
        return None
    return "leak" if Source(voiced).find(leak.quote) else "leak_check_failed"
