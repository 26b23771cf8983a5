"""Work that people have scored: a row for each piece, and a column for each field and score."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import PurePath

from engine import files
from engine.ai.judging import CONVERSATION, Turn
from engine.errors import N_, ContentError, Refusal
from engine.results import CriterionResult
from evaluators import sheets, submission
from evaluators.calibration.samples import Sample, criteria_of
from evaluators.schema import Evaluator
from evaluators.sheets import plain
from lti_tool.authoring.exchange import delimited, scores
from lti_tool.authoring.exchange.incoming import NULL, WORKBOOKS
from lti_tool.authoring.exchange.tables import Place, Remark, Row, Table, placed

MAX_SAMPLES = 1000
_WHO = ("studentid", "userid", "learner", "student", "id", "email", "studentname", "name")
_OVERALL = re.compile(
    r"(overall|total|final|my|given)?(score|grade|marks?|points|percent(age)?)?(outof)?\d*"
)
_NAMED, _IN_POINTS = ("rating", "level"), ("points", "pts", "marks")
_ASIDE = re.compile(r"(?i)\s*(\(.*\)|\[.*\]|(/|out of)\s*[\d.,]+)\s*$", re.DOTALL)
_SPEAKER = re.compile(r"(?m)^[ \t]*([^:\n]{1,40}):[ \t]+")
_LEARNER = ("student", "learner")


@dataclass(frozen=True)
class Scored:
    samples: list[Sample]
    notes: list[Remark]


@dataclass(frozen=True)
class _Meaning:
    kind: str
    """`field`, `conversation`, `who`, `overall`, or a criterion's `rating`, `points`, `either`."""
    key: str = ""


def template(evaluator: Evaluator) -> bytes:
    criteria = criteria_of(evaluator).values()
    headings = ["Student id", *(["Conversation"] if _reads_conversation(evaluator) else [])]
    headings += [f"{each.key} ({each.name})" for each in evaluator.fields]
    headings += [
        f"{each.id} rating ({each.title[:80]}: {' / '.join(r.label for r in each.scale)})"
        for each in criteria
    ]
    return sheets.write([dict.fromkeys([*headings, "Overall score (%)"])])


def read(name: str, data: bytes, evaluator: Evaluator, out_of: float | None = None) -> Scored:
    place, criteria = Place(name), criteria_of(evaluator)
    meanings, notes = _meanings(evaluator, criteria), list[Remark]()
    with placed(place):
        header, rows = _header_and_rows(_tables(place, data, meanings), evaluator, meanings)
        columns = _columns(header, evaluator, meanings, notes)
        rows = list(_with_work(rows, header, columns, notes))
        ratings = _ratings(header, rows, columns, criteria)
        at = columns.get(_Meaning("overall"))
        overall = scores.overall(header, rows, at, evaluator, out_of)
        samples = []
        for row, rated, score in zip(rows, ratings, overall, strict=True):
            if rated or score is not None:
                given = {"ratings": rated, "score": score}
                samples.append(_sample(row, columns, evaluator).model_copy(update=given))
            else:
                notes.append(Remark(row.place, N_("This row has no score, and was left out.")))
        if not 0 < len(samples) <= MAX_SAMPLES:
            message = N_("There must be from 1 to %(most)d rows that have both work and a score.")
            raise ContentError(message, most=MAX_SAMPLES)
    return Scored(samples, notes)


def _reads_conversation(evaluator: Evaluator) -> bool:
    return not evaluator.fields or any(CONVERSATION in each.scope for _, each in evaluator.rubric)


def _meanings(evaluator: Evaluator, criteria: Mapping[str, CriterionResult]) -> dict[str, _Meaning]:
    """By plain heading. Ids come after titles, and fields after criteria, so that they win."""
    found = dict.fromkeys((CONVERSATION, "transcript"), _Meaning(CONVERSATION))
    found |= {name: _Meaning("who", name) for name in _WHO}
    endings = {"": "either", "score": "either"}
    endings |= dict.fromkeys(_NAMED, "rating") | dict.fromkeys(_IN_POINTS, "points")
    for said in ("description", "title", "id"):
        for key, each in criteria.items():
            if name := plain(getattr(each, said)):
                found |= {name + end: _Meaning(kind, key) for end, kind in endings.items()}
    for said in ("name", "key"):
        found |= {plain(getattr(f, said)): _Meaning("field", f.key) for f in evaluator.fields}
    return {name: meaning for name, meaning in found.items() if name}


def _meaning(heading: str, meanings: Mapping[str, _Meaning]) -> _Meaning | None:
    name = plain(_ASIDE.sub("", heading[:500]))
    if found := meanings.get(plain(heading)) or meanings.get(name):
        return found
    return _Meaning("overall") if name[:1].isalpha() and _OVERALL.fullmatch(name) else None


