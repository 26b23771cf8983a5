"""Lets `pybabel extract` find interface text that is kept in YAML. See pyproject.toml."""

from collections.abc import Iterator
from typing import BinaryIO

import yaml

from lti_tool.web.studio.words import entries


def labels(file: BinaryIO, *_: object, **__: object) -> Iterator[tuple[int, None, str, list[str]]]:
    for entry in yaml.safe_load(file):
        yield 0, None, entry["label"], []


def form_words(
    file: BinaryIO, *_: object, **__: object
) -> Iterator[tuple[int, None, str, list[str]]]:
    for _key, words in entries(file.read()):
        texts = (words.label, words.help, words.one, *words.options.values())
        yield from ((0, None, text, []) for text in texts if text)
