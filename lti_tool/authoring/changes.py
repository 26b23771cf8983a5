"""How two documents differ, and bringing two people's edits together."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from typing import Any, Literal, NamedTuple

from lti_tool.authoring import paths
from lti_tool.authoring.paths import Document, Path

Side = Literal["mine", "theirs"]
_Named = dict[str, Any]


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
            held = {key: (base.get(key), mine.get(key), theirs.get(key)) for key in theirs | mine}
            joined = {key: join(*each, (*at, key)) for key, each in held.items()}
            return {key: value for key, value in joined.items() if value is not None}
        if _are_records(base or [], mine, theirs) and (sides := _aligned(base or [], mine, theirs)):
            return join_lists(sides[0], sides[1], sides[2], at)
        clashes.append(Clash(at, mine, theirs))
        return mine if prefer == "mine" else theirs

    def join_lists(base: _Named, mine: _Named, theirs: _Named, at: Path) -> list[Any]:
        was, my_order, their_order = (
            [name for name in side if name in base and name in mine and name in theirs]
            for side in (base, mine, theirs)
        )
        mine_leads = my_order != was
        if mine_leads and their_order not in (was, my_order):
            clashes.append(Clash(at, [*mine.values()], [*theirs.values()]))
            mine_leads = prefer == "mine"
        places = {name: place for place, name in enumerate(base)}
        places |= {name: place for place, name in enumerate(mine)}
        items = (
            join(base.get(name), mine.get(name), theirs.get(name), (*at, places.get(name, 0)))
            for name in (_woven(mine, theirs) if mine_leads else _woven(theirs, mine))
        )
        return [item for item in items if item is not None]

    return join(base, mine, theirs, ()), clashes


def _woven(leading: _Named, other: _Named) -> list[str]:
    """What only `other` has comes before what follows it there, so that a last item stays last."""
    order = list(leading)
    place = len(order)
    for name in reversed(other):
        if name in leading:
            place = order.index(name)
        else:
            order.insert(place, name)
    return order


def _aligned(base: list[Any], mine: list[Any], theirs: list[Any]) -> list[_Named] | None:
    """Each side by names that the three share, unless it cannot be told which item is which."""
    sides = (base, mine, theirs)
    names = [_names(side) for side in sides]
    if None in names:
        names = [_traced(base, side, str(whose)) for whose, side in enumerate(sides)]
    if None in names:
        return None
    return [
        dict(zip(each or (), side, strict=True)) for each, side in zip(names, sides, strict=True)
    ]


def _traced(base: list[Any], side: list[Any], whose: str) -> list[str] | None:
    """Names items that have no ids by where they were: the same words, or else the same place."""
    was = {place: place for place, item in enumerate(side[: len(base)]) if item == base[place]}
    left = [place for place in range(len(base)) if place not in was]
    for place, item in enumerate(side):
        if place not in was and (same := [old for old in left if base[old] == item]):
            was[place] = same[0]
            left.remove(same[0])
    if len(was) < len(side):
        if any(place in was or place >= len(side) for place in left):
            return None
        was |= {place: place for place in left}
    return [str(was.get(place, f"{whose}.{place}")) for place in range(len(side))]


def followed(at: Path, before: Any, after: Any) -> Path:
    """The same place, after a merge has shifted the items on the way to it."""
    if not at:
        return at
    step, item = at[0], paths.get(before, at[:1])
    if isinstance(step, int) and isinstance(after, list) and item is not None:
        name = _names([item])
        same = [
            n for n, each in enumerate(after) if each == item or (name and _names([each]) == name)
        ]
        step = step if step in same or not same else same[-1]
    return (step, *followed(at[1:], item, paths.get(after, (step,))))