def _tables(place: Place, data: bytes, meanings: Mapping[str, _Meaning]) -> list[Table]:
    if PurePath(place.file).suffix.lower() not in WORKBOOKS:
        return [delimited.read(place, data, {name: name for name in meanings})]
    from lti_tool.authoring.exchange import xlsx

    files.refuse_if_larger(data, delimited.MAX_BYTES)
    return xlsx.read(place, data)


def _header_and_rows(
    tables: Sequence[Table], evaluator: Evaluator, meanings: Mapping[str, _Meaning]
) -> tuple[Row, Sequence[Row]]:
    for table in tables:
        for number, row in enumerate(table.rows[: sheets.ROWS_ABOVE_HEADER], 1):
            kinds = {found.kind for text in row.texts if (found := _meaning(text, meanings))}
            if kinds & {"field", CONVERSATION} and kinds - {"field", CONVERSATION, "who"}:
                return row, [each for each in table.rows[number:] if each.texts != row.texts]
    raise ContentError(
        N_(
            "No row of headings names both the work (%(fields)s) and a criterion or “Score”."
            " The template has the right ones."
        ),
        fields=", ".join(evaluator.field) or CONVERSATION,
    )


def _columns(
    header: Row, evaluator: Evaluator, meanings: Mapping[str, _Meaning], notes: list[Remark]
) -> dict[_Meaning, int]:
    columns: dict[_Meaning, int] = {}
    for number in header.filled:
        heading = header[number][:50]
        if (meaning := _meaning(header[number], meanings)) is None:
            message = N_("The column “%(heading)s” was left out.")
            notes.append(Remark(header.place, message, heading=heading))
        elif (first := columns.setdefault(meaning, number)) != number:
            message = N_("“%(first)s” and “%(heading)s” mean the same. Remove one of them.")
            raise Remark(header.place, message, first=header[first][:50], heading=heading)
    needed = [_Meaning("field", each.key) for each in evaluator.fields if each.required]
    needed += [_Meaning(CONVERSATION)] if _reads_conversation(evaluator) else []
    for missing in (each for each in needed if each not in columns):
        message = N_("The column “%(heading)s” is missing.")
        raise Remark(header.place, message, heading=missing.key or missing.kind)
    return columns


def _with_work(
    rows: Sequence[Row], header: Row, columns: Mapping[_Meaning, int], notes: list[Remark]
) -> Iterator[Row]:
    work = [at for meaning, at in columns.items() if meaning.kind in ("field", CONVERSATION)]
    for row in rows:
        row.refuse_beyond(len(header.cells))
        if "\0" in "".join(row.cells):
            raise Remark(row.place, NULL)
        if any(row[at] for at in work):
            yield row
        else:
            notes.append(Remark(row.place, N_("This row has no work, and was left out.")))


def _ratings(
    header: Row,
    rows: Sequence[Row],
    columns: Mapping[_Meaning, int],
    criteria: Mapping[str, CriterionResult],
) -> list[dict[str, str]]:
    ratings: list[dict[str, str]] = [{} for _ in rows]
    for meaning, at in columns.items():
        if meaning.kind in ("rating", "points", "either"):
            read = scores.ratings(header, rows, at, criteria[meaning.key], meaning.kind)
            for row, rated, rating in zip(rows, ratings, read, strict=True):
                if rating and rated.setdefault(meaning.key, rating) != rating:
                    message = N_("“%(heading)s” contradicts another column for that criterion.")
                    raise Remark(row.place, message, heading=header[at][:50])
    return ratings


def _sample(row: Row, columns: Mapping[_Meaning, int], evaluator: Evaluator) -> Sample:
    sent = {meaning.key: row[at] for meaning, at in columns.items() if meaning.kind == "field"}
    try:
        work = submission.merged(evaluator, {}, sent)
    except Refusal as refusal:
        raise Remark(row.place, refusal.message, **refusal.values) from refusal
    names = (row[columns.get(_Meaning("who", each))] for each in _WHO)
    return Sample(
        name=next(filter(None, names), f"#{row.place.row}")[:200],
        work=work,
        spoken=_spoken(row, row[columns.get(_Meaning(CONVERSATION))]),
    )


def _spoken(row: Row, text: str) -> tuple[Turn, ...]:
    before, *pieces = _SPEAKER.split(text)
    turns = tuple(
        Turn(
            id=f"t{n}", speaker="learner" if plain(who) in _LEARNER else "actor", text=said.strip()
        )
        for n, (who, said) in enumerate(zip(pieces[::2], pieces[1::2], strict=True), 1)
    )
    if len(text) > submission.MAX_TOTAL:
        message = N_("A conversation can have up to %(limit)d characters.")
        raise Remark(row.place, message, limit=submission.MAX_TOTAL)
    if before or (turns and all(turn.speaker != "learner" for turn in turns)):
        message = N_("Begin each turn on a new line, with “Student: ” or the other's name.")
        raise Remark(row.place, message)
    return turns
