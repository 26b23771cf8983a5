"""The rows of one of a simulation's sheets, by the names of their columns."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

from engine.errors import N_
from evaluators.sheets import ROWS_ABOVE_HEADER, plain
from lti_tool.authoring.exchange.layout import Sheet
from lti_tool.authoring.exchange.tables import Place, Remark, Row, Table


@dataclass(frozen=True)
class Record:
    place: Place
    key: str
    cells: dict[str, str]
    """Of the columns that the sheet has."""


def read(sheet: Sheet, table: Table, notes: list[Remark]) -> list[Record]:
    top = table.rows[:ROWS_ABOVE_HEADER]
    header = next((row for row in top if sheet.key in map(plain, row.texts)), None)
    if header is None:
        raise Remark(table.place, N_("The column “%(heading)s” is missing."), heading=sheet.key)
    columns = _columns(sheet, header, notes)
    records = []
    for row in table.rows[table.rows.index(header) + 1 :]:
        if row.texts == header.texts:
            continue
        if any(not header[number] for number in row.filled):
            raise Remark(row.place, N_("This row has more cells than there are headings."))
        cells = dict.fromkeys((name for name, _ in columns), "")
        for (name, _), number in sorted(columns.items()):
            cells[name] += row.cells[number]
        if not (key := cells.pop(sheet.key).strip()):
            raise Remark(row.place, N_("“%(heading)s” is empty."), heading=sheet.key)
        records.append(Record(row.place, key, cells))
    return records


def _columns(sheet: Sheet, header: Row, notes: list[Remark]) -> dict[tuple[str, int], int]:
    """Where each piece of each column is. A misspelt one is refused, and any other left out."""
    names = {plain(name): name for name in (sheet.key, *sheet.columns)}
    columns: dict[tuple[str, int], int] = {}
    for number in header.filled:
        heading = header[number][:50]
        found = re.fullmatch(r"([a-z]+)(\d*)", plain(heading))
        if not found or found[1] not in names:
            if not get_close_matches(plain(heading), names, cutoff=0.7):
                message = N_("The column “%(heading)s” was left out.")
                notes.append(Remark(header.place, message, heading=heading))
                continue
            message = N_("“%(name)s” is not one of these: %(names)s.")
            raise Remark(header.place, message, name=heading, names=", ".join(names.values()))
        if columns.setdefault((names[found[1]], int(found[2] or 1)), number) != number:
            raise Remark(header.place, N_("“%(heading)s” is there twice."), heading=heading)
    for name, piece in columns:
        if piece > 1 and (name, piece - 1) not in columns:
            missing = f"{name} {piece - 1}" if piece > 2 else name
            raise Remark(header.place, N_("The column “%(heading)s” is missing."), heading=missing)
    return columns
