"""Rubrics in the columns that Canvas imports and exports."""

from collections.abc import Iterator

from engine.errors import N_
from evaluators.sheets import ROWS_ABOVE_HEADER, plain
from lti_tool.authoring.exchange import marks
from lti_tool.authoring.exchange.rubric import RANGES, Criterion, Level, Rubric, share
from lti_tool.authoring.exchange.tables import Remark, Row, Table

_RATING = ("Rating Name", "Rating Description", "Rating Points")
HEADINGS = {plain(each): each for each in ("Rubric Name", "Criteria Name", *_RATING)}


def read(table: Table, notes: list[Remark]) -> list[Rubric] | None:
    """None if the table is not Canvas's."""
    top = table.rows[:ROWS_ABOVE_HEADER]
    header = next((row for row in top if _columns(row, "Rating Name", "Rating Points")[1:]), None)
    if header is None:
        return None
    for heading in HEADINGS.values():
        if not _columns(header, heading):
            message = N_("The column “%(heading)s” is missing.")
            raise Remark(header.place, message, heading=heading)
    ratings = [_columns(header, heading) for heading in _RATING]
    if len(set(map(len, ratings))) > 1:
        raise Remark(header.place, N_("Each rating needs a name, description and points column."))
    title, name, description, ranged = (
        next(iter(_columns(header, heading)), None)
        for heading in (
            "Rubric Name",
            "Criteria Name",
            "Criteria Description",
            "Criteria Enable Range",
        )
    )
    rubrics: dict[str, list[Criterion]] = {}
    for row in table.rows[table.rows.index(header) + 1 :]:
        if row.texts == header.texts:
            continue
        row.refuse_beyond(header.filled[-1] + 1)
        for column in (title, name):
            if not row[column]:
                raise Remark(row.place, N_("“%(heading)s” is empty."), heading=header[column])
        rated = list(_ratings(row, ratings))
        if not rated:
            raise Remark(row.place, N_("This criterion has no ratings."))
        if row[ranged].casefold() in ("true", "1") or any(mark.is_range for *_, mark in rated):
            notes.append(Remark(table.place, RANGES))
        worth = max(mark.value for *_, mark in rated)
        levels = [Level(label, text, share(mark.value, worth)) for label, text, mark in rated]
        criterion = Criterion(row.place, row[name], row[description], worth, levels)
        rubrics.setdefault(row[title], []).append(criterion)
    if not rubrics:
        raise Remark(header.place, N_("There are no rows below the headings."))
    return [Rubric(criteria[0].place, title, criteria) for title, criteria in rubrics.items()]


def _columns(header: Row, *headings: str) -> list[int]:
    """Canvas also accepts a heading that is numbered, as in "Rating Name 2"."""
    wanted = set(map(plain, headings))
    return [n for n in header.filled if plain(header[n][:50]).rstrip("0123456789") in wanted]


def _ratings(row: Row, columns: list[list[int]]) -> Iterator[tuple[str, str, marks.Mark]]:
    for name, description, points in zip(*columns, strict=True):
        if row[name] or row[description] or row[points]:
            if not row[points]:
                message = N_("The rating “%(name)s” has no points.")
                raise Remark(row.place, message, name=(row[name] or row[description])[:50])
            mark = marks.required(row.place, row[points])
            yield row[name] or f"{float(mark.value):g}", row[description], mark
