"""Where a simulation stands: a fold over its log."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from engine import guardrails
from engine.asides import REOPENED, Reopened, SetAside
from engine.errors import N_
from engine.play import Line, Mood
from engine.simulation.events import (
    Assessment,
    Consulted,
    Continued,
    Entry,
    Finish,
    Finished,
    Opened,
    Ran,
    Turn,
)
from engine.simulation.schema import Actor, Simulation, Stage, Tool


@dataclass(frozen=True)
class Said:
    line: Line
    stage: int
    actor: Actor | None = None
    """Whose exchange it belongs to."""
    action: Tool | None = None

    @property
    def is_aside(self) -> bool:
        return bool(self.actor and self.actor.assistant)


class State:
    def __init__(self, case: Simulation, entries: Iterable[Entry] = ()) -> None:
        self.case = case
        self.said: list[Said] = []
        self.number = self.turns = self.sent = self.free_messages = 0
        """Of the stage; then messages in all, in this stage, and those that cost no turn."""
        self.met: list[tuple[str | None, ...]] = []
        """For each stage reached, the quote that met each goal."""
        self.assessments: dict[str, tuple[Stage, Assessment]] = {}
        """By the id of the reply."""
        self.set_aside = Counter[guardrails.Boundary]()
        self.finish: Finish | None = None
        self._next_stage()
        for entry in entries:
            self.apply(entry)

    @property
    def stage(self) -> Stage:
        return self.case.stages[self.number - 1]

    @property
    def in_last_stage(self) -> bool:
        return self.number == len(self.case.stages)

    @property
    def still_to_send(self) -> int:
        return max(self.stage.min_messages - self.sent, 0)

    @property
    def lines(self) -> list[Line]:
        return [each.line for each in self.said if not each.is_aside]

    @property
    def last_speaker(self) -> Actor | None:
        return next((s.actor for s in reversed(self.said) if s.actor and not s.is_aside), None)

    def remembered_by(self, actor: Actor) -> list[Line]:
        """Nobody but the assistant ever hears what was said to the assistant."""
        if actor.memory == "none":
            return []
        return [
            each.line
            for each in self.said
            if each.actor == actor
            or (actor.memory == "full" and not each.is_aside and each.line.speaker != "notice")
        ]

    def apply(self, entry: Entry) -> None:
        match entry:
            case Opened():
                self._reply(self.case.characters[0], entry.reply, "r0", entry.mood)
            case Turn():
                self._turn(entry)
            case Consulted() if assistant := self.case.assistant:
                self.free_messages += 1
                self._add(Line("learner", entry.text), assistant)
                self._reply(assistant, entry.reply, "")
            case Ran():
                self.free_messages += 1
                action, id_ = self.case.action(entry.action), f"e{self.free_messages}"
                line = Line("exhibit", entry.output, id_, action.title, cue=action.cue)
                self.said.append(Said(line, self.number, action=action))
            case Continued():
                self._next_stage()
            case Finished():
                self.finish = entry.finish
            case SetAside():
                self.free_messages += 1
                self.set_aside[entry.boundary] += 1
                self._add(Line("notice", guardrails.NOTICES[entry.boundary]))
            case Reopened():
                self.finish = None
                self._add(Line("notice", REOPENED))

    def _add(self, line: Line, actor: Actor | None = None) -> None:
        self.said.append(Said(line, self.number, actor))

    def _reply(self, actor: Actor, text: str, id_: str, mood: Mood | None = None) -> None:
        self._add(Line("actor", text, id_, actor.name, mood), actor)

    def _turn(self, turn: Turn) -> None:
        self.turns += 1
        self.sent += 1
        actor = self.case.actor(turn.actor)
        self._add(Line("learner", turn.text, f"t{self.turns}"), actor)
        self._reply(actor, turn.reply, f"r{self.turns}", turn.mood)
        if turn.assessment and turn.assessment.quotes:
            self.met[-1] = turn.assessment.quotes
            self.assessments[f"r{self.turns}"] = (self.stage, turn.assessment)
        if turn.advances:
            self._next_stage()
        self.finish = turn.finish

    def _next_stage(self) -> None:
        self.number += 1
        self.sent = 0
        self.met.append((None,) * len(self.stage.goals))
        goals = "\n".join(f"• {goal}" for goal in self.stage.goals)
        if goals or self.number > 1:
            self._add(Line("notice", goals or N_("A new stage begins."), name=self.stage.title))
