"""A rubric as teachers draw it: criteria down the side, levels across the top."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise, zip_longest

from engine.errors import N_
from lti_tool.authoring.exchange import columns, marks
from lti_tool.authoring.exchange.columns import Column, Header
from lti_tool.authoring.exchange.marks import Mark
from lti_tool.authoring.exchange.rubric import RANGES, Criterion, Level, Rubric, share
from lti_tool.authoring.exchange.tables import Place, Remark, Row

# Not a line to fill in, such as "Name:", nor Excel's "sep=;".
_TITLE = re.compile(r"\w.{0,198}[^:=_]")
_TOTAL = re.compile(r"(?i)(sub|grand )?totals?( (points|marks|score|possible))*\b[\W\d]*")


def read(place: Place, header: Header, title: str, notes: list[Remark]) -> Rubric:
    """`title` is used unless there is one above the grid."""
    _refuse_if_broken(header)
    read = [_criterion(header, row, notes) for row in _rows(header, notes)]
    titles = (row.texts[0] for row in header.above if len(row.texts) == 1)
    title = next((each for each in titles if _TITLE.fullmatch(each)), title)
    rubric = Rubric(place, title, [criterion for criterion, _ in read])
    weights = [weight for _, weight in read]
    return _weighted(rubric, header, weights) if any(weights) else rubric


def _refuse_if_broken(header: Header) -> None:
    last = max((column.number for column in header.levels), default=0)
    for row, following in pairwise(header.below):
        if 1 < len(row.cells) <= last and len(following.cells) <= last:
            message = N_("This row has too few cells. If a cell has a line break, take it out.")
            raise Remark(row.place, message)


def _rows(header: Header, notes: list[Remark]) -> list[Row]:
    """One for each criterion. A row of points alone belongs to the row above it."""
    rows: list[Row] = []
    for row in header.below:
        name = row[header.name]
        if any(_TOTAL.fullmatch(text) for text in row.texts[:1]):
            continue
        if len(row.texts) == 1:
            message = N_("“%(text)s” was left out, as it has no levels or points.")
            notes.append(Remark(row.place, message, text=row.texts[0][:50]))
            continue
        row.refuse_beyond(len(header.row.cells))
        if rows and _continues(header, rows[-1], row):
            pairs = zip_longest(rows[-1].cells, row.cells, fillvalue="")
            cells = ["\n".join(dict.fromkeys(filter(None, map(str.strip, p)))) for p in pairs]
            cells[header.name] = rows[-1][header.name]
            rows[-1] = Row(rows[-1].place, cells)
        elif name:
            rows.append(row)
        else:
            raise Remark(row.place, N_("This criterion has no name."))
    return rows


def _continues(header: Header, above: Row, row: Row) -> bool:
    name = row[header.name]
    if name not in ("", above[header.name]) and columns.role_of(name) != "points":
        return False
    cells = [[each[c.number] for c in header.levels if each[c.number]] for each in (above, row)]
    return sum(all(map(marks.alone, texts)) for texts in cells) == 1


def _criterion(header: Header, row: Row, notes: list[Remark]) -> tuple[Criterion, Mark | None]:
    """With its weight, if it has one."""
    points, weight = (
        marks.required(row.place, text) if (text := row[header.roles.get(role)]) else None
        for role in ("points", "weight")
    )
    first_line, _, rest = row[header.name].partition("\n")
    beside, name = marks.in_text(first_line.strip())
    if not name:
        beside, name = None, first_line
    points = points or beside
    if points and points.is_percent:
        points, weight = None, weight or points
    rated, in_cells = _rated(header, row, notes)
    top = max((mark.value for *_, mark in rated), default=Fraction(1))
    in_percent = any(mark.is_percent for *_, mark in rated)
    if in_percent and not all(mark.is_percent or not mark.value for *_, mark in rated):
        raise Remark(row.place, N_("Give the levels as points or as percentages, not both."))
    if points and in_cells and not in_percent and not weight and points.value != top:
        message = N_("This is worth %(points)s points, but its best level has %(top)s.")
        raise Remark(row.place, message, points=f"{float(points.value):g}", top=f"{float(top):g}")
    if "points" in header.roles and not (points or weight or in_cells):
        raise Remark(
            row.place, N_("“%(heading)s” is empty."), heading=header.row[header.roles["points"]]
        )
    if any(mark.is_range for *_, mark in rated):
        notes.append(Remark(replace(row.place, row=None), RANGES))
    # Percentages are of the criterion, but for those in cells that themselves say what it is worth.
    of_rubric = in_cells and not points and (not weight or weight.value == top)
    whole = Fraction(100) if in_percent and not of_rubric else top
    levels = [Level(label, text, share(mark.value, whole)) for label, text, mark in rated]
    # Beside a multiplier, a points column usually holds the product already.
    is_product = points and weight and points.value == weight.value * top
    worth = points.value if points and not is_product else whole
    description = "\n".join(filter(None, [rest.strip(), row[header.roles.get("description")]]))
    return Criterion(row.place, name, description, worth, levels), weight


def _rated(
    header: Header, row: Row, notes: list[Remark]
) -> tuple[list[tuple[str, str, Mark]], bool]:
    """Each level's label, description and points, and whether the points came from the cells."""
    used = [column for column in header.levels if row[column.number]]
    in_cells = {column: marks.in_text(row[column.number]) for column in used}
    found = [mark for mark, _ in in_cells.values() if mark]
    is_headed = all(column.mark for column in used)
    # Under headings that have points, "(90%)" in a cell describes the work.
    if used and len(found) == len(used) and not (is_headed and found[0].is_percent):
        if any(column.mark not in (None, mark) for column, (mark, _) in in_cells.items()):
            notes.append(
                Remark(row.place, N_("The points in the cells were used, not the headings'."))
            )
        return [(_label(c, mark), text, mark) for c, (mark, text) in in_cells.items() if mark], True
    for column in used:
        if not column.mark and not (found and in_cells[column][0]):
            raise Remark(
                row.place if found else header.row.place,
                N_(
                    "“%(level)s” has no points. Put them in its heading or cells, as in “Good (3)”."
                ),
                level=(column.label or row[column.number])[:50],
            )
    if not is_headed:
        raise Remark(row.place, N_("Put the points in every heading, or in every cell of a row."))
    return list(_by_heading(header, row, notes)) if used else [], False


