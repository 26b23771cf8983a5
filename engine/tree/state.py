"""A tree's state: a pure fold over its log."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from engine import guardrails
from engine.ai.door import Spoken
from engine.asides import NOT_UNDERSTOOD, REOPENED, Reopened, SetAside
from engine.errors import N_
from engine.guardrails import Boundary
from engine.play import Labels, Line
from engine.tree.events import Entry, Hinted, Left, Practised, SteppedBack, Turn, Unclear
from engine.tree.schema import UNFINISHED, Branch, Node, Tree

STEPPED_BACK = N_("You stepped back. Your last reply no longer counts.")


@dataclass(frozen=True)
class Taken:
    """One of the learner's turns, in its place."""

    number: int
    node: Node
    turn: Turn
    after_hint: bool
    labels: Sequence[str] | None = None
    """A reviewer's, if they corrected this turn."""

    @property
    def id(self) -> str:
        return f"t{self.number}"

    @property
    def move(self) -> Branch:
        return self.node.move[self.turn.move]

    @property
    def offered(self) -> dict[str, Branch]:
        """By label: the moves that it could be read as."""
        moves = self.node.moves if self.turn.read_by else [self.move]
        return {f"{self.node.id}.{move.id}": move for move in moves}

    @property
    def read_as(self) -> Branch | None:
        """What it is scored as. The story follows `move`, whatever a reviewer says."""
        if self.labels is None:
            return self.move
        return next((move for label, move in self.offered.items() if label in self.labels), None)


class State:
    def __init__(self, tree: Tree, log: Sequence[Entry] = (), labels: Labels | None = None) -> None:
        self.tree, self._labels = tree, labels or {}
        self.lines = [Line("actor", tree.opening, "r0", mood=tree.mood)]
        self.taken: list[Taken] = []
        self.path: list[Taken] = []
        """The turns that have not been taken back. Only these are scored."""
        self.hinted: set[str] = set()
        self.unclear: list[Unclear] = []
        self.set_aside: Counter[Boundary] = Counter()
        self.practised: list[Practised] = []
        self.left = False
        for entry in log:
            self.apply(entry)

    @property
    def place(self) -> str:
        """The id of a node or of an ending."""
        return self.path[-1].move.to if self.path else self.tree.nodes[0].id

    @property
    def node(self) -> Node:
        return self.tree.node[self.place]

    @property
    def ending(self) -> str | None:
        if self.place in self.tree.ending:
            return self.place
        return UNFINISHED if self.left else None

    @property
    def undone(self) -> list[Taken]:
        standing = {taken.number for taken in self.path}
        return [taken for taken in self.taken if taken.number not in standing]

    @property
    def lines_taken_back(self) -> list[str]:
        """With those that the character said again after a step back."""
        standing = {id_ for taken in self.path for id_ in (taken.id, f"r{taken.number}")}
        return [line.id for line in self.lines[1:] if line.id and line.id not in standing]

    @property
    def free_messages(self) -> int:
        return len(self.unclear) + self.set_aside.total()

    def dialogue(self, until: Taken | None = None) -> list[Spoken]:
        """All of the attempt that a model may see: the character forgets what was taken back."""
        spoken = [Spoken("actor", self.tree.opening)]
        for taken in self.path[: self.path.index(until) if until else None]:
            spoken += [Spoken("learner", taken.turn.text), Spoken("actor", taken.turn.reply)]
        return spoken

    def apply(self, entry: Entry) -> None:
        match entry:
            case Turn():
                self._take(entry)
            case Unclear():
                self.unclear.append(entry)
                self.lines.append(Line("notice", NOT_UNDERSTOOD))
            case SetAside(boundary=boundary):
                self.set_aside[boundary] += 1
                self.lines.append(Line("notice", guardrails.NOTICES[boundary]))
            case SteppedBack():
                self._step_back()
            case Hinted():
                self.hinted.add(self.place)
                self.lines.append(Line("hint", self.node.hint or ""))
            case Left():
                self.left = True
            case Reopened():
                self.left = False
                self.lines.append(Line("notice", REOPENED))
            case Practised():
                self.practised.append(entry)

    def _take(self, turn: Turn) -> None:
        number = len(self.taken) + 1
        labels = self._labels.get(f"t{number}")
        taken = Taken(number, self.node, turn, self.place in self.hinted, labels)
        self.taken.append(taken)
        self.path.append(taken)
        self.lines += [
            Line("learner", turn.text, taken.id),
            Line("actor", turn.reply, f"r{taken.number}", mood=taken.move.mood, cue=taken.move.cue),
        ]

    def _step_back(self) -> None:
        self.path.pop()
        mood = self.path[-1].move.mood if self.path else self.tree.mood
        again = Line("actor", self.dialogue()[-1].text, f"b{len(self.lines)}", mood=mood)
        self.lines += [Line("notice", STEPPED_BACK), again]
