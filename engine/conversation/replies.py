"""The character's reply: prepared, or voiced and checked live, or else as it was authored."""

from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from engine.ai.door import (
    Errand,
    LeakRequest,
    Maker,
    ModelFailure,
    Models,
    Speaker,
    VoiceRequest,
)
from engine.conversation import rules
from engine.conversation.conditions import Moment
from engine.conversation.prepared.choosing import choose
from engine.conversation.prepared.guessing import likely_reading
from engine.conversation.schema import Conversation
from engine.conversation.state import State
from engine.disclosure import fault_in_voicing
from engine.quotes import Source

_ahead = ThreadPoolExecutor(max_workers=1000, thread_name_prefix="voice")


@dataclass(frozen=True)
class Said:
    text: str
    authored: str | None = None
    fallback: str | None = None
    prepared: bool = False
    prepared_by: tuple[Maker, ...] = ()


def authored(state: State, moment: Moment) -> str:
    """The fact's line, else the first fitting line not yet said, else the aptest said least."""
    if moment.revealed:
        return state.case.fact[moment.revealed].say
    fitting = _fitting(state, moment)
    said = state.times_said
    unsaid = (line for lines in fitting for line in lines if line not in said)
    return next(unsaid, min(fitting[0], key=said.__getitem__))


def _fitting(state: State, moment: Moment) -> list[tuple[str, ...]]:
    return [state.case.replies[place].say for place in rules.fitting_replies(state.case, moment)]


class Replier:
    """For one message."""

    def __init__(self, state: State, message: str, models: Models, errand: Errand) -> None:
        self._state = state
        self._message = message
        self._models = models
        self._errand = errand
        self._begun: tuple[VoiceRequest, Future[str]] | None = None

    def anticipate(self) -> None:
        """Starts the voice beside the reader, if the likeliest reading would need it live."""
        state, speaker, prepared = self._state, self._models.speaker, self._models.prepared
        if not (speaker and prepared and (likely := likely_reading(state, self._message))):
            return
        moment = rules.advance(state.case, state.moment, likely)
        ends = rules.ending(state.case, moment, len(state.taken) + 1)
        if not (ends or choose(state, moment, prepared)):
            request = self._request(moment)
            self._begun = request, _ahead.submit(speaker.voice, request, self._errand)

    def reply(self, moment: Moment) -> Said:
        state, speaker = self._state, self._models.speaker
        if speaker is None:
            return Said(authored(state, moment))
        if chosen := choose(state, moment, self._models.prepared):
            by = self._models.prepared_by
            return Said(chosen[1], authored=chosen[0].authored, prepared=True, prepared_by=by)
        request = self._request(moment)
        try:
            voiced = self._voice(speaker, request).strip()
        except ModelFailure:
            return self._fall_back(moment, request.authored, "voice_failed")
        fault = (
            ("repeats" if state.has_said(voiced) else None)
            or _fault(state.case, voiced, moment)
            or leak(state.case, self._message, voiced, moment, speaker, self._errand)
        )
        if fault:
            return self._fall_back(moment, request.authored, fault)
        return Said(voiced, authored=request.authored)

    def _voice(self, speaker: Speaker, request: VoiceRequest) -> str:
        if self._begun and self._begun[0] == request:
            return self._begun[1].result()
        return speaker.voice(request, self._errand)

    def _fall_back(self, moment: Moment, line: str, why: str) -> Said:
        """An authored line that has only been heard in other words is better than a repeat."""
        others = () if moment.revealed else _fitting(self._state, moment)
        lines = (line, *(each for lines in others for each in lines))
        return Said(next((e for e in lines if not self._state.has_said(e)), line), fallback=why)

    def _request(self, moment: Moment) -> VoiceRequest:
        state, case = self._state, self._state.case
        return VoiceRequest(
            message=self._message,
            history=state.dialogue,
            setting=case.setting,
            character=case.character.manner,
            mood=case.moods[moment.guard],
            known=[fact.text for fact in case.facts if fact.id in moment.known],
            new=case.fact[moment.revealed].text if moment.revealed else None,
            authored=authored(state, moment),
        )


def _fault(case: Conversation, voiced: str, moment: Moment) -> str | None:
    known = rules.settled(case, moment).known
    return fault_in_voicing(
        voiced, case.facts, known=known, new={moment.revealed}, boundaries=case.boundaries
    )


def leak(
    case: Conversation, message: str, voiced: str, moment: Moment, speaker: Speaker, errand: Errand
) -> str | None:
    known = rules.settled(case, moment).known
    hidden = {fact.id: fact.text for fact in case.facts if fact.id not in known}
    if not hidden:
        return None
    told = [fact.text for fact in case.facts if fact.id in known]
    try:
        found = speaker.find_leak(LeakRequest(message, voiced, told, hidden), errand)
    except ModelFailure:
        return "leak_check_failed"
    if found is None:
        return None
    return "leak" if Source(voiced).find(found.quote) else "leak_check_failed"
