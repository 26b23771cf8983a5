"""Any file that a person brings: what it holds, and what that makes of a document."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import Any

from engine import files
from engine.content import Content
from engine.errors import N_, ContentError
from engine.faults import Fault
from evaluators import contents
from lti_tool.authoring import blanks, paths
from lti_tool.authoring.exchange import canvas, columns, delimited, grid, workbook
from lti_tool.authoring.exchange.rubric import Rubric
from lti_tool.authoring.exchange.tables import Invalid, Place, Remark, Table, placed

MAX_RUBRICS = 100
TABLES = (".csv", ".tsv", ".txt", ".md")
WORKBOOKS = (".xlsx", ".xlsm")
_OTHERS = (".xls", ".ods", ".numbers", ".doc", ".docx", ".odt", ".pages", ".rtf", ".pdf")
NULL = N_("The text holds a null character, which cannot be stored.")


@dataclass(frozen=True)
class Incoming:
    place: Place
    held: Content | workbook.Workbook | Sequence[Rubric]
    notes: list[Remark]

    @property
    def assets(self) -> dict[str, bytes]:
        return self.held.assets if isinstance(self.held, Content) else {}

    @property
    def remarks(self) -> list[Remark]:
        """Each note once."""
        return list({str(note): note for note in self.notes}.values())

    def as_new(self) -> list[dict[str, Any]]:
        """A workbook gives an unfinished simulation, since it has no briefing or rubric."""
        if isinstance(self.held, Content):
            return [files.dump(self.held)]
        if isinstance(self.held, workbook.Workbook):
            start = blanks.blank("simulation", PurePath(self.place.file).stem)
            return [self.held.put_in(start)]
        return [rubric.evaluator(self.notes) for rubric in self.held]

    def put_in(self, document: dict[str, Any]) -> dict[str, Any]:
        """The document keeps its id, and if it was valid, it still is."""
        with placed(self.place):
            changed = self._changed(document)
            return changed if contents.faults(document) else files.dump(contents.validate(changed))

    def _changed(self, document: dict[str, Any]) -> dict[str, Any]:
        kind = document.get("format", document["kind"])
        if isinstance(self.held, Content):
            if getattr(self.held, "format", self.held.kind) != kind:
                raise ContentError(N_("This is another kind of content. Import it as a new one."))
            return files.dump(self.held) | {"id": document["id"]}
        if isinstance(self.held, workbook.Workbook):
            if kind != "simulation":
                raise ContentError(N_("This workbook can only go into a simulation."))
            return self.held.put_in(document)
        if kind != "evaluator":
            raise ContentError(
                N_("A rubric can only go into an evaluator. Import it as a new one.")
            )
        chosen = [r for r in self.held if len(self.held) == 1 or r.title == document.get("title")]
        if len(chosen) != 1:
            raise ContentError(
                N_("This has several rubrics: %(titles)s. Give the evaluator the title of one."),
                titles="; ".join(rubric.title for rubric in self.held),
            )
        return chosen[0].put_in(document, self.notes)


def from_file(name: str, data: bytes) -> Incoming:
    return _read(Place(name), data, PurePath(name).suffix.lower(), PurePath(name).stem)


def pasted(name: str, data: bytes, title: str) -> Incoming:
    """A table, unless it begins as a content file does."""
    suffix = ".json" if data.startswith(b"{") else ".txt"
    return _read(Place(name), data, ".yaml" if re.search(rb"(?m)^kind: ", data) else suffix, title)


def _read(place: Place, data: bytes, suffix: str, title: str) -> Incoming:
    notes: list[Remark] = []
    with placed(place):
        files.refuse_if_larger(data)
        if suffix in _OTHERS:
            raise ContentError(N_("Save this as .xlsx or .csv, or copy its table and paste it."))
        if suffix in TABLES:
            tables = [delimited.read(place, data, canvas.HEADINGS | columns.HEADINGS)]
        elif suffix in WORKBOOKS:
            from lti_tool.authoring.exchange import xlsx

            tables = xlsx.read(place, data)
        else:
            document = files.parse(data, suffix)
            content = contents.validate(document)
            for at in _nulls(document):
                raise Invalid(place, [Fault(at, NULL)])
            return Incoming(place, content, notes)
        if book := workbook.read(place, tables, notes):
            return Incoming(place, book, notes)
        rubrics = list(_rubrics(tables, title, notes))
        if not rubrics:
            raise ContentError(
                N_("No rubric was found. It needs criteria down, levels across, and points.")
            )
        if len(rubrics) > MAX_RUBRICS:
            raise ContentError(N_("A file can hold up to %(most)s rubrics."), most=MAX_RUBRICS)
        return Incoming(place, rubrics, notes)


def _nulls(value: Any, at: paths.Path = ()) -> Iterator[paths.Path]:
    if isinstance(value, str) and "\0" in value:
        yield at
    for step in paths.steps(value):
        yield from _nulls(value[step], (*at, step))


def _rubrics(tables: Sequence[Table], title: str, notes: list[Remark]) -> Iterator[Rubric]:
    grids = []
    for row in (row for table in tables for row in table.rows if "\0" in "".join(row.cells)):
        raise Remark(row.place, NULL)
    for table in (each for each in tables if each.rows):
        if rubrics := canvas.read(table, notes):
            yield from rubrics
        elif header := columns.find(table, notes):
            grids.append((table.place, header))
        else:
            notes.append(Remark(table.place, N_("This sheet was left out.")))
    for place, header in grids:
        name = place.sheet if len(grids) > 1 and place.sheet else title
        yield grid.read(place, header, name[:200].strip() or "Rubric", notes)