def _by_heading(header: Header, row: Row, notes: list[Remark]) -> Iterator[tuple[str, str, Mark]]:
    texts = [row[column.number] for column in header.levels]
    if len(set(filter(None, texts))) < len([*filter(None, texts)]):
        notes.append(Remark(row.place, N_("Two levels have the same description. Both were kept.")))
    for column, text in zip(header.levels, texts, strict=True):
        if column.mark:
            label = _label(column, column.mark)
            if not text:
                message = N_("“%(level)s” has no description, so its name stands for one.")
                notes.append(Remark(row.place, message, level=label))
            yield label, text, column.mark


def _label(column: Column, mark: Mark) -> str:
    return column.label or f"{float(mark.value):g}{'%' * mark.is_percent}"


def _weighted(rubric: Rubric, header: Header, weights: Sequence[Mark | None]) -> Rubric:
    """Weights that total 100, or 1, are parts of the whole. Any others multiply the points."""
    pairs = []
    for criterion, weight in zip(rubric.criteria, weights, strict=True):
        if not weight or not weight.value:
            raise Remark(criterion.place, N_("This criterion has no weight, and the others have."))
        pairs.append((criterion, weight))
    total = sum(weight.value for _, weight in pairs)
    heading = header.row[header.roles.get("weight")]
    in_percent = "%" in heading or any(weight.is_percent for _, weight in pairs)
    if total in (1, 100):
        criteria = [replace(each, worth=weight.value * 100 / total) for each, weight in pairs]
        return replace(rubric, criteria=criteria, is_weighted=True)
    if in_percent:
        message = N_("The weights total %(total)s, and must total 100.")
        raise Remark(rubric.place, message, total=f"{float(total):g}")
    return replace(rubric, criteria=[replace(c, worth=c.worth * w.value) for c, w in pairs])
