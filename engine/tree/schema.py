"""A tree as its designer writes it."""

from collections.abc import Iterator
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Literal

from pydantic import Field

from engine.content import Points, Share
from engine.data import Data, Id, Text, Title
from engine.errors import N_
from engine.faults import RESERVED, TWICE, At, Fault, unknown, used_twice
from engine.play import Mood
from engine.scenario import Cue, WithOneCharacter

UNFINISHED = "unfinished"


class Branch(Data):
    """One move at a node: an option to pick, and a meaning that typed words can have."""

    id: Id
    say: Text
    label: Title
    """What the move does. The learner sees it once they have made it."""
    description: Text
    examples: Annotated[tuple[Text, ...], Field(max_length=20)] = ()
    reply: Text
    must_say: Annotated[tuple[Title, ...], Field(max_length=10)] = ()
    """Words that a rephrased reply must keep, and that no other reply here may borrow."""
    mood: Mood = "neutral"
    cue: Cue | None = None
    to: Id
    shows: tuple[Id, ...] = ()
    partly: tuple[Id, ...] = ()
    spoils: tuple[Id, ...] = ()
    """Criteria that can be no more than partly shown on a path with this move."""
    feedback: Text | None = None
    trade_off: Text | None = None

    @property
    def strength(self) -> tuple[int, int]:
        return len(self.shows) - len(self.spoils), len(self.partly)

    def credits(self, criterion_id: str) -> bool:
        return criterion_id in self.shows or criterion_id in self.partly


class Node(Data):
    id: Id
    title: Title
    """The learner's map shows it, so it should not judge how they got here."""
    recovery: bool = False
    practise: bool = False
    hint: Text | None = None
    moves: Annotated[tuple[Branch, ...], Field(min_length=1, max_length=50)]

    @cached_property
    def move(self) -> dict[str, Branch]:
        return {move.id: move for move in self.moves}

    @property
    def best(self) -> Branch:
        return max(self.moves, key=lambda move: move.strength)

    def assesses(self, criterion_id: str) -> bool:
        return any(move.credits(criterion_id) for move in self.moves)


class Ending(Data):
    id: Id
    title: Title
    text: Text


class Criterion(Data):
    id: Id
    title: Title
    description: Text
    points: Points = 1
    partial_share: Share = 0.5
    next_step: Text
    stretch: Text
    """The next step for a learner who demonstrated it."""


class Tree(WithOneCharacter):
    format: Literal["tree"]
    opening: Text
    mood: Mood = "neutral"
    typing: bool = True
    step_back: bool = True
    recognised_share: Share = 0.5
    """What a picked option earns of the same move in the learner's own words."""
    nodes: Annotated[tuple[Node, ...], Field(min_length=1, max_length=200)]
    """It starts at the first."""
    endings: Annotated[tuple[Ending, ...], Field(min_length=1, max_length=50)]
    unfinished: Text
    """What the debrief says if the learner leaves, or time runs out, before an ending."""
    criteria: Annotated[tuple[Criterion, ...], Field(min_length=1, max_length=12)]

    @cached_property
    def node(self) -> dict[str, Node]:
        return {node.id: node for node in self.nodes}

    @cached_property
    def ending(self) -> dict[str, Ending]:
        return {ending.id: ending for ending in self.endings}

    @property
    def edges(self) -> list[tuple[Node, Branch]]:
        return [(node, move) for node in self.nodes for move in node.moves]

    def placed_edges(self) -> Iterator[tuple[At, Node, Branch]]:
        for n, node in enumerate(self.nodes):
            yield from ((("nodes", n, "moves", m), node, move) for m, move in enumerate(node.moves))

    def in_order(self) -> list[Node]:
        """Each node comes before all that it leads to."""
        leads = {node.id: [move.to for move in node.moves] for node in self.nodes}
        last_first = list(TopologicalSorter(leads).static_order())
        return [self.node[id_] for id_ in reversed(last_first) if id_ in self.node]

    def _problems(self) -> Iterator[Fault]:
        places: dict[At, str] = {("nodes", n): each.id for n, each in enumerate(self.nodes)}
        places |= {("endings", n): each.id for n, each in enumerate(self.endings)}
        taken = set[str]()
        for at, name in places.items():
            if name in taken or name == UNFINISHED:
                yield Fault((*at, "id"), TWICE if name in taken else RESERVED, {"name": name})
            taken.add(name)
        yield from used_twice(("criteria",), (criterion.id for criterion in self.criteria))
        for n, node in enumerate(self.nodes):
            yield from used_twice(("nodes", n, "moves"), (move.id for move in node.moves))
        for at, _, move in self.placed_edges():
            nowhere = N_("“%(name)s” is neither a decision nor an ending.")
            yield from unknown((*at, "to"), [move.to], taken, nowhere)
            yield from self._misnamed_criteria(at, move)
        try:
            self.in_order()
        except CycleError as error:
            circle = error.args[1][::-1]
            closing = (at for at, n, move in self.placed_edges() if [n.id, move.to] == circle[-2:])
            yield Fault(
                (*next(closing), "to"),
                N_("The choices go round in a circle: %(nodes)s."),
                {"nodes": " → ".join(circle)},
            )

    def _misnamed_criteria(self, at: At, move: Branch) -> Iterator[Fault]:
        criteria, named = {criterion.id for criterion in self.criteria}, set[str]()
        for key in ("shows", "partly", "spoils"):
            for name in getattr(move, key):
                if name in named:
                    yield Fault((*at, key), TWICE, {"name": name})
                elif name not in criteria:
                    yield Fault((*at, key), N_("“%(name)s” is not a criterion."), {"name": name})
                named.add(name)
