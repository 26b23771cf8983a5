"""Comparing what was typed or rephrased with what was authored."""

import re
from difflib import SequenceMatcher

from engine import guardrails
from engine.quotes import Source
from engine.tree.schema import Branch, Node, Tree

COPIED_FROM = 0.8
FAITHFUL_FROM = 0.6


def words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _kept(original: str, text: str) -> float:
    """The share of the original's words that the text has, in their order."""
    wanted = words(original)
    blocks = SequenceMatcher(None, wanted, words(text), autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks) / max(len(wanted), 1)


def option_typed_out(node: Node, text: str) -> Branch | None:
    return next((move for move in node.moves if words(move.say) == words(text) != []), None)


def is_own(text: str, move: Branch) -> bool:
    """The options are on the screen, so copying one shows no more than picking it."""
    return _kept(move.say, text) < COPIED_FROM


def fault_in_reply(tree: Tree, node: Node, move: Branch, reply: str) -> str | None:
    """Why this cannot stand in for the move's authored reply."""
    if fault := guardrails.fault_in_reply(reply, tree.boundaries):
        return fault
    said, authored = Source(reply), Source(move.reply)
    if not all(map(said.find, move.must_say)):
        return "fact_missing"
    # The model is shown the replies to this node's other moves as well.
    guarded = [phrase for other in node.moves for phrase in other.must_say]
    if any(said.find(new) and not authored.find(new) for new in guarded + _numbers(reply)):
        return "new_fact"
    if (
        reply != move.reply
        and min(_kept(move.reply, reply), _kept(reply, move.reply)) < FAITHFUL_FROM
    ):
        return "rewritten"
    return None


def _numbers(text: str) -> list[str]:
    return re.findall(r"\d+(?:[.,:/]\d+)*", text)
