"""Naming a part of a document so that the name outlasts changes to the lists around it."""

import re
from collections.abc import Sequence
from typing import Any

from engine.errors import N_, Refusal
from engine.files import MAX_DEPTH
from lti_tool.authoring import paths
from lti_tool.authoring.paths import Document, Path

END = "-"
"""The place after a list's last item."""

GONE = N_("The part that this was about is no longer in the draft.")


def _handle(item: object) -> object:
    names = (item.get(key) for key in ("id", "key", "title")) if isinstance(item, dict) else ()
    return next(filter(None, names), None)


def locate(document: Document, place: Sequence[str | int]) -> Path | None:
    """A step into a list is a position, or an item's id, key or title. The last may be new."""
    found: list[str | int] = []
    here: Any = document
    if len(place) > MAX_DEPTH:
        return None
    for step in place:
        if here is None:
            here = [] if step in (END, 0) else {}
        if isinstance(here, list):
            if isinstance(step, str):
                named = (n for n, item in enumerate(here) if _handle(item) == step)
                step = len(here) if step == END else next(named, len(here) + 1)
            if step > len(here):
                return None
            here = here[step] if step < len(here) else None
        elif isinstance(here, dict) and isinstance(step, str) and step:
            here = here.get(step)
        else:
            return None
        found.append(step)
    return tuple(found)


def anchor(document: Document, path: Path) -> Path:
    """The same place, with names for positions wherever the items have names of their own."""
    anchored: list[str | int] = []
    here: Any = document
    for step in path:
        if isinstance(here, list) and isinstance(step, int) and step < len(here):
            handles, here = [_handle(item) for item in here], here[step]
            handle = handles[step]
            is_own = isinstance(handle, str) and handles.count(handle) == 1
            anchored.append(str(handle) if is_own else step)
        else:
            here = here.get(step) if isinstance(here, dict) else None
            anchored.append(step)
    return tuple(anchored)


def focus_of(document: Document, chosen: str, message: str) -> Path | None:
    """The one part that a message may change, if it names one or one was chosen."""
    if not (place := _mentioned(document, message) or paths.parse(chosen)):
        return None
    if (path := locate(document, place)) is None:
        raise Refusal(GONE)
    return anchor(document, path)


def _mentioned(document: Document, message: str) -> Path | None:
    """The character or the action of a message that starts with `@name` or `/action`."""
    if not (found := re.match(r"([@/])([\w-]+)", message)):
        return None
    key, word = "cast" if found[1] == "@" else "actions", found[2].casefold()
    for number, item in enumerate(document.get(key) or ()):
        if word in (item.get("id"), *str(item.get("name", "")).casefold().split()[:1]):
            return key, number
    return None
