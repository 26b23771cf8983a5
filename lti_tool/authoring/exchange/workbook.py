"""A workbook's changes to a simulation. What it has no sheet or column for is left alone."""

import re
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass

from pydantic import TypeAdapter

from engine.data import Data
from engine.errors import N_
from engine.simulation.schema import Actor, Exchange, Simulation, Stage, Tool
from evaluators.sheets import plain
from lti_tool.authoring.exchange import layout, records
from lti_tool.authoring.exchange.layout import ACTIONS, CHARACTERS, EXAMPLES, SETTINGS, STAGES, Item
from lti_tool.authoring.exchange.records import Record
from lti_tool.authoring.exchange.tables import Place, Remark, Table, placed, shown

_LISTS = {"goals": r"[\r\n]+", "sample_questions": r"[\r\n]+", "stages": r"[\s,;]+"}
_NUMBERS = ("voice pitch", "voice rate")


@dataclass(frozen=True)
class Workbook:
    place: Place
    sheets: Mapping[str, Sequence[Record]]

    @property
    def id(self) -> str | None:
        """Of the simulation that it was exported from."""
        return next(
            (r.cells.get("value", "").strip() for r in self._settings if r.key == "id"), None
        )

    @property
    def _settings(self) -> Sequence[Record]:
        return self.sheets.get(SETTINGS.name, ())

    def put_in(self, simulation: Item) -> Item:
        changed = deepcopy(simulation)
        for sheet, key, model in ((CHARACTERS, "cast", Actor), (ACTIONS, "actions", Tool)):
            if sheet.name in self.sheets:
                old = {each.get("id"): each for each in changed.get(key, [])}
                rows = _each_once(self.sheets[sheet.name])
                _put(changed, key, [_item(r, old.get(r.key, {"id": r.key}), model) for r in rows])
        if STAGES.name in self.sheets:
            changed["stages"] = _stages(self.sheets[STAGES.name], changed.get("stages", []))
        if EXAMPLES.name in self.sheets:
            _put_examples(self.sheets[EXAMPLES.name], changed.get("cast", []))
        for record in _each_once(self._settings):
            name = _among(record, layout.SETTING_NAMES)
            if name != "id" and "value" in record.cells:
                _put_setting(changed, name, record)
        return changed


def read(place: Place, tables: Sequence[Table], notes: list[Remark]) -> Workbook | None:
    """None if no sheet is a simulation's."""
    known = {plain(sheet.name): sheet for sheet in layout.SHEETS}
    found = [(known.get(plain(table.place.sheet or "")), table) for table in tables]
    if not any(sheet for sheet, _ in found):
        return None
    left_out = (table for sheet, table in found if table.rows and not sheet)
    notes += (Remark(table.place, N_("This sheet was left out.")) for table in left_out)
    return Workbook(place, {s.name: records.read(s, table, notes) for s, table in found if s})


def _each_once(rows: Sequence[Record]) -> Sequence[Record]:
    first: dict[str, Record] = {}
    for row in rows:
        if first.setdefault(row.key, row) is not row:
            raise Remark(row.place, N_("“%(heading)s” is there twice."), heading=row.key[:50])
    return rows


def _among(record: Record, names: Sequence[str]) -> str:
    if record.key not in names:
        message = N_("“%(name)s” is not one of these: %(names)s.")
        raise Remark(record.place, message, name=record.key[:50], names=", ".join(names))
    return record.key


def _stages(rows: Sequence[Record], old: Sequence[Item]) -> list[Item]:
    """In the order of their numbers, which actions and criteria refer to."""
    numbers = [str(n) for n in range(1, len(rows) + 1)]
    ordered = sorted(_each_once(rows), key=lambda row: int(_among(row, numbers)))
    return [_item(row, old[n] if n < len(old) else {}, Stage) for n, row in enumerate(ordered)]


def _put_examples(rows: Sequence[Record], cast: Sequence[Item]) -> None:
    examples: dict[str, list[Item]] = {each.get("id", ""): [] for each in cast}
    for row in rows:
        examples[_among(row, list(examples))].append(_item(row, {}, Exchange))
    for each in cast:
        _put(each, "examples", examples[each.get("id", "")])


def _put_setting(simulation: Item, name: str, record: Record) -> None:
    _put_cell(simulation, name, record.cells["value"])
    if simulation.get(name):
        with placed(record.place):
            kind = TypeAdapter[object](Simulation.model_fields[name].rebuild_annotation())
            simulation[name] = kind.validate_python(simulation[name])


def _item(record: Record, item: Item, model: type[Data]) -> Item:
    before = deepcopy(item)
    for column, text in record.cells.items():
        _put_cell(item, column, text)
    # An unfinished draft can be exported, so a row that nobody has touched may be unfinished too.
    if item != before:
        with placed(record.place):
            return model.model_validate(item).model_dump(mode="json", exclude_unset=True)
    return item


def _put_cell(item: Item, column: str, text: str) -> None:
    """An empty cell gives the default. An unchanged one keeps what a cell cannot show."""
    if text == shown(layout.cell(item, column)):
        return
    value: object = text if text.strip() else None
    if column in _LISTS:
        value = [each for each in re.split(_LISTS[column], text) if each.strip()]
    elif column in _NUMBERS:
        value = text.strip().replace(",", ".")
    elif column != "widget":
        value = text.strip()
    part, _, key = column.rpartition(" ")
    if part:
        _put(inner := item.get(part) or {}, key, value)
        key, value = part, inner
    _put(item, key, value)


def _put(item: Item, key: str, value: object) -> None:
    if value:
        item[key] = value
    elif item.get(key) not in (None, []):
        del item[key]
