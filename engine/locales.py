"""Language tags, and choosing among the languages that something is written in."""

import re
from collections.abc import Mapping
from typing import Annotated, TypeVar

from pydantic import StringConstraints

TAG = r"^[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,2}$"
Locale = Annotated[str, StringConstraints(pattern=TAG)]
T = TypeVar("T")


def subtags(locale: str) -> list[str]:
    return re.split("[-_]", locale.casefold())


def best_match(locale: str, written: Mapping[str, T]) -> tuple[str, T]:
    """The very tag, else its bare language, else another region's, else the first."""
    wanted = subtags(locale)

    def fit(tag: str) -> tuple[bool, bool, bool]:
        return subtags(tag) == wanted, subtags(tag) == wanted[:1], subtags(tag)[0] == wanted[0]

    tag = max(written, key=fit)
    return tag, written[tag]
