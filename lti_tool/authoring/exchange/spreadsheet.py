"""A simulation written as a workbook."""

from collections.abc import Mapping, Sequence
from itertools import zip_longest

from evaluators.sheets import Cell
from lti_tool.authoring.exchange import xlsx
from lti_tool.authoring.exchange.layout import (
    ACTIONS,
    CHARACTERS,
    EXAMPLES,
    SETTING_NAMES,
    SETTINGS,
    SHEETS,
    STAGES,
    Item,
    Sheet,
    cell,
)


def write(simulation: Item) -> bytes:
    cast = simulation.get("cast", [])
    keyed: Mapping[str, list[tuple[Cell, Item]]] = {
        CHARACTERS.name: [(each.get("id"), each) for each in cast],
        ACTIONS.name: [(each.get("id"), each) for each in simulation.get("actions", [])],
        STAGES.name: list(enumerate(simulation.get("stages", []), 1)),
        EXAMPLES.name: [(who.get("id"), each) for who in cast for each in who.get("examples", [])],
        SETTINGS.name: [(name, {"value": simulation.get(name)}) for name in SETTING_NAMES],
    }
    return xlsx.write({sheet.name: _rows(sheet, keyed[sheet.name]) for sheet in SHEETS})


def _rows(sheet: Sheet, keyed: Sequence[tuple[Cell, Item]]) -> list[tuple[Cell, ...]]:
    """Text too long for a cell goes on in further columns: `widget`, `widget 2`, `widget 3`."""
    columns: list[Sequence[Cell]] = [[sheet.key, *(key for key, _ in keyed)]]
    for name in sheet.columns:
        values = (cell(item, name) for _, item in keyed)
        split = [xlsx.pieces(each) if isinstance(each, str) else [each] for each in values]
        for number, cells in enumerate(list(zip_longest(*split)) or [()], 1):
            columns.append([f"{name} {number}" if number > 1 else name, *cells])
    return list(zip(*columns, strict=True))
