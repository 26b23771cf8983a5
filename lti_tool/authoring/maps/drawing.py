"""What a map is made of, in pixels."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from engine.faults import At, Fault
from engine.inspection import Note

WIDTH, HEIGHT = 184, 68
MARGIN = 16

Kind = Literal["start", "node", "ending", "missing", "stage", "character", "action"]
Point = tuple[int, int]


@dataclass(eq=False)
class Block:
    kind: Kind
    at: At
    """The part of the draft that it opens."""
    title: str = ""
    caption: Note | None = None
    faults: list[Fault] = field(default_factory=list)
    lines: list["Line"] = field(default_factory=list)
    x: int = 0
    y: int = 0

    def edge(self, side: Literal["top", "bottom", "left", "right"]) -> Point:
        across = {"left": 0, "right": WIDTH}.get(side, WIDTH // 2)
        down = {"top": 0, "bottom": HEIGHT}.get(side, HEIGHT // 2)
        return self.x + across, self.y + down


@dataclass(eq=False)
class Line:
    to: Block
    labels: list[Note] = field(default_factory=list)
    """One for each move or relation that it stands for."""
    is_faulty: bool = False
    path: str = ""
    """In SVG's own notation."""


@dataclass(frozen=True)
class Drawing:
    blocks: list[Block]
    width: int
    height: int

    @classmethod
    def of(cls, blocks: list[Block], at_least: int = 0) -> "Drawing":
        width = max(at_least, *(block.x + WIDTH for block in blocks))
        return cls(blocks, width + MARGIN, max(block.y for block in blocks) + HEIGHT + MARGIN)

    def mark(self, faults: Iterable[Fault]) -> None:
        """Gives each block the draft's faults that lie in it, in places that have none yet."""
        blocks = {block.at: block for block in self.blocks}
        marked = {fault.at for block in self.blocks for fault in block.faults}
        for fault in faults:
            if (block := blocks.get(fault.at[:2])) and fault.at not in marked:
                block.faults.append(fault)


def bend_down(start: Point, end: Point) -> str:
    middle = (start[1] + end[1]) // 2
    return f"C{start[0]} {middle} {end[0]} {middle} {end[0]} {end[1]}"


def bend_across(start: Point, end: Point) -> str:
    middle = (start[0] + end[0]) // 2
    return f"C{middle} {start[1]} {middle} {end[1]} {end[0]} {end[1]}"


def move_to(point: Point) -> str:
    return f"M{point[0]} {point[1]}"


def entries(part: Mapping[str, Any], key: str) -> list[Mapping[str, Any]]:
    """Each in its place, with a blank for one that is not yet an object."""
    found = part.get(key)
    listed = found if isinstance(found, list | tuple) else ()
    return [each if isinstance(each, Mapping) else {} for each in listed]


def text(part: Mapping[str, Any], *keys: str) -> str:
    """The first of these that has been filled in."""
    values = (part.get(key) for key in keys)
    return next((each.strip() for each in values if isinstance(each, str) and each.strip()), "")
