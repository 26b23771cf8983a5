"""Rule checks on every node and every move of a tree. They need no model."""

from collections import defaultdict
from collections.abc import Iterator

from engine import guardrails
from engine.content import repeated
from engine.play import Finding
from engine.tree import wording
from engine.tree.schema import Tree


def check(tree: Tree) -> list[Finding]:
    return [
        Finding.of("Every node and every ending can be reached", _out_of_reach(tree)),
        Finding.of("One path meets the objective", _objective_out_of_reach(tree)),
        Finding.of("The moves at a node can be told apart", _lookalikes(tree)),
        Finding.of("A recovery follows a mistake and can mend it", _false_recoveries(tree)),
        Finding.of("Wording practice has a model answer", _nothing_to_practise(tree)),
        Finding.of("Authored lines pass the checks on replies", _faulty_lines(tree)),
        Finding.of("No option or line crosses a boundary", _crossings(tree)),
    ]


def _out_of_reach(tree: Tree) -> Iterator[str]:
    reached = {tree.nodes[0].id}
    for node in tree.in_order():
        if node.id in reached:
            reached |= {move.to for move in node.moves}
    yield from (
        f"no path leads to {id_}" for id_ in (*tree.node, *tree.ending) if id_ not in reached
    )


def _objective_out_of_reach(tree: Tree) -> Iterator[str]:
    """Follows what can have been shown by each place, since the paths can be too many to list."""
    shown: defaultdict[str, set[frozenset[str]]] = defaultdict(set)
    shown[tree.nodes[0].id].add(frozenset())
    for node in tree.in_order():
        for move in (move for move in node.moves if not move.spoils):
            shown[move.to] |= {before.union(move.shows) for before in shown[node.id]}
    at_the_end = sorted((each for id_ in tree.ending for each in shown[id_]), key=sorted)
    most = max(at_the_end, key=len, default=frozenset())
    for criterion in tree.criteria:
        if criterion.id not in most:
            yield f"the best path does not show {criterion.id}"


def _lookalikes(tree: Tree) -> Iterator[str]:
    for node in tree.nodes:
        for texts in (
            [text for move in node.moves for text in (move.say, *move.examples)],
            [move.description for move in node.moves],
        ):
            yield from repeated(node.id, (f"“{' '.join(wording.words(t)) or t}”" for t in texts))


def _false_recoveries(tree: Tree) -> Iterator[str]:
    for node in (node for node in tree.nodes if node.recovery):
        if node is tree.nodes[0]:
            yield f"{node.id} is the start, so there is nothing to recover from"
        if not any(move.shows or move.partly for move in node.moves):
            yield f"no move at {node.id} earns anything"
    for node, move in tree.edges:
        after = tree.node.get(move.to)
        if after and after.recovery and move.shows and move.strength == node.best.strength:
            yield f"{node.id}: {move.id} is strongest, yet leads to the recovery {after.id}"


def _nothing_to_practise(tree: Tree) -> Iterator[str]:
    for node in (node for node in tree.nodes if node.practise):
        if not tree.typing:
            yield f"{node.id} is for practice, which needs typing"
        if not node.best.shows:
            yield f"no move at {node.id} shows a criterion"


def _faulty_lines(tree: Tree) -> Iterator[str]:
    faults = {"opening": guardrails.fault_in_reply(tree.opening, tree.boundaries)}
    for node, move in tree.edges:
        faults[f"{node.id}: {move.id}"] = wording.fault_in_reply(tree, node, move, move.reply)
    for place, fault in faults.items():
        if fault:
            yield f"{place}: the line fails the {fault.replace('_', '-')} check"


def _crossings(tree: Tree) -> Iterator[str]:
    for node, move in tree.edges:
        for text in (move.say, *move.examples):
            if boundary := guardrails.crossed(text, tree.watched):
                yield f"{node.id}: {move.id}: “{text}” would be set aside as {boundary}"
        if guardrails.crossed(move.reply, tree.boundaries) == "personal_info":
            yield f"{node.id}: {move.id}: the reply holds personal information"
