"""Which move each turn of a tree was taken for, and where it led."""

from collections.abc import Iterator, Sequence

from engine import inspection
from engine.asides import SetAside
from engine.errors import N_
from engine.inspection import Note, Outcome, Step
from engine.play import Event
from engine.tree.events import LOG, SteppedBack, Turn, Unclear
from engine.tree.schema import Branch, Tree
from engine.tree.state import State, Taken


def steps(tree: Tree, log: Sequence[Event]) -> Iterator[Step]:
    state = State(tree)
    for entry in LOG.validate_python(log):
        state.apply(entry)
        match entry:
            case Turn():
                yield _turn(tree, state.taken[-1])
            case SteppedBack():
                yield Step(Note(N_("Stepped back to “%(title)s”"), title=state.node.title))
            case SetAside():
                yield inspection.set_aside(entry)
            case Unclear():
                yield inspection.unread(entry.text)


def _turn(tree: Tree, taken: Taken) -> Step:
    node, turn = taken.node, taken.turn
    if turn.own_words:
        how = N_("At “%(title)s”, in the student's own words.")
    else:
        how = N_("At “%(title)s”, picked or copied from the options.")
    at = ("nodes", list(tree.node).index(node.id), "moves")
    return Step(
        inspection.turn(taken.number),
        turn.text,
        [Note(how, title=node.title), *inspection.fell_back(turn.fallback)],
        [
            Outcome(move.label, (*at, place), move.id == turn.move, list(_effects(tree, move)))
            for place, move in enumerate(node.moves)
        ],
    )


def _effects(tree: Tree, move: Branch) -> Iterator[Note]:
    if move.to in tree.node:
        yield Note(N_("Leads to “%(title)s”."), title=tree.node[move.to].title)
    else:
        yield Note(N_("Leads to the ending “%(title)s”."), title=tree.ending[move.to].title)
    for message, ids in (
        (N_("Shows: %(names)s."), move.shows),
        (N_("Partly shows: %(names)s."), move.partly),
        (N_("Spoils: %(names)s."), move.spoils),
    ):
        if ids:
            yield Note(message, names=[each.title for each in tree.criteria if each.id in ids])


def examples(tree: Tree, log: Sequence[Event]) -> Iterator[str]:
    """The strongest move first. With typing off, only the options themselves can be said."""
    node = State(tree, LOG.validate_python(log)).node
    for move in sorted(node.moves, key=lambda move: move.strength, reverse=True):
        yield from move.examples if tree.typing else ()
        yield move.say
