"""A station's state: a pure fold over its log."""

from collections import Counter
from collections.abc import Iterable

from engine import guardrails
from engine.asides import REOPENED, Reopened, SetAside
from engine.errors import N_
from engine.play import Line
from engine.station import rules
from engine.station.events import Closed, Entry, Refused, Turn
from engine.station.schema import Ending, Station

_NOT_READ = N_("The AI could not read that, so it cost no turn. Please put it another way.")


class State:
    def __init__(self, station: Station, log: Iterable[Entry] = ()) -> None:
        self.station = station
        self.lines = [
            Line("examiner", station.examiner.opening, "x0"),
            Line("actor", station.opening, "r0", mood=station.mood),
        ]
        self.turns: list[Turn] = []
        self.known: list[str] = []
        """The ids of the facts released, in order."""
        self.refused: list[str] = []
        self.set_aside = Counter[guardrails.Boundary]()
        self.ending: Ending | None = None
        for entry in log:
            self.apply(entry)

    @property
    def free_messages(self) -> int:
        return len(self.refused) + self.set_aside.total()

    def apply(self, entry: Entry) -> None:
        match entry:
            case Turn():
                self._take(entry)
            case Refused(text=text):
                self.refused.append(text)
                self.lines.append(Line("notice", _NOT_READ))
            case SetAside(boundary=boundary):
                self.set_aside[boundary] += 1
                self.lines.append(Line("notice", guardrails.NOTICES[boundary]))
            case Closed(ending=ending):
                self._close(ending)
            case Reopened():
                self.lines.append(Line("notice", REOPENED))
                self.ending = None

    def _take(self, turn: Turn) -> None:
        self.turns.append(turn)
        number, told = len(self.turns), rules.spoken(self.station, turn.rulings)
        self.lines.append(Line("learner", turn.text, f"t{number}"))
        if turn.reply:
            own = [fact for fact in told if fact.reveal != "examiner"]
            mood = next((fact.mood for fact in own if fact.mood), self.station.mood)
            cue = next((fact.cue for fact in own if fact.cue and fact.id not in self.known), None)
            self.lines.append(Line("actor", turn.reply, f"r{number}", mood=mood, cue=cue))
        for fact in (fact for fact in told if fact.reveal == "examiner"):
            cue = None if fact.id in self.known else fact.cue
            self.lines.append(Line("examiner", fact.text, f"x{len(self.lines)}", cue=cue))
        self.known += [fact.id for fact in told if fact.id not in self.known]
        if number >= self.station.max_turns:
            self._close("out_of_turns")

    def _close(self, ending: Ending) -> None:
        sentence = getattr(self.station.examiner, ending)
        self.lines.append(Line("examiner", sentence, f"x{len(self.lines)}"))
        self.ending = ending
