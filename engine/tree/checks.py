"""Rule checks on every node and every move of a tree. They need no model."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from engine import guardrails, text_checks
from engine.errors import N_
from engine.faults import Fault, Utterance
from engine.play import Finding
from engine.text_checks import Shown, shown
from engine.tree import wording
from engine.tree.schema import Branch, Tree


def check(tree: Tree) -> list[Finding]:
    return [
        Finding.of(N_("Every decision and every ending can be reached"), _out_of_reach(tree)),
        Finding.of(N_("One path meets the objective"), _objective_out_of_reach(tree)),
        Finding.of(N_("The choices at a decision can be told apart"), _lookalikes(tree)),
        Finding.of(N_("A recovery follows a mistake and can mend it"), _false_recoveries(tree)),
        Finding.of(N_("Wording practice has a model answer"), _nothing_to_practise(tree)),
        Finding.of(text_checks.SOUND_LINES, _faulty_lines(tree)),
        Finding.of(N_("No option or line crosses a boundary"), _crossings(tree)),
    ]


def _exchange(tree: Tree, moves: Iterable[Branch]) -> tuple[Utterance, ...]:
    pairs = ((Utterance(None, m.say), Utterance(tree.character.name, m.reply)) for m in moves)
    return tuple(utterance for pair in pairs for utterance in pair)


def _out_of_reach(tree: Tree) -> Iterator[Fault]:
    message = N_("No path leads to “%(title)s”. Send a choice there, or remove it.")
    reached = {tree.nodes[0].id}
    for node in tree.in_order():
        if node.id in reached:
            reached |= {move.to for move in node.moves}
    for key in ("nodes", "endings"):
        for n, place in enumerate(getattr(tree, key)):
            if place.id not in reached:
                yield Fault((key, n), message, {"title": place.title})


def _objective_out_of_reach(tree: Tree) -> Iterator[Fault]:
    """Follows what can have been shown by each place, since the paths can be too many to list."""
    message = N_(
        "Even the best path does not show “%(criterion)s”. Mark a choice on it as showing that, "
        "and check that none on it spoils a criterion."
    )
    ways: defaultdict[str, dict[frozenset[str], tuple[Branch, ...]]] = defaultdict(dict)
    ways[tree.nodes[0].id][frozenset()] = ()
    for node in tree.in_order():
        for move in (move for move in node.moves if not move.spoils):
            for before, way in ways[node.id].items():
                ways[move.to].setdefault(before.union(move.shows), (*way, move))
    whole = {met: way for id_ in tree.ending for met, way in ways[id_].items()}
    most = max(sorted(whole, key=sorted), key=len, default=frozenset[str]())
    for n, criterion in enumerate(tree.criteria):
        if criterion.id not in most:
            best = _exchange(tree, whole.get(most, ()))
            yield Fault(("criteria", n), message, {"criterion": criterion.title}, best)


def _lookalikes(tree: Tree) -> Iterator[Fault]:
    message = N_(
        "“%(text)s” is used twice at “%(node)s”, so the choices could be confused. Reword one."
    )
    seen = set()
    for at, node, move in tree.placed_edges():
        for each in shown(move.model_dump(include={"say", "examples", "description"}), at):
            said = " ".join(wording.words(each.text)) or each.text
            if (key := (node.id, each.at[-1] == "description", said)) in seen:
                yield Fault(each.at, message, {"text": each.text, "node": node.title})
            seen.add(key)


def _false_recoveries(tree: Tree) -> Iterator[Fault]:
    for n, node in enumerate(tree.nodes):
        if node.recovery and n == 0:
            message = N_("“%(node)s” is the start, so it cannot be a recovery.")
            yield Fault(("nodes", n, "recovery"), message, {"node": node.title})
        if node.recovery and not any(move.shows or move.partly for move in node.moves):
            message = N_(
                "No choice at the recovery “%(node)s” earns anything. Give one some credit."
            )
            yield Fault(("nodes", n, "moves"), message, {"node": node.title})
    for at, node, move in tree.placed_edges():
        after = tree.node.get(move.to)
        if after and after.recovery and move.shows and move.strength == node.best.strength:
            message = N_(
                "This is the strongest choice, yet it leads to the recovery “%(node)s” as if it "
                "were a mistake. Send it somewhere else."
            )
            yield Fault((*at, "to"), message, {"node": after.title}, _exchange(tree, [move]))


def _nothing_to_practise(tree: Tree) -> Iterator[Fault]:
    for n, node in enumerate(tree.nodes):
        if node.practise and not tree.typing:
            message = N_("“%(node)s” is for wording practice, which needs typing. Turn typing on.")
            yield Fault(("typing",), message, {"node": node.title})
        if node.practise and not node.best.shows:
            message = N_(
                "No choice at “%(node)s” shows a criterion, so there is no model answer to "
                "practise. Mark the best choice as showing one."
            )
            yield Fault(("nodes", n, "moves"), message, {"node": node.title})


def _faulty_lines(tree: Tree) -> Iterator[Fault]:
    reason = guardrails.fault_in_reply(tree.opening, tree.boundaries)
    yield from text_checks.unsayable(("opening",), tree.opening, reason)
    for at, node, move in tree.placed_edges():
        reason = wording.fault_in_reply(tree, node, move, move.reply)
        yield from text_checks.unsayable((*at, "reply"), move.reply, reason)


def _crossings(tree: Tree) -> Iterator[Fault]:
    for at, _, move in tree.placed_edges():
        options = shown(move.model_dump(include={"say", "examples"}), at)
        yield from text_checks.unsendable(options, tree.watched)
        yield from text_checks.personal_info([Shown((*at, "reply"), move.reply)], tree.boundaries)
