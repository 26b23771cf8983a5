"""Content files: reading YAML or JSON within limits, and saying what is wrong with it."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from engine.errors import ContentError
from engine.faults import faults_in

C = TypeVar("C")

MAX_BYTES = 2_000_000
MAX_DEPTH = 30
MAX_VALUES = 200_000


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
    try:
        return validate(_parse(path))
    except ValidationError as error:
        raise ContentError(f"{path}: {explain(error)}") from error
    except (ContentError, OSError, ValueError, RecursionError, yaml.YAMLError) as error:
        raise ContentError(f"{path}: {error}") from error


def dump(content: BaseModel) -> dict[str, Any]:
    """The content in the shape of its file: what its author wrote, and no more."""
    return content.model_dump(mode="json", exclude_unset=True)


def explain(error: ValidationError) -> str:
    """One line for each problem, with its place and never the text that was given."""
    return "\n".join(map(str, faults_in(error)))


def _parse(path: Path) -> object:
    if path.stat().st_size > MAX_BYTES:
        raise ContentError(f"the file is larger than {MAX_BYTES:,} bytes")
    data = path.read_bytes()
    if path.suffix.lower() == ".json":
        return json.loads(data, object_pairs_hook=_without_repeats)
    _refuse_if_vast(data)
    return yaml.load(data, _Loader)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping: dict[str, object] = {}
    for key, value in pairs:
        if key in mapping:
            raise ContentError(f"{key} is given twice")
        mapping[key] = value
    return mapping


def _refuse_if_vast(data: bytes) -> None:
    """Measures YAML before building it, since aliases let a small file stand for a huge one."""
    values, sizes, opened = 0, dict[str | None, int](), list[tuple[str | None, int]]()
    for event in yaml.parse(data, _Loader):
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, values))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before = opened.pop()
            sizes[anchor] = values - values_before
        values += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if len(opened) > MAX_DEPTH:
            raise ContentError(f"the file is nested more than {MAX_DEPTH} levels deep")
        if values > MAX_VALUES:
            raise ContentError(f"the file holds more than {MAX_VALUES:,} values")
