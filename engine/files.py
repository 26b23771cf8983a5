"""Content files: reading YAML or JSON within limits, and saying what is wrong with it."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from engine.errors import N_, ContentError
from engine.faults import faults_in

C = TypeVar("C")

MAX_BYTES = 80_000_000
"""Room for as many assets as content can have, in base64."""
MAX_TEXT = 8_000_000
MAX_DEPTH = 30
MAX_VALUES = 200_000
"""The items of all its lists and mappings."""
_CHARACTERS_PER_VALUE = 500
# At most four for each value. A string is one, whatever brackets it holds.
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{},]')


class _Loader(yaml.CSafeLoader):
    """Keeps every scalar but null as text: the schema knows whether `no` or `9:30` is one."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key in (key for key, _ in node.value if isinstance(key, yaml.ScalarNode)):
            if key.value in seen:
                raise yaml.MarkedYAMLError(
                    None, None, f"{key.value} is given twice", key.start_mark
                )
            seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag in ("bool", "int", "float", "timestamp"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda _, node: node.value)


def read(path: Path, validate: Callable[[object], C]) -> C:
    data = bytes_of(path)
    try:
        return validate(parse(data, path.suffix))
    except ValidationError as error:
        raise ContentError(f"{path}: {explain(error)}") from error
    except ContentError as error:
        raise ContentError(f"{path}: {error}") from error


def bytes_of(path: Path) -> bytes:
    """Enough to tell that it is too large, and no more."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise ContentError(f"{path}: {error.strerror}") from error


def refuse_if_larger(data: bytes, limit: int = MAX_BYTES) -> None:
    if len(data) > limit:
        raise ContentError(N_("The file is larger than %(size)d MB."), size=limit // 10**6)


def parse(data: bytes, suffix: str) -> object:
    refuse_if_larger(data)
    try:
        document = _json(data) if suffix.lower() == ".json" else _yaml(data)
        words = document | {"assets": 0} if isinstance(document, dict) else document
        compact = json.dumps(
            words, ensure_ascii=False, separators=(",", ":"), default=str, skipkeys=True
        )
    except (ValueError, RecursionError, yaml.YAMLError) as error:
        raise ContentError(str(error).replace('in "<byte string>",', "at")) from error
    if len(compact) > MAX_TEXT:
        message = N_("Apart from its assets, the file is longer than %(most)d characters.")
        raise ContentError(message, most=MAX_TEXT)
    return document


def dump(content: BaseModel) -> dict[str, Any]:
    """The content in the shape of its file: what its author wrote, and no more."""
    return content.model_dump(mode="json", exclude_unset=True)


def values_in(document: object) -> int:
    """No fewer than reading it back from JSON or YAML would count."""
    if not isinstance(document, dict | list):
        return 0
    items = document.values() if isinstance(document, dict) else document
    return max(len(items), 1) + sum(values_in(each) for each in items if not isinstance(each, str))


def explain(error: ValidationError) -> str:
    """One line for each problem, with its place and never the text that was given."""
    return "\n".join(map(str, faults_in(error)))


def _json(data: bytes) -> object:
    text = data.decode(json.detect_encoding(data))
    depth = values = 0
    for tokens, token in enumerate(_JSON_TOKEN.finditer(text)):
        first = text[token.start()]
        depth += (first in "[{") - (first in "]}")
        values += first in "[{,"
        _refuse_if_vast(depth, max(values, tokens // 4))
    return json.loads(text, object_pairs_hook=_without_repeats)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise ContentError(f"{key} is given twice")
        mapping[key] = value
    return mapping


def _yaml(data: bytes) -> object:
    """Measures it before building it, since aliases let a small file stand for a huge one."""
    values, bulk = 0.0, 0.0
    sizes, opened, shares = dict[str | None, float](), list[tuple[str | None, float]](), [0.0]
    for event in yaml.parse(data, _Loader):
        if isinstance(event, yaml.NodeEvent):
            values += shares[-1]
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values + bulk))
            # A key and what it names are one value.
            shares.append(0.5 if isinstance(event, yaml.MappingStartEvent) else 1)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = values + bulk - before
            shares.pop()
        elif isinstance(event, yaml.ScalarEvent):
            # A long text counts for more only where an alias repeats it.
            sizes[event.anchor] = len(event.value) / _CHARACTERS_PER_VALUE
            bulk += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, 0)
        _refuse_if_vast(len(opened), values)
    return yaml.load(data, _Loader)


def _refuse_if_vast(depth: int, values: float) -> None:
    if depth > MAX_DEPTH:
        raise ContentError(N_("The file is nested more than %(most)d levels deep."), most=MAX_DEPTH)
    if values > MAX_VALUES:
        raise ContentError(N_("The file holds more than %(most)d values."), most=MAX_VALUES)
