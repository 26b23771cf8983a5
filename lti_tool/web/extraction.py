"""Lets `pybabel extract` find interface text that is kept in YAML. See pyproject.toml."""

from collections.abc import Iterator
from typing import BinaryIO

import yaml


def labels(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, None, str, list[str]]]:
    for entry in yaml.safe_load(file):
        yield 0, None, entry["label"], []
