"""A conversation's state: a pure fold over its log."""

from collections import Counter
from dataclasses import dataclass, field, replace

from engine import guardrails
from engine.ai.door import Spoken
from engine.asides import NOT_UNDERSTOOD, REOPENED, Reopened, SetAside
from engine.conversation import rules
from engine.conversation.conditions import Moment
from engine.conversation.events import Entry, Hinted, Left, Reflected, Turn, Unread
from engine.conversation.schema import Conversation, Ending
from engine.guardrails import Boundary
from engine.play import Line, Mood

_MOODS: tuple[Mood, ...] = ("warm", "neutral", "wary", "flat")


@dataclass(frozen=True)
class Taken:
    """One of the learner's turns, in its place."""

    number: int
    turn: Turn
    moment: Moment
    after_hint: bool

    @property
    def id(self) -> str:
        return f"t{self.number}"

    @property
    def reply_id(self) -> str:
        return f"r{self.number}"


@dataclass
class State:
    case: Conversation
    lines: list[Line]
    taken: list[Taken] = field(default_factory=list)
    set_aside: Counter[Boundary] = field(default_factory=Counter)
    free_messages: int = 0
    """Messages that cost no turn."""
    unread: Unread | None = None
    """The latest message, while the learner can still say what it meant."""
    never_read: list[Unread] = field(default_factory=list)
    last_hint: str | None = None
    ending: Ending | None = None
    reflection: str | None = None

    @classmethod
    def replay(cls, case: Conversation, log: list[Entry]) -> "State":
        state = cls(case, [Line("actor", case.opening, "r0", mood=_MOODS[case.guard])])
        for entry in log:
            state.apply(entry)
        return state

    @property
    def moment(self) -> Moment:
        return self.taken[-1].moment if self.taken else rules.start(self.case)

    @property
    def dialogue(self) -> list[Spoken]:
        """All of the attempt that a model may see."""
        return [
            Spoken(line.speaker, line.text)
            for line in self.lines
            if line.speaker == "learner" or line.speaker == "actor"
        ]

    @property
    def times_said(self) -> Counter[str]:
        """By authored line, in whatever words."""
        return Counter(taken.turn.authored or taken.turn.reply for taken in self.taken)

    def has_said(self, text: str) -> bool:
        said = (line.text for line in self.lines if line.speaker == "actor")
        return text.casefold() in map(str.casefold, said)

    def apply(self, entry: Entry) -> None:
        match entry:
            case Turn():
                self._take(entry)
            case SetAside(boundary=boundary):
                self.set_aside[boundary] += 1
                self._cost_no_turn(guardrails.NOTICES[boundary], None)
            case Unread():
                self.never_read.append(entry)
                self._cost_no_turn(NOT_UNDERSTOOD, entry)
            case Hinted(hint=hint):
                self._hint(hint)
            case Left():
                self.lines.append(Line("actor", entry.reply, f"e{len(self.lines)}"))
                self.ending, self.unread = entry.ending, None
            case Reopened():
                self.lines.append(Line("notice", REOPENED))
                self.ending = None
            case Reflected(text=text):
                self.reflection = text

    def _take(self, turn: Turn) -> None:
        # Guard and release come from the log: they are what happened, whatever the labels say.
        observed = rules.observe(self.case, self.moment, turn.reading)
        moment = replace(observed, guard=turn.guard, revealed=turn.revealed)
        taken = Taken(len(self.taken) + 1, turn, moment, self.last_hint is not None)
        self.taken.append(taken)
        if turn.read_by == "learner":
            self.never_read.pop()
        cue = self.case.fact[turn.revealed].cue if turn.revealed else None
        self.lines += [
            Line("learner", turn.text, taken.id),
            Line("actor", turn.reply, taken.reply_id, mood=_MOODS[turn.guard], cue=cue),
        ]
        self.ending, self.unread = turn.ending, None
        if turn.hint:
            self._hint(turn.hint)

    def _cost_no_turn(self, notice: str, unread: Unread | None) -> None:
        self.lines.append(Line("notice", notice))
        self.free_messages += 1
        self.unread = unread

    def _hint(self, hint: str) -> None:
        self.lines.append(Line("hint", hint))
        self.last_hint = hint
