"""CSV: submissions in, as people save them, and results out, safe to open in Excel."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, zip_longest
from pathlib import Path

from engine.content import repeated
from engine.errors import N_, ContentError
from engine.results import Result
from evaluators.schema import Evaluator

MAX_BYTES = 50_000_000
MAX_ROWS = 10_000
ROWS_ABOVE_HEADER = 20
SEPARATORS = ",;\t|"
_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")

Cell = str | float | bool | None


@dataclass(frozen=True)
class Row:
    line: int
    work: dict[str, str]
    others: dict[str, str]
    """The columns that are no field, such as a student's id."""


def read(path: Path, evaluator: Evaluator) -> list[Row]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ContentError(f"the file is larger than {MAX_BYTES:,} bytes")
        rows = list(islice(_rows(lines_of(path.read_bytes()), evaluator), MAX_ROWS + 1))
        if not 0 < len(rows) <= MAX_ROWS:
            raise ContentError(f"there must be from 1 to {MAX_ROWS:,} rows below the header")
    except (ContentError, OSError) as error:
        raise ContentError(f"{path}: {error}") from error
    return rows


def plain(heading: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", heading).casefold())


def lines_of(data: bytes) -> list[str]:
    try:
        return io.StringIO(data.decode("utf-8-sig"), newline="").readlines()
    except UnicodeDecodeError as error:
        raise ContentError(N_("save it as CSV UTF-8, which it is not")) from error


def records(
    lines: Iterable[str], separator: str, first: int = 1
) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, after the number of the line on which it begins."""
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = first
    try:
        for cells in reader:
            yield line, cells
            line = first + reader.line_num
    except csv.Error as error:
        raise ContentError(f"line {line}: {error}") from error


def find_header(lines: Sequence[str], keys: Mapping[str, str]) -> tuple[int, str, list[str]] | None:
    """The line and the separator that name the most of `keys`, in the most columns."""
    candidates = [
        (
            start,
            separator,
            next(csv.reader([line[:100_000]], delimiter=separator, skipinitialspace=True), []),
        )
        for start, line in enumerate(lines[:ROWS_ABOVE_HEADER])
        for separator in SEPARATORS
    ]

    def fit(candidate: tuple[int, str, list[str]]) -> tuple[int, int]:
        cells = [plain(cell) for cell in candidate[2]]
        return len({keys[cell] for cell in cells if cell in keys}), sum(map(bool, cells))

    best = max(candidates, key=fit, default=None)
    return best if best and fit(best)[0] else None


def _rows(lines: Sequence[str], evaluator: Evaluator) -> Iterator[Row]:
    keys = {plain(field.name): field.key for field in evaluator.fields}
    keys |= {plain(key): key for key in evaluator.field}
    if (found := find_header(lines, keys)) is None:
        raise ContentError(f"no header names any of the fields: {', '.join(evaluator.field)}")
    start, separator, header = found
    if len(header) == 1:
        # Every separator fits, and a learner's commas are only punctuation.
        separator = "\x1f"
    columns = [keys.get(plain(heading), heading.strip()) for heading in header]
    problems = [*repeated("the header", filter(None, columns))]
    required = (field.key for field in evaluator.fields if field.required)
    problems += [f"the header has no column {key}" for key in required if key not in columns]
    if problems:
        raise ContentError("; ".join(problems))
    for line, cells in records(lines[start + 1 :], separator, start + 2):
        filled = [(name, cell) for name, cell in zip_longest(columns, cells) if cell]
        if any(name is None and cell.strip() for name, cell in filled):
            raise ContentError(
                f"line {line}: more cells than the header: put quotes round any {separator!r}"
            )
        if any(cell.strip() for _, cell in filled) and cells != header:
            row = dict.fromkeys(filter(None, columns), "") | {n: c for n, c in filled if n}
            work = {key: row.pop(key) for key in evaluator.field if key in row}
            yield Row(line, work, row)


def result_cells(result: Result) -> dict[str, Cell]:
    cells: dict[str, Cell] = {
        "status": "needs_review" if result.provisional else "scored",
        "score": result.score,
        "passed": result.passed,
        "feedback": result.feedback,
    }
    for criterion in result.criteria:
        quotes = (
            f"{each.before}{each.quote}{each.after}" + ("" if each.verified else " [unverified]")
            for each in criterion.evidence
            if each.speaker == "learner"
        )
        is_finding = criterion.role == "finding"
        cells[f"{criterion.id} rating"] = criterion.rating_id or "needs_review"
        cells[f"{criterion.id} {'text' if is_finding else 'points'}"] = (
            criterion.title if is_finding else criterion.points
        )
        cells[f"{criterion.id} evidence"] = "\n".join(dict.fromkeys(quotes))
    return cells


def write(rows: Sequence[Mapping[str, Cell]]) -> bytes:
    """With a byte order mark, by which Excel knows UTF-8."""
    columns = list(dict.fromkeys(name for row in rows for name in row))
    text = io.StringIO()
    # All text is quoted, so that Excel cannot begin a new cell at a semicolon inside it.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(
        map(_inert, cells) for cells in [columns, *(map(r.get, columns) for r in rows)]
    )
    return text.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    """Text that a spreadsheet would run as a formula gets an apostrophe before it."""
    if isinstance(cell, str) and _FORMULA.match(cell):
        return f"'{cell}"
    return cell
