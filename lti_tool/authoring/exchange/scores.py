"""A column of people's scores, as ratings or percentages. What could mean two things is refused."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from engine.errors import N_
from engine.results import CriterionResult, Rating, exact
from evaluators.schema import Evaluator
from evaluators.sheets import plain
from lti_tool.authoring.exchange import marks
from lti_tool.authoring.exchange.tables import Remark, Row

_NO_SCORE = {"na", "null", "needsreview"}
_YES_OR_NO = {
    "met": {"yes", "y", "true", "x", "✓", "✔", "pass"},
    "not_met": {"no", "n", "false", "✗", "✘", "fail", "unmet"},
}
_ONE_OR_ZERO = {1: "met", 0: "not_met"}
_OUT_OF = re.compile(r"(?i)(?<!\s)\s*(?:/|\bout of\b|\bmax\b\.?:?)\s*")
# A spreadsheet shows a third of a point as 0.33.
_ROUNDING = Fraction(1, 100)
# Scores above this are hardly out of 5, 10 or 20.
_SURELY_PERCENT = 50


def _is_blank(text: str) -> bool:
    return not text.strip("-–—?") or plain(text) in _NO_SCORE


def ratings(
    header: Row, rows: Sequence[Row], at: int, criterion: CriterionResult, kind: str
) -> list[str | None]:
    """The whole column is read in one way, since “1” can be a level's name or its points."""
    ways = {"rating": [_by_name], "points": [_by_points], "either": [_by_points, _by_name]}[kind]
    filled = [row for row in rows if not _is_blank(row[at])]
    texts = {row[at] for row in filled}
    readings = [{text: _only(way, text, criterion) for text in texts} for way in ways]
    best = max(readings, key=lambda read: sum(map(bool, read.values())))
    heading = header[at][:50]
    for row in (row for row in filled if not best[row[at]]):
        levels = ", ".join(f"{r.label} ({criterion.possible * r.share:g})" for r in criterion.scale)
        message = N_("“%(text)s” under “%(heading)s” must match exactly one of these: %(levels)s.")
        raise Remark(row.place, message, text=row[at][:50], heading=heading, levels=levels)
    if any(all(read.values()) and read != best for read in readings):
        message = N_("“%(heading)s” could hold levels or points. Add “level” or “points” to it.")
        raise Remark(header.place, message, heading=heading)
    return [best.get(row[at]) for row in rows]


def _only(
    way: Callable[[str, CriterionResult], list[Rating]], text: str, criterion: CriterionResult
) -> str | None:
    is_number = _number(text) is not None
    found = way(text, criterion) if is_number else _by_word(text, criterion)
    return found[0].id if len(found) == 1 else None


def _number(text: str) -> marks.Mark | None:
    """A deduction may be written with its sign or without."""
    mark = marks.alone(text[:50].lstrip("-−"))
    return mark if mark and not mark.is_range else None


def _by_word(text: str, criterion: CriterionResult) -> list[Rating]:
    said = {plain(text) or text, plain(marks.in_text(text[:300])[1])} - {""}
    if named := [r for r in criterion.scale if said & {plain(r.id), plain(r.label)}]:
        return named
    if len(parts := _OUT_OF.split(text[:50])) == 2:
        whole = _number(parts[1])
        fits = whole and whole.value == exact(criterion.possible)
        return _by_points(parts[0], criterion) if fits else []
    # "Pass" for a deduction could be either way round.
    said -= set() if criterion.role == "criterion" else {"pass", "fail"}
    return [r for r in criterion.scale if said & _YES_OR_NO.get(r.id, set())]


def _by_name(text: str, criterion: CriterionResult) -> list[Rating]:
    if not (mark := _number(text)) or mark.is_percent or mark.value.denominator != 1:
        return []
    if text[0] in "-−":
        return []
    names = {str(mark.value), _ONE_OR_ZERO.get(int(mark.value))}
    return [each for each in criterion.scale if names & {each.id, each.label}]


def _by_points(text: str, criterion: CriterionResult) -> list[Rating]:
    if not (mark := _number(text)) or (text[0] in "-−" and criterion.role != "deduction"):
        return []
    worth = 100 if mark.is_percent else exact(criterion.possible)
    return [r for r in criterion.scale if abs(worth * abs(exact(r.share)) - mark.value) < _ROUNDING]


def overall(
    header: Row, rows: Sequence[Row], at: int | None, evaluator: Evaluator, out_of: float | None
) -> list[float | None]:
    read = [None if _is_blank(row[at]) else _share(row, row[at]) for row in rows]
    bare = [value for value, whole in filter(None, read) if whole is None]
    usual = exact(out_of) if out_of else _whole(header, header[at], bare, evaluator)
    percentages: list[float | None] = []
    for row, found in zip(rows, read, strict=True):
        if found and found[0] > (found[1] or usual):
            message = N_("“%(text)s” is more than full marks, which are %(most)g.")
            raise Remark(row.place, message, text=row[at][:50], most=float(found[1] or usual))
        percentages.append(float(100 * found[0] / (found[1] or usual)) if found else None)
    return percentages


def _share(row: Row, text: str) -> tuple[Fraction, Fraction | None]:
    """The score, and what it is out of if the cell says."""
    score, *rest = (marks.alone(part) for part in _OUT_OF.split(text[:50], 1))
    if not score or score.is_range or not all(each and each.value for each in rest):
        message = N_("“%(text)s” should be a score, such as 7, 7/10 or 70%%.")
        raise Remark(row.place, message, text=text[:50])
    stated = next((each.value for each in rest if each), None)
    return score.value, Fraction(100) if score.is_percent else stated


def _whole(header: Row, heading: str, bare: Sequence[Fraction], evaluator: Evaluator) -> Fraction:
    stated = re.search(r"(\d[\d.,]*)\D*$", heading[:100])
    is_full_marks = _OUT_OF.search(heading[:100]) or "(" in heading
    if stated and is_full_marks and (mark := marks.alone(stated[1])) and mark.value:
        return mark.value
    total = sum(exact(c.points) for role, c in evaluator.rubric if role == "criterion")
    is_fraction = bool(bare) and 0 < max(bare) <= 1
    says_percent = "%" in heading or "percent" in heading.casefold()
    if not bare or (says_percent and not is_fraction):
        return Fraction(100)
    if max(bare) > _SURELY_PERCENT and (total == 100 or max(bare) > total):
        return Fraction(100)
    message = N_("Say what “%(heading)s” is out of, with a heading such as “Score (out of 10)”.")
    raise Remark(header.place, message, heading=heading[:50])
