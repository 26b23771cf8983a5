"""A tree's map: the start, its nodes and endings, and its moves as lines."""

from collections.abc import Mapping
from typing import Any

from engine.errors import N_
from engine.faults import TWICE, Fault
from engine.inspection import Note
from lti_tool.authoring.maps.drawing import Block, Drawing, Line, entries, text
from lti_tool.authoring.maps.layers import lay_out

_LEADS_NOWHERE = N_("A choice leads to no decision or ending.")
_CIRCLES = N_("A choice goes back to an earlier decision, in a circle.")


def draw(document: Mapping[str, Any]) -> Drawing:
    nodes, endings = entries(document, "nodes"), entries(document, "endings")
    blocks = [
        *(Block("node", ("nodes", n), text(each, "title", "id")) for n, each in enumerate(nodes)),
        *(
            Block("ending", ("endings", n), text(each, "title", "id"))
            for n, each in enumerate(endings)
        ),
    ]
    named: dict[str, Block] = {}
    for block, part in zip(blocks, (*nodes, *endings), strict=True):
        if (id_ := text(part, "id")) and named.setdefault(id_, block) is not block:
            block.faults.append(Fault((*block.at, "id"), TWICE, {"name": id_}))
    start = Block("start", ("opening",), text(document, "opening"))
    start.lines = [Line(first) for first in blocks[:1] if nodes]
    missing = [
        gap for block, node in zip(blocks, nodes, strict=False) for gap in _join(block, node, named)
    ]
    drawing = lay_out([start, *blocks, *missing])
    _mark(blocks, reached={line.to for each in drawing.blocks for line in each.lines})
    return drawing


def _join(block: Block, node: Mapping[str, Any], named: Mapping[str, Block]) -> list[Block]:
    """Gives the block its lines. Moves that lead nowhere share a block that says so."""
    lines: dict[Block, Line] = {}
    gap = None
    for place, move in enumerate(entries(node, "moves")):
        if (to := named.get(text(move, "to"))) is None:
            to = gap = gap or Block("missing", (*block.at, "moves", place), text(move, "to"))
            block.faults.append(Fault((*block.at, "moves", place, "to"), _LEADS_NOWHERE))
        label = text(move, "label", "say", "id")
        lines.setdefault(to, Line(to, is_faulty=to is gap)).labels.append(
            Note(_worth(move), label=label)
            if label
            else Note(N_("Choice %(number)d"), number=place + 1)
        )
    block.lines = list(lines.values())
    block.caption = Note(N_("Choices: %(count)d"), count=len(entries(node, "moves")))
    return [gap] if gap else []


def _worth(move: Mapping[str, Any]) -> str:
    if move.get("spoils"):
        return N_("“%(label)s” (spoils credit)")
    if move.get("shows"):
        return N_("“%(label)s” (full credit)")
    return N_("“%(label)s” (part credit)") if move.get("partly") else N_("“%(label)s”")


def _mark(blocks: list[Block], reached: set[Block]) -> None:
    for block in blocks:
        if block not in reached:
            block.faults.append(Fault(block.at, N_("No choice leads here.")))
        if any(line.is_faulty and line.to.kind != "missing" for line in block.lines):
            block.faults.append(Fault((*block.at, "moves"), _CIRCLES))


def starts(document: Mapping[str, Any]) -> dict[str, str]:
    """The titles of the nodes that it could start at, by id. It starts at the first."""
    nodes = entries(document, "nodes")
    return {text(each, "id"): text(each, "title", "id") for each in nodes if text(each, "id")}


def starting_at(document: Mapping[str, Any], id_: str) -> dict[str, Any]:
    nodes = sorted(entries(document, "nodes"), key=lambda node: text(node, "id") != id_)
    return {**document, "nodes": nodes}
