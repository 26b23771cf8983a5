"""A simulation's map, in three columns: characters, the start and stages, and actions."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from engine.errors import N_
from engine.faults import Fault
from engine.inspection import Note
from lti_tool.authoring.maps.drawing import (
    HEIGHT,
    MARGIN,
    WIDTH,
    Block,
    Drawing,
    Line,
    Point,
    bend_across,
    bend_down,
    entries,
    move_to,
    text,
)

_COLUMN, _ROW = WIDTH + 96, HEIGHT + 32


def draw(document: Mapping[str, Any]) -> Drawing:
    start = Block("start", ("trigger",), text(document, "trigger"))
    stages = [
        Block(
            "stage", ("stages", n), text(each, "title"), Note(N_("Stage %(number)d"), number=n + 1)
        )
        for n, each in enumerate(entries(document, "stages"))
    ]
    cast, actions = _cast(document, start), _actions(document, stages)
    for earlier, later in pairwise([start, *stages]):
        earlier.lines.append(Line(later))
    for column, blocks in enumerate([cast, [start, *stages], list(actions)]):
        row = -1
        for block in blocks:
            row = max(row + 1, actions.get(block, 0))
            block.x, block.y = MARGIN + column * _COLUMN, MARGIN + row * _ROW
    for block in (start, *stages):
        for line in block.lines:
            line.path = _path(block, line.to)
    return Drawing.of([start, *cast, *stages, *actions])


def _cast(document: Mapping[str, Any], start: Block) -> list[Block]:
    """The first speaker comes first, beside the start."""
    first, chosen = next(iter(starts(document)), None), text(document, "first_speaker")
    if chosen and chosen != first:
        start.faults.append(Fault(("first_speaker",), N_("Choose who speaks first.")))
    blocks: list[Block] = []
    for n, each in enumerate(entries(document, "cast")):
        block = Block("character", ("cast", n), text(each, "name", "id"))
        if each.get("assistant"):
            block.caption = Note(N_("Assistant"))
        elif text(each, "id") == first and not start.lines:
            block.caption = Note(N_("Speaks first"))
            start.lines.append(Line(block, [block.caption]))
        blocks.append(block)
    return sorted(blocks, key=lambda block: all(block is not line.to for line in start.lines))


def _actions(document: Mapping[str, Any], stages: list[Block]) -> dict[Block, int]:
    """In order, with the first stage of each. One that is in every stage needs no lines."""
    first_stage = {}
    for n, each in enumerate(entries(document, "actions")):
        block = Block("action", ("actions", n), text(each, "title", "id"))
        named = each["stages"] if isinstance(each.get("stages"), list | tuple) else ()
        numbers = [number for number in range(1, len(stages) + 1) if number in named]
        block.caption = (
            Note(N_("In stages: %(numbers)s"), numbers=[str(number) for number in named])
            if named
            else Note(N_("In every stage"))
        )
        if any(number not in numbers for number in named):
            block.faults.append(
                Fault((*block.at, "stages"), N_("It names a stage that does not exist."))
            )
        for number in numbers:
            stages[number - 1].lines.append(Line(block, [Note(N_("On offer"))]))
        first_stage[block] = min(numbers, default=0)
    return dict(sorted(first_stage.items(), key=lambda each: each[1]))


def _path(block: Block, to: Block) -> str:
    ends: tuple[Point, Point]
    if to.x == block.x:
        ends = block.edge("bottom"), to.edge("top")
        return move_to(ends[0]) + bend_down(*ends)
    ends = (
        (block.edge("right"), to.edge("left"))
        if to.x > block.x
        else (block.edge("left"), to.edge("right"))
    )
    return move_to(ends[0]) + bend_across(*ends)


def starts(document: Mapping[str, Any]) -> dict[str, str]:
    """The names of those who could speak first, by id. The one who does comes first."""
    in_scene = [each for each in entries(document, "cast") if not each.get("assistant")]
    in_scene.sort(key=lambda each: text(each, "id") != text(document, "first_speaker"))
    return {text(each, "id"): text(each, "name", "id") for each in in_scene if text(each, "id")}


def starting_at(document: Mapping[str, Any], id_: str) -> dict[str, Any]:
    return {**document, "first_speaker": id_}
