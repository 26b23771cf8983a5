"""Laying blocks out in rows, so that lines run downwards and pass behind no block."""

from collections import defaultdict
from statistics import mean

from lti_tool.authoring.maps.drawing import (
    HEIGHT,
    MARGIN,
    WIDTH,
    Block,
    Drawing,
    Line,
    bend_down,
    move_to,
)

_ROW = HEIGHT + 52
_BLOCK_ROOM, _LANE_ROOM = WIDTH + 24, 16
_LOOP = 40

Span = tuple[int, int]


def lay_out(blocks: list[Block]) -> Drawing:
    """Marks as faulty each line that closes a circle."""
    ordered, loops = _in_order(blocks)
    row = dict.fromkeys(ordered, 0)
    parents = defaultdict[Block, list[Block]](list)
    for block in ordered:
        for line in (line for line in block.lines if line not in loops):
            row[line.to] = max(row[line.to], row[block] + 1)
            parents[line.to].append(block)
    centres, lanes = _across(blocks, row, parents)
    left = min([*(x - WIDTH // 2 for x in centres.values()), *lanes.values()]) - MARGIN
    for block in blocks:
        block.x, block.y = centres[block] - WIDTH // 2 - left, MARGIN + row[block] * _ROW
    for block in blocks:
        for line in block.lines:
            if line in loops:
                line.is_faulty, line.path = True, _loop(block, line.to)
            else:
                is_long = row[line.to] > row[block] + 1
                line.path = _descent(block, line.to, lanes[line.to] - left if is_long else None)
    beside = [block.x + WIDTH + _LOOP for block in blocks] if loops else []
    return Drawing.of(blocks, max([*(x - left for x in lanes.values()), *beside], default=0))


def _in_order(blocks: list[Block]) -> tuple[list[Block], set[Line]]:
    """Each block before all that it leads to, and the lines that must be ignored for that."""
    done: dict[Block, None] = {}
    loops = set[Line]()
    for root in (block for block in blocks if block not in done):
        trail = {root: iter(root.lines)}
        while trail:
            block = next(reversed(trail))
            if (line := next(trail[block], None)) is None:
                done[trail.popitem()[0]] = None
            elif line.to in trail:
                loops.add(line)
            elif line.to not in done:
                trail[line.to] = iter(line.to.lines)
    return list(reversed(done)), loops


def _across(
    blocks: list[Block], row: dict[Block, int], parents: dict[Block, list[Block]]
) -> tuple[dict[Block, int], dict[Block, int]]:
    """Each block's centre, and that of the straight lane which all long lines to it share."""
    in_row, lanes_from = defaultdict[int, list[Block]](list), defaultdict[int, list[Block]](list)
    for block in blocks:
        in_row[row[block]].append(block)
        if (top := min((row[each] for each in parents[block]), default=row[block])) < row[
            block
        ] - 1:
            lanes_from[top + 1].append(block)
    centres: dict[Block, int] = {}
    lanes: dict[Block, int] = {}
    for number in range(len(in_row)):
        taken = [_span(x, _LANE_ROOM) for block, x in lanes.items() if row[block] > number]
        wanted = {}
        for block in in_row[number]:
            above = [centres[each] for each in parents[block] if row[each] == number - 1]
            wanted[block] = round(mean(above or [0]))
        for block, x in _spread(wanted).items():
            centres[block] = _claim(taken, x, _BLOCK_ROOM)
        for block in lanes_from[number]:
            above = [centres[each] for each in parents[block] if row[each] == number - 1]
            lanes[block] = _claim(taken, round(mean(above)), _LANE_ROOM)
    return centres, lanes


def _spread(wanted: dict[Block, int]) -> dict[Block, int]:
    """Blocks that want the same room share the distance that they must move."""
    runs: list[list[Block]] = []

    def first(run: list[Block]) -> int:
        return sum(wanted[each] - n * _BLOCK_ROOM for n, each in enumerate(run)) // len(run)

    for block in sorted(wanted, key=wanted.__getitem__):
        runs.append([block])
        while len(runs) > 1 and first(runs[-2]) + len(runs[-2]) * _BLOCK_ROOM > first(runs[-1]):
            runs[-2:] = [runs[-2] + runs[-1]]
    starts = ((run, first(run)) for run in runs)
    return {block: x + n * _BLOCK_ROOM for run, x in starts for n, block in enumerate(run)}


def _span(centre: int, room: int) -> Span:
    return centre - room // 2, centre + room // 2


def _claim(taken: list[Span], wanted: int, room: int) -> int:
    """Takes the free place that is nearest to the one wanted."""
    left = right = wanted
    taken.sort()
    for low, high in taken:
        if low - room // 2 < right < high + room // 2:
            right = high + room // 2
    for low, high in reversed(taken):
        if low - room // 2 < left < high + room // 2:
            left = low - room // 2
    centre = min(right, left, key=lambda x: abs(x - wanted))
    taken.append(_span(centre, room))
    return centre


def _descent(block: Block, to: Block, lane: int | None) -> str:
    start, end = block.edge("bottom"), to.edge("top")
    if lane is None:
        return move_to(start) + bend_down(start, end)
    top, bottom = (lane, block.y + _ROW), (lane, to.y - _ROW + HEIGHT)
    return f"{move_to(start)}{bend_down(start, top)}V{bottom[1]}{bend_down(bottom, end)}"


def _loop(block: Block, to: Block) -> str:
    (x, y), (end_x, end_y) = block.edge("right"), to.edge("right")
    out = max(x, end_x) + _LOOP
    return f"M{x} {y + 16}C{out} {y + 16} {out} {end_y - 16} {end_x} {end_y - 16}"
