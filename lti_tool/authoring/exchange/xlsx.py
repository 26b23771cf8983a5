"""Tables from and to Excel's files."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.styles import Alignment, Font
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser

from engine.errors import N_
from evaluators.sheets import Cell
from lti_tool.authoring.exchange.tables import (
    MAX_COLUMNS,
    MAX_ROWS,
    Place,
    Remark,
    Row,
    Table,
    shown,
    too_large,
)

MAX_UNPACKED = 20_000_000
MAX_TAGS = 200_000
MAX_SHEETS = 30
FULL_CELL = 32_767

_VAST = N_("This workbook is too large. Copy the cells that matter into a new one.")
# What XML cannot hold, and text that Excel would take for its way of writing that.
_UNWRITABLE = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def read(place: Place, data: bytes) -> list[Table]:
    """The visible sheets. Every cell of a merged range has the range's text."""
    try:
        _refuse_if_vast(place, data)
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False)
            return list(_tables(place, book))
    except Remark:
        raise
    except Exception as error:
        # openpyxl has no error of its own for a damaged file: it raises whatever it runs into.
        message = N_("This cannot be read as a workbook. Save it as .xlsx, with no password.")
        raise Remark(place, message) from error


def _refuse_if_vast(place: Place, data: bytes) -> None:
    with ZipFile(io.BytesIO(data)) as archive:
        parts = archive.infolist()
        if len(parts) > 1000 or sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise Remark(place, _VAST)
        # No further than the size that it declares, which can be a lie.
        unpacked = b"".join(archive.open(part).read(part.file_size) for part in parts)
    sheets = re.findall(rb"<(?:\w{1,20}:)?sheet\s", unpacked)
    if unpacked.count(b"<") > MAX_TAGS or len(sheets) > MAX_SHEETS:
        raise Remark(place, _VAST)


def _tables(file: Place, book: Workbook) -> Iterator[Table]:
    size = 0
    for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
        place, rows = Place(file.file, sheet.title), dict[int, dict[int, str]]()
        for row, column, text in _cells(place, sheet):
            # A long text can be shared by many cells, and an empty cell costs time too.
            if (size := size + len(text) + 100) > MAX_UNPACKED:
                raise Remark(place, _VAST)
            if text and (row > MAX_ROWS or column > MAX_COLUMNS):
                raise too_large(place.at(row))
            if text:
                rows.setdefault(row, {})[column] = text
        columns = range(1, max(map(max, rows.values()), default=0) + 1)
        padded = (Row(place.at(n), [rows[n].get(c, "") for c in columns]) for n in sorted(rows))
        yield Table(place, [row for row in padded if row.filled])


def _cells(place: Place, sheet: Any) -> Iterator[tuple[int, int, str]]:
    # Of openpyxl's public readers, one omits merged ranges and the other builds any range in full.
    parser = WorkSheetParser(
        sheet._get_source(),
        sheet._shared_strings,
        data_only=True,
        date_formats=sheet.parent._date_formats,
    )
    texts = {}
    for _, cells in parser.parse():
        for cell in (ReadOnlyCell(sheet, **each) for each in cells):
            texts[cell.row, cell.column] = text = _text(place.at(cell.row), cell)
            yield cell.row, cell.column, text
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        if text := texts.get((merged.min_row, merged.min_col), ""):
            rows = range(merged.min_row, min(merged.max_row, MAX_ROWS) + 1)
            columns = range(merged.min_col, min(merged.max_col, MAX_COLUMNS) + 1)
            yield from ((row, column, text) for row, column in product(rows, columns))


def _text(place: Place, cell: ReadOnlyCell) -> str:
    value = cell.value
    if cell.data_type == "e":
        message = N_("Cell %(cell)s shows the error %(error)s.")
        raise Remark(place, message, cell=cell.coordinate, error=value)
    if isinstance(value, int | float) and "%" in (cell.number_format or ""):
        return f"{shown(value * 100)}%"
    text = unescape(shown(value))
    if _length(text) >= FULL_CELL:
        message = N_("Cell %(cell)s is as long as Excel allows, so its end may have been cut off.")
        raise Remark(place, message, cell=cell.coordinate)
    return text


def pieces(text: str) -> list[str]:
    """Each fits a cell."""
    if _length(_escaped(text)) < FULL_CELL:
        return [text]
    middle = len(text) // 2
    return pieces(text[:middle]) + pieces(text[middle:])


def _length(text: str) -> int:
    """As Excel counts, to which an emoji is two characters."""
    return len(text.encode("utf-16-le")) // 2


def _escaped(text: str) -> str:
    return _UNWRITABLE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def write(sheets: Mapping[str, Sequence[Sequence[Cell]]]) -> bytes:
    """Each sheet's first row is its header."""
    book = Workbook()
    book.remove(book.worksheets[0])
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.freeze_panes = "B2"
        for number, row in enumerate(rows, 1):
            for column, value in enumerate(row, 1):
                cell = sheet.cell(number, column)
                cell.value = _escaped(value) if isinstance(value, str) else value
                cell.alignment = wrapped
                if isinstance(value, str):
                    # The prefix keeps it text when someone edits the cell.
                    cell.data_type, cell.quotePrefix = "s", True
        for cells in sheet.columns:
            cells[0].font = bold
            longest = max(len(str(cell.value or "")) for cell in cells)
            sheet.column_dimensions[cells[0].column_letter].width = min(longest + 4, 60)
    book.save(file := io.BytesIO())
    return file.getvalue()
