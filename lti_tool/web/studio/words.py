"""What the forms call each property. The words are in labels/, by module and class."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path as File
from typing import Any

import yaml
from flask_babel import gettext

from evaluators.schema import readable
from lti_tool.authoring import names, paths
from lti_tool.authoring.paths import Document, Path
from lti_tool.authoring.shapes import Shape
from lti_tool.web.studio import captions


@dataclass(frozen=True)
class Words:
    """In a file, either these keys or only `Label | help`."""

    label: str
    help: str = ""
    one: str = ""
    """What an item of the list is called."""
    options: Mapping[str, str] = field(default_factory=dict)
    rows: int = 0
    more: bool = False
    """Folded away until it is used."""
    paged: bool = False
    """Each item has a page, however small it is."""
    offers: str = ""
    """Names a list of choices that depends on more than the document."""
    secret: bool = False
    drafted: bool = False
    """Whether it has a button that asks the AI designer to write it."""
    extra: str = ""
    """A template in studio/extras/ to draw after it."""

    @classmethod
    def read(cls, entry: str | dict[str, Any]) -> "Words":
        return cls(*entry.split(" | ")) if isinstance(entry, str) else cls(**entry)  # type: ignore[arg-type]


def entries(text: bytes) -> Iterator[tuple[tuple[str, str, str], Words]]:
    for module, classes in yaml.load(text, yaml.CSafeLoader).items():
        for name, properties in classes.items():
            yield from (((module, name, key), Words.read(each)) for key, each in properties.items())


@cache
def _written() -> dict[tuple[str, str, str], Words]:
    files = File(__file__).with_name("labels").glob("*.yaml")
    return {key: words for file in files for key, words in entries(file.read_bytes())}


def written_for(shape: Shape) -> Words | None:
    keys = ((c.__module__, c.__name__, shape.name) for c in (shape.owner or object).__mro__)
    return next((_written()[key] for key in keys if key in _written()), None)


def of(shape: Shape, parent: Words | None = None) -> Words:
    """A mapping's fixed keys are named by its `options`."""
    named = parent.options.get(shape.name) if parent else None
    return written_for(shape) or Words(named or readable(shape.name))


def item_name(words: Words, step: str | int, item: Any, document: Document) -> str:
    if isinstance(step, str):
        return captions.language(step)
    called = names.called(item) or captions.requirement(document, item)
    return called or f"{gettext(words.one or words.label)} {step + 1}"


def trail(root: Shape, document: Document, at: Path) -> list[str]:
    """The way to a place, in the words of its forms."""
    found, shape, words = [], root, Words("")
    for depth, step in enumerate(at, 1):
        if shape.is_leaf or (inner := shape.at((step,))) is None:
            break
        if shape.item:
            found.append(item_name(words, step, paths.get(document, at[:depth]), document))
        else:
            words = of(inner, words)
            found.append(gettext(words.label))
        shape = inner
    return found
