"""The header of a rubric's grid: where it is, and what each column holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.errors import N_
from evaluators.sheets import ROWS_ABOVE_HEADER, plain
from lti_tool.authoring.exchange import marks
from lti_tool.authoring.exchange.tables import Remark, Row, Table

_WORDS = {
    "name": "criterion criteria criterionname criterianame assessmentcriteria gradingcriteria "
    "markingcriteria critère critères criterio criterios",
    "group": "category categories dimension area aspect skill trait component element section name",
    "description": "description descriptions criteriondescription criteriadescription details "
    "descripción",
    "points": "points pts marks maxpoints maximumpoints maxmarks maxscore max maximum outof "
    "pointspossible possiblepoints totalpoints puntos",
    "weight": "weight weights weighting multiplier poids pondération peso",
    "marker's": "score total comments comment remarks notes feedback no id",
    "levels": "ratings rating levels level performancelevels levelsofachievement scale",
}
HEADINGS = {word: role for role, words in _WORDS.items() for word in words.split()}


@dataclass(frozen=True)
class Column:
    number: int
    label: str
    mark: marks.Mark | None


@dataclass(frozen=True)
class Header:
    row: Row
    """Its rows as one."""
    above: Sequence[Row]
    below: Sequence[Row]
    name: int
    roles: dict[str, int]
    levels: Sequence[Column]


def role_of(heading: str) -> str | None:
    return HEADINGS.get(plain(heading.partition("(")[0]))


def find(table: Table, notes: list[Remark]) -> Header | None:
    """None if the table has neither a heading for criteria nor any points."""
    if (start := _start(table)) is None:
        return None
    first = table.rows[start]
    corner = min(row.filled[0] for row in table.rows[start:])
    named = [n for role in ("name", "group") for n in first.filled if role_of(first[n]) == role]
    name = named[0] if named else corner

    def is_heading(row: Row) -> bool:
        # Points are often in a row of their own, above the levels' names or below them.
        cornered = row[name] in ("", first[name]) or role_of(row[name]) in ("points", "levels")
        return cornered and len(row.texts) > 1

    before = list(takewhile(is_heading, reversed(table.rows[:start])))
    rows = [*reversed(before), *takewhile(is_heading, table.rows[start:])]
    header = _as_one(rows)
    above = table.rows[: start - len(before)]
    below = [row for row in table.rows[len(above) + len(rows) :] if row.texts != first.texts]
    roles, levels = dict[str, int](), []
    for number in (n for n in range(len(header.cells)) if n != name):
        heading, role = header[number], role_of(header[number])
        mark, label = marks.in_heading(heading)
        is_used = any(row[number] for row in below if len(row.texts) > 1)
        if role in ("description", "points", "weight") and is_used:
            if roles.setdefault(role, number) != number:
                raise Remark(header.place, N_("“%(heading)s” is there twice."), heading=heading)
        elif role in (None, "levels") and (mark or number > name or name == header.filled[-1]):
            if mark or is_used:
                levels.append(Column(number, "" if role else " ".join(label.split()), mark))
        elif is_used:
            message = N_("The column “%(heading)s” was left out.")
            notes.append(Remark(header.place, message, heading=heading))
    in_cells = (marks.in_text(row[each.number])[0] for row in below[:3] for each in levels)
    if not (named or "points" in roles or any(each.mark for each in levels) or any(in_cells)):
        return None
    return Header(header, above, below, name, roles, levels)


def _start(table: Table) -> int | None:
    top = [(n, row) for n, row in enumerate(table.rows[:ROWS_ABOVE_HEADER]) if len(row.texts) > 1]
    if not top:
        return None
    widest = max(len(row.texts) for _, row in top)
    named = (n for n, row in top if "name" in map(role_of, row.texts))
    # The corner may be empty. A narrower row above is part of the title.
    wide = (n for n, row in top if len(row.texts) >= widest - (not row[0]))
    return next(named, next(wide))


def _as_one(rows: Sequence[Row]) -> Row:
    cells = []
    for number in range(max(len(row.cells) for row in rows)):
        parts = list(dict.fromkeys(row[number] for row in rows if row[number]))
        cells.append("\n".join([part for part in parts if role_of(part) != "levels"] or parts))
    return Row(rows[0].place, cells)
