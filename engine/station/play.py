"""One attempt at a station: each action becomes one entry in its log."""

from collections.abc import Sequence

from engine.ai.door import Errand, ModelRefused, Models
from engine.asides import (
    ENDED,
    NO_HINT,
    NO_MODEL,
    NOT_ENDED,
    NOT_ON_OFFER,
    Reopened,
    SetAside,
    check_may_end,
    screened,
)
from engine.errors import N_, NotAllowedNow
from engine.play import (
    Action,
    AskForHint,
    Debrief,
    End,
    Event,
    Labels,
    Milestone,
    Notes,
    Say,
    Screen,
    TimeUp,
)
from engine.results import Result
from engine.station import criteria, phrasing, rules
from engine.station.events import LOG, Closed, Entry, Refused, Turn
from engine.station.matching import match
from engine.station.schema import Station
from engine.station.selecting import Selection, select
from engine.station.state import State

APPROACHES = {
    "open": N_("Open invitation"),
    "direct": N_("Question on a topic"),
    "action": N_("Prompted a reaction"),
    "request": N_("Request to the examiner"),
}


class StationPlay:
    def __init__(
        self, station: Station, log: Sequence[Event] = (), labels: Labels | None = None
    ) -> None:
        self._station = station
        self._topics = {f"fact.{fact.id}": fact for fact in station.facts}
        self._corrected = {
            turn: [fact.id for label, fact in self._topics.items() if label in given]
            for turn, given in (labels or {}).items()
        }
        self.state = State(station, LOG.validate_python(log))

    @property
    def ended(self) -> bool:
        return self.state.ending is not None

    def act(self, action: Action, models: Models) -> Event:
        entry = self._entry(action, models)
        self.state.apply(entry)
        return entry.model_dump(mode="json")

    def reopen(self) -> Event | None:
        cut_short = self.state.ending in ("finished", "time_up")
        return Reopened().model_dump(mode="json") if cut_short else None

    def _entry(self, action: Action, models: Models) -> Entry:
        if self.ended:
            raise NotAllowedNow(ENDED)
        match action:
            case Say(text=text):
                return self._say(text, models)
            case End():
                return self._finish()
            case TimeUp():
                return Closed(ending="time_up")
            case AskForHint():
                raise NotAllowedNow(NO_HINT)
        raise NotAllowedNow(NOT_ON_OFFER)

    def _say(self, text: str, models: Models) -> Entry:
        if aside := screened(text, self._station.watched, self.state.free_messages):
            return aside
        errand = models.errand()
        try:
            selection = self._select(text, models, errand)
        except ModelRefused:
            return Refused(text=text, usage=tuple(errand.usage))
        if selection.boundary:
            return SetAside(boundary=selection.boundary, usage=tuple(errand.usage))
        reply = phrasing.reply(self.state, text, selection, models.asker, errand)
        return Turn(
            text=text,
            rulings=selection.rulings,
            provisional=models.asker is None,
            reply=reply.text,
            fallback=reply.fallback,
            usage=tuple(errand.usage),
        )

    def _select(self, text: str, models: Models, errand: Errand) -> Selection:
        if models.asker:
            return select(self.state, text, models.asker, errand)
        if models.ranker:
            return match(self.state, text, models.ranker, errand)
        raise NotAllowedNow(NO_MODEL)

    def _finish(self) -> Closed:
        state = self.state
        check_may_end(bool(state.turns or state.refused), state.free_messages)
        return Closed(ending="finished")

    def screen(self) -> Screen:
        return Screen(
            lines=list(self.state.lines),
            turns_used=len(self.state.turns),
            max_turns=self._station.max_turns,
            ended=self.ended,
        )

    def milestones(self) -> list[Milestone]:
        return []

    def debrief(self) -> Debrief:
        station, state = self._station, self.state
        if state.ending is None:
            raise NotAllowedNow(NOT_ENDED)
        told = (station.fact[id_] for id_ in state.known)
        return Debrief(
            ending=state.ending,
            outcome=getattr(station.examiner, state.ending),
            learned=[fact.text for fact in told if fact.reveal != "examiner"],
            notes={f"t{n}": self._notes(f"t{n}", turn) for n, turn in enumerate(state.turns, 1)},
            labels=APPROACHES | {label: fact.topic for label, fact in self._topics.items()},
            labels_tell=True,
            unread={f"u{n}": text for n, text in enumerate(state.refused, 1)},
            set_aside=dict(state.set_aside),
        )

    def _notes(self, id_: str, turn: Turn) -> Notes:
        approaches: list[str] = list(dict.fromkeys(ruling.approach for ruling in turn.rulings))
        told = [fact.id for fact in rules.spoken(self._station, turn.rulings)]

        def shown(facts: Sequence[str]) -> list[str]:
            return [*approaches, *(label for label, f in self._topics.items() if f.id in facts)]

        return Notes(
            behaviours=shown(self._corrected.get(id_, told)),
            first_read=shown(told),
            topics=[self._station.fact[r.fact].topic for r in turn.rulings if r.fact not in told],
            offered=list(self._topics),
            picked=False,
            drew_out_a_fact=any(ruling.verdict == "released" for ruling in turn.rulings),
        )

    def result(self) -> Result:
        return criteria.result(self.state, self._corrected)
