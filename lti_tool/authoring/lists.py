"""Adding, copying, moving and removing the parts of a document."""

import re
from collections.abc import Iterable
from itertools import count
from typing import Any

from engine.errors import N_, Refusal
from engine.locales import TAG
from lti_tool.authoring import names, paths
from lti_tool.authoring.paths import Document, Path
from lti_tool.authoring.shapes import Shape

_GONE = N_("That part is not there any more.")
_STEMS = {"criteria": "criterion", "cast": "character", "competencies": "competency"}
_STARTS: dict[str, Document] = {
    "nodes": {"moves": [{"id": "move-1"}]},
    "stages": {"max_messages": 10},
    "needs": {"at_least": 1},
}


def add(
    root: Shape, document: Document, at: Path, key: str = "", taken: Iterable[str] = ()
) -> tuple[Document, Path]:
    """Gives the document, and the new item's place. `key` is for a mapping: a language's tag.

    `taken` are ids that the document lacks, but which someone else has used meanwhile.
    """
    shape = root.at(at)
    if not (shape and shape.item and shape.holds_records and _is_there(document, at)):
        raise Refusal(_GONE)
    if shape.kind == "keyed":
        if not re.fullmatch(TAG, key):
            raise Refusal(N_("Give the language as a code, such as es or pt-BR."))
        place: Path = (*at, key)
        return paths.put(document, place, paths.get(document, place) or {}), place
    item = shape.item.filled_out(_STARTS.get(str(at[-1])))
    # The last reply of a conversation must stay the one without conditions.
    return _insert(shape, document, at, item, 0 if at == ("replies",) else None, taken)


def copy(
    root: Shape, document: Document, at: Path, taken: Iterable[str] = ()
) -> tuple[Document, Path]:
    shape, items, place = _listed(root, document, at)
    return _insert(shape, document, at[:-1], items[place], None, taken)


def move(root: Shape, document: Document, at: Path, by: int) -> tuple[Document, Path]:
    _, items, place = _listed(root, document, at)
    other = min(max(place + by, 0), len(items) - 1)
    items[place], items[other] = items[other], items[place]
    document = paths.put(document, at[:-1], items)
    if at[:-1] == ("stages",):
        document = names.renumbered(root, document, {place + 1: other + 1, other + 1: place + 1})
    return document, (*at[:-1], other)


def remove(root: Shape, document: Document, at: Path) -> tuple[Document, Path]:
    """What referred to it is left to show as a fault, since dropping that would loosen a rule."""
    shape = root.at(at)
    if not (at and shape and shape.kind == "record" and not shape.is_required):
        raise Refusal(_GONE)
    if at[:-1] == ("stages",):
        _, items, place = _listed(root, document, at)
        later = {number: number - 1 for number in range(place + 2, len(items) + 1)}
        document = names.renumbered(root, document, later | {place + 1: len(items)})
    elif paths.get(document, at) is None:
        raise Refusal(_GONE)
    return paths.put(document, at, None), at[:-1] or at


def _is_there(document: Document, at: Path) -> bool:
    items = (at[: n + 1] for n, step in enumerate(at) if isinstance(step, int))
    return all(paths.get(document, item) is not None for item in items)


def _listed(root: Shape, document: Document, at: Path) -> tuple[Shape, list[Any], int]:
    shape, place = root.at(at[:-1]), at[-1] if at else None
    if (
        not (shape and shape.holds_records and isinstance(place, int))
        or paths.get(document, at) is None
    ):
        raise Refusal(_GONE)
    return shape, [*paths.get(document, at[:-1])], place


def _insert(
    shape: Shape,
    document: Document,
    at: Path,
    item: Document,
    place: int | None,
    taken: Iterable[str],
) -> tuple[Document, Path]:
    items = found if isinstance(found := paths.get(document, at), list) else []
    if len(items) >= (limit := int(shape.limits.get("max_length", 200))):
        raise Refusal(N_("There can be at most %(max_length)s of these."), max_length=limit)
    for key in ("id", "key") & shape.item.parts.keys() if shape.item else ():
        used = {*taken, *map(names.id_of, [*items, *names.items(document, *document)])}
        stem = _STEMS.get(str(at[-1]), str(at[-1]).removesuffix("s"))
        # Numbered from the length, so that a removed item's id is not soon given to another.
        ids = (f"{stem}-{number}" for number in count(len(items) + 1))
        item = item | {key: next(each for each in ids if each not in used)}
    if at == ("fields",):
        item = item | {"variable": _free_variable(items)}
    place = len(items) if place is None else place
    return paths.put(document, at, [*items[:place], item, *items[place:]]), (*at, place)


def _free_variable(fields: list[Any]) -> str:
    """A course cannot send a field without one, and a copy would get the same text."""
    used = [paths.get(each, ("variable",)) for each in fields]
    return next(name for n in count(len(fields) + 1) if (name := f"Answer{n}") not in used)
