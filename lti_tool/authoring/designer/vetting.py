"""What is wrong with a document that a model has edited."""

from dataclasses import dataclass
from enum import IntEnum
from typing import get_args

from pydantic import ValidationError

from engine.content import Colour
from engine.faults import faults_in
from evaluators import contents
from lti_tool.authoring import paths
from lti_tool.authoring.paths import Document

_BACKGROUND = ("scene", "background")


class Reached(IntEnum):
    """A document is checked in this order, and stops at the first step that it fails."""

    FIELDS = 0
    WHOLE = 1
    RULES = 2


@dataclass(frozen=True)
class Verdict:
    reached: Reached
    problems: list[str]


def vet(document: Document) -> Verdict:
    try:
        content = contents.validate(document)
    except ValidationError as error:
        reached = Reached.FIELDS if any(each["loc"] for each in error.errors()) else Reached.WHOLE
        return Verdict(reached, list(map(str, faults_in(error))))
    found = contents.check(content)
    return Verdict(Reached.RULES, [f"{each.rule}: {p}" for each in found for p in each.problems])


def new_background(before: Document, after: Document) -> list[str]:
    """An address that a reference slipped in would be fetched by every learner's browser."""
    if paths.get(after, _BACKGROUND) in (paths.get(before, _BACKGROUND), None, *get_args(Colour)):
        return []
    return ["scene > background: it must be one of the colours, or stay as it was"]
