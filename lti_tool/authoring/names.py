"""The parts of a document that others refer to: what they are called, and keeping up with them."""

import re
from collections.abc import Iterator, Mapping
from textwrap import shorten
from typing import Any

from pydantic import BaseModel

from engine.conversation.conditions import When
from engine.conversation.schema import Behaviour
from engine.simulation import schema as simulation
from engine.station import schema as station
from engine.tree.schema import Branch
from evaluators import schema as evaluator
from lti_tool.authoring import paths
from lti_tool.authoring.paths import Document, Path
from lti_tool.authoring.shapes import Shape

# The lists whose items each property names.
_REFERS: dict[type[BaseModel], dict[str, tuple[str, ...]]] = {
    When: {
        **dict.fromkeys(("does", "without"), ("behaviours",)),
        **dict.fromkeys(("after", "unless", "reveals"), ("facts",)),
        "about": ("topics",),
    },
    Behaviour: {"unless": ("behaviours",)},
    Branch: {
        "to": ("nodes", "endings"),
        **dict.fromkeys(("shows", "partly", "spoils"), ("criteria",)),
    },
    station.Fact: {"after": ("facts",)},
    station.Criterion: {"facts": ("facts",)},
    simulation.Simulation: {"first_speaker": ("cast",)},
    simulation.Tool: {"stages": ("stages",)},
    simulation.Criterion: {"stages": ("stages",)},
    simulation.Page: {"stage": ("stages",)},
    evaluator.Item: {"scope": ("fields",)},
    evaluator.Band: dict.fromkeys(("all", "any"), ("criteria",)),
}
_CALLED_BY = ("title", "name", "label", "topic", "text", "description", "say", "learner")
_STAGE_HEADING = re.compile(r"(?im)^(#+\s*\[\s*stage\s*)(\d{1,2})(?=\s*\])")


def lists_named_by(shape: Shape) -> tuple[str, ...]:
    classes = shape.owner.__mro__ if shape.owner else ()
    return next((_REFERS[c][shape.name] for c in classes if shape.name in _REFERS.get(c, ())), ())


def id_of(item: Any) -> str | None:
    return paths.get(item, ("id",)) or paths.get(item, ("key",))  # type: ignore[no-any-return]


def called(item: Any) -> str:
    """What a person would know an item by. Empty if it has no words yet."""
    words = next(filter(None, (paths.get(item, (key,)) for key in _CALLED_BY)), "")
    text = str(words[0] if isinstance(words, list) else words)[:200]
    return shorten(text, 70, placeholder="…").removeprefix("…") or text[:70]


def items(document: Document, *lists: str) -> Iterator[Any]:
    for name in lists:
        if isinstance(found := document.get(name), list):
            yield from found


def _references(root: Shape, document: Document, to: str) -> list[tuple[Path, Any]]:
    found = root.walk(document)
    return [(at, value) for at, shape, value in found if to in lists_named_by(shape)]


def renamed(root: Shape, document: Document, listed: str, old: str, new: str) -> Document:
    for at, value in _references(root, document, listed):
        if value == old:
            document = paths.put(document, at, new)
        elif isinstance(value, list) and old in value:
            document = paths.put(document, at, [new if each == old else each for each in value])
    return document


def renumbered(root: Shape, document: Document, stages: Mapping[int, int]) -> Document:
    """Stages go by their numbers, in rules and in the headings of profiles."""

    def follow(number: Any) -> Any:
        return stages.get(number, number) if isinstance(number, int) else number

    for at, value in _references(root, document, "stages"):
        new = [*dict.fromkeys(map(follow, value))] if isinstance(value, list) else follow(value)
        document = paths.put(document, at, new)
    for place, actor in enumerate(items(document, "cast")):
        if isinstance(profile := paths.get(actor, ("profile",)), str):
            text = _STAGE_HEADING.sub(lambda found: f"{found[1]}{follow(int(found[2]))}", profile)
            document = paths.put(document, ("cast", place, "profile"), text)
    return document
