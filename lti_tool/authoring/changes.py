"""How two documents differ, and bringing two people's edits together."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from lti_tool.authoring.paths import Document, Path

Side = Literal["mine", "theirs"]


class Change(NamedTuple):
    """None stands for nothing: before an addition, or after a removal."""

    at: Path
    before: Any
    after: Any


class Clash(NamedTuple):
    at: Path
    mine: Any
    theirs: Any


def _names(items: list[Any]) -> list[str] | None:
    """What tells the items of a list apart, if anything does."""
    names = [isinstance(each, dict) and (each.get("id") or each.get("key")) for each in items]
    apart = all(isinstance(name, str) for name in names) and len(set(names)) == len(names)
    return [str(name) for name in names] if apart else None


def _are_records(*values: Any) -> bool:
    return all(isinstance(v, list) and all(isinstance(each, dict) for each in v) for v in values)


def between(before: Any, after: Any, at: Path = ()) -> Iterator[Change]:
    if before == after:
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for key in before | after:
            yield from between(before.get(key), after.get(key), (*at, key))
    elif _are_records(before or [], after or []):
        yield from _between_lists(before or [], after or [], at)
    else:
        yield Change(at, before, after)


def _between_lists(before: list[Any], after: list[Any], at: Path) -> Iterator[Change]:
    old, new = (_names(items) or list(map(repr, items)) for items in (before, after))
    for _, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes():
        paired = min(end - start, new_end - new_start)
        for n in range(paired):
            yield from between(before[start + n], after[new_start + n], (*at, new_start + n))
        yield from (Change((*at, n), before[n], None) for n in range(start + paired, end))
        yield from (Change((*at, n), None, after[n]) for n in range(new_start + paired, new_end))


def merge(
    base: Document, mine: Document, theirs: Document, prefer: Side = "mine"
) -> tuple[Document, list[Clash]]:
    """Both sets of edits. Where they change one thing differently, `prefer` says whose stands."""
    clashes: list[Clash] = []

    def join(base: Any, mine: Any, theirs: Any, at: Path) -> Any:
        if mine in (base, theirs):
            return theirs
        if theirs == base:
            return mine
        if isinstance(mine, dict) and isinstance(theirs, dict):
            base = base if isinstance(base, dict) else {}
            sides = {key: (base.get(key), mine.get(key), theirs.get(key)) for key in theirs | mine}
            joined = {key: join(*each, (*at, key)) for key, each in sides.items()}
            return {key: value for key, value in joined.items() if value is not None}
        if _are_records(base, mine, theirs) and (rows := _aligned(base, mine, theirs)):
            items = (join(b, m, t, (*at, place)) for place, (b, m, t) in enumerate(rows))
            return [item for item in items if item is not None]
        clashes.append(Clash(at, mine, theirs))
        return mine if prefer == "mine" else theirs

    return join(base, mine, theirs, ()), clashes


def _aligned(*sides: list[Any]) -> list[tuple[Any, ...]] | None:
    """Each item as the three sides have it, unless it cannot be told which is which."""
    names = [_names(side) for side in sides]
    base, mine, theirs = names
    if base is not None and mine is not None and theirs is not None:
        by_name = [dict(zip(n or (), s, strict=True)) for n, s in zip(names, sides, strict=True)]
        i_reordered = [n for n in mine if n in base] != [n for n in base if n in mine]
        order = dict.fromkeys([*mine, *theirs] if i_reordered else [*theirs, *mine])
        return [tuple(side.get(name) for side in by_name) for name in order]
    base_items = sides[0]
    moved = any(
        item in base_items and item != base_items[place]
        for side in sides[1:]
        for place, item in enumerate(side[: len(base_items)])
    )
    same_length = len({len(side) for side in sides}) == 1
    return list(zip(*sides, strict=True)) if same_length and not moved else None
