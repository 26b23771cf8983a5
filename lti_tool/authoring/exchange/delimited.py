"""A table from text: CSV, cells between tabs, or Markdown."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from engine import files
from engine.errors import ContentError
from evaluators import sheets
from lti_tool.authoring.exchange.tables import (
    MAX_COLUMNS,
    MAX_ROWS,
    Place,
    Row,
    Table,
    too_large,
)

MAX_BYTES = 2_000_000
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+")


def read(place: Place, data: bytes, headings: Mapping[str, str]) -> Table:
    """`headings` are those that the header may have, by which the separator is known."""
    files.refuse_if_larger(data, MAX_BYTES)
    lines, rows = sheets.lines_of(data.replace(b"\r\n", b"\n")), []
    for number, cells in enumerate(_cells(lines, headings), 1):
        if "".join(cells).strip():
            if number > MAX_ROWS or "".join(cells[MAX_COLUMNS:]).strip():
                raise too_large(place.at(number))
            rows.append(Row(place.at(number), cells[:MAX_COLUMNS]))
    return Table(place, rows)


def _cells(lines: Sequence[str], headings: Mapping[str, str]) -> Iterable[list[str]]:
    top = lines[: sheets.ROWS_ABOVE_HEADER]
    header = sheets.find_header(top, headings)
    # A cell of a CSV may hold a Markdown table of its own.
    is_csv = header and len(header[2]) > 1 and "|" not in top[header[0]]
    if not is_csv and any(_MARKDOWN_RULE.fullmatch(line) for line in top):
        return _markdown(lines)
    if header and len(header[2]) > 1:
        separator = header[1]
    else:
        separator = max(reversed(sheets.SEPARATORS), key=lambda s: sum(s in line for line in top))
    rows = (cells for _, cells in sheets.records(lines, separator))
    if separator != "\t":
        return rows
    try:
        return list(rows)
    except ContentError:
        # Excel quotes what it copies. Word does not, so a quotation mark there is only text.
        return (line.split("\t") for line in lines)


def _markdown(lines: Sequence[str]) -> Iterator[list[str]]:
    for line in lines:
        inner = line.strip().lstrip("#").removeprefix("|").removesuffix("|")
        cells = [] if _MARKDOWN_RULE.fullmatch(line) else re.split(r"(?<!\\)\|", inner)
        yield [
            re.sub(r"(?i)<br ?/?>", "\n", cell).replace("\\|", "|").replace("**", "")
            for cell in cells
        ]
