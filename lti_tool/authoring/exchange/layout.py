"""A simulation's workbook: its sheets, their columns, and what goes in each cell."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from engine.data import Data
from engine.simulation.schema import Actor, Exchange, Stage, Tool
from evaluators.sheets import Cell

Item = dict[str, Any]


@dataclass(frozen=True)
class Sheet:
    name: str
    key: str
    """The column that says which one a row is about."""
    columns: Sequence[str]
    """A space leads into a part: `voice pitch` is the `pitch` of the `voice`."""


def _of(model: type[Data], *left_out: str) -> list[str]:
    return [name for name in model.model_fields if name not in ("id", *left_out)]


CHARACTERS = Sheet(
    "Characters",
    "id",
    [
        *_of(Actor, "voice", "examples"),
        "voice name",
        "voice pitch",
        "voice rate",
        "voice expressive",
    ],
)
EXAMPLES = Sheet("Examples", "character", _of(Exchange))
ACTIONS = Sheet("Actions", "id", [*_of(Tool, "cue"), "cue icon", "cue text"])
STAGES = Sheet("Stages", "stage", _of(Stage))
SETTINGS = Sheet("Settings", "setting", ["value"])
SHEETS = (CHARACTERS, ACTIONS, STAGES, EXAMPLES, SETTINGS)
SETTING_NAMES = (
    *("id", "title", "summary", "first_speaker", "trigger"),
    *("completion_trigger", "advance", "outcome", "speech"),
)


def cell(item: Item, column: str) -> Cell:
    """A list has a line for each item."""
    part, _, key = column.rpartition(" ")
    value: Cell | list[Cell] = ((item.get(part) or {}) if part else item).get(key)
    return "\n".join(map(str, value)) if isinstance(value, list) else value
