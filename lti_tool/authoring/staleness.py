"""Which sections of a draft's documents and overview pages a change has left behind."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from engine.quotes import Source
from lti_tool.authoring import changes, names, paths
from lti_tool.authoring.paths import Document, Path

WRITTEN = ("documents", "overview")
_SHORTEST_MENTION = 3


@dataclass(frozen=True)
class Stale:
    at: Path
    title: str
    heading: str
    mentions: list[str]


def _sections(document: Document) -> Iterator[tuple[Path, str, str]]:
    for listed in WRITTEN:
        for place, each in enumerate(names.items(document, listed)):
            for section in re.split(r"(?m)^(?=#+ )", str(paths.get(each, ("text",)) or "")):
                yield (listed, place), names.called(each), section.strip()


def _ways_to_name(item: Any) -> Iterator[str]:
    name, title, label, giveaways = (
        paths.get(item, (k,)) for k in ("name", "title", "label", "giveaways")
    )
    found = [name, title, label, *(giveaways if isinstance(giveaways, list) else ())]
    yield from (each for each in found if isinstance(each, str))
    if isinstance(name, str):
        yield from name.split()[:1]


def _changed_things(was: Document, now: Document) -> Iterator[str]:
    """By their earlier names. Where one was added, whatever lists the others lacks it."""
    for at, before, _ in changes.between(was, now):
        if at[0] in WRITTEN:
            continue
        if isinstance(before, str):
            yield before
        if not isinstance(was.get(str(at[0])), list):
            yield from _ways_to_name(was.get(str(at[0])))
        elif len(at) == 2:
            for item in names.items(was, str(at[0])) if before is None else [before]:
                yield from _ways_to_name(item)
        elif len(at) > 2:
            yield from _ways_to_name(paths.get(now, at[:2]))


def stale(was: Document | None, now: Document) -> list[Stale]:
    """The sections that stand as they did, and mention something that does not."""
    untouched = {section for _, _, section in _sections(was or {})}
    standing = [found for found in _sections(now) if found[2] and found[2] in untouched]
    things = dict.fromkeys(_changed_things(was, now)) if was and standing else {}
    found = []
    for at, title, section in standing:
        text = Source(section)
        if mentions := [t for t in things if len(t) >= _SHORTEST_MENTION and text.find(t)]:
            heading = section.splitlines()[0].lstrip("# ") if section.startswith("#") else ""
            found.append(Stale(at, title, heading, mentions))
    return found
