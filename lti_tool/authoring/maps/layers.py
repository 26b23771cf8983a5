"""Laying blocks out in rows, so that lines run downwards and pass behind no block."""

from collections import defaultdict
from collections.abc import Sequence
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

_ROW = HEIGHT + 56
_BLOCK_ROOM, _LANE_ROOM, _DETOUR_ROOM = WIDTH + 24, 20, 80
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
    passed = {
        block: range(min((row[each] + 1 for each in parents[block]), default=0), row[block])
        for block in blocks
    }
    in_row = defaultdict[int, list[Block]](list)
    for block in blocks:
        in_row[row[block]].append(block)
    centres: dict[Block, int] = {}
    lanes: dict[Block, int] = {}
    taken = defaultdict[int, set[Span]](set)

    def below_parents(block: Block, number: int) -> int:
        return round(mean([centres[p] for p in parents[block] if row[p] == number - 1] or [0]))

    def claim(rows: Sequence[int], wanted: int, room: int) -> int:
        x = _nearest_free(sorted(set[Span]().union(*(taken[n] for n in rows))), wanted, room)
        for number in rows:
            taken[number].add((x - room // 2, x + room // 2))
        return x

    for number in range(max(in_row) + 1):
        # A line that skips one row keeps straight on, so that the detour is what stands aside.
        for block in (each for each in in_row[number + 1] if len(passed[each]) == 1):
            lanes[block] = claim([number], below_parents(block, number), _DETOUR_ROOM)
        wanted = {each: lanes.get(each, below_parents(each, number)) for each in in_row[number]}
        for block, x in _spread(wanted).items():
            centres[block] = claim([number], x, _BLOCK_ROOM)
    for block in sorted(blocks, key=lambda block: len(passed[block])):
        if len(passed[block]) > 1:
            # With a row more, lest a lane that begins where another ends look like the same one.
            rows = range(passed[block].start - 1, row[block])
            lanes[block] = claim(rows, centres[block], _LANE_ROOM)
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


def _nearest_free(taken: list[Span], wanted: int, room: int) -> int:
    left = right = wanted
    for low, high in taken:
        if low - room // 2 < right < high + room // 2:
            right = high + room // 2
    for low, high in sorted(taken, key=lambda span: -span[1]):
        if low - room // 2 < left < high + room // 2:
            left = low - room // 2
    return min(right, left, key=lambda x: abs(x - wanted))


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
