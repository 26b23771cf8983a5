"""Rows of text from any source, and remarks that say where in them something is."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from pydantic import ValidationError

from engine.errors import N_, ContentError
from engine.faults import Fault, faults_in

MAX_ROWS = 2000
MAX_COLUMNS = 100
_FAULTS_SHOWN = 20

Translate = Callable[..., str]


@dataclass(frozen=True)
class Place:
    file: str
    sheet: str | None = None
    row: int | None = None

    def at(self, row: int) -> "Place":
        return replace(self, row=row)

    def worded(self, translate: Translate) -> str:
        sheet = self.sheet and translate(N_("sheet %(name)s"), name=self.sheet)
        row = self.row and translate(N_("row %(number)s"), number=self.row)
        return ", ".join(part for part in (self.file, sheet, row) if part)


class Remark(ContentError):
    """Raised, it refuses the file. Kept as a note, it says how something unclear was read."""

    def __init__(self, place: Place, message: str, **values: object) -> None:
        super().__init__(message, **values)
        self.place = place

    def worded(self, translate: Translate) -> str:
        return f"{self.place.worded(translate)}: {translate(self.message, **self.values)}"

    def __str__(self) -> str:
        return self.worded(lambda message, **values: message % values if values else message)


class Invalid(Remark):
    def __init__(self, place: Place, faults: Sequence[Fault]) -> None:
        super().__init__(place, "\n".join(map(str, faults)))
        self._faults = faults

    def worded(self, translate: Translate) -> str:
        texts = ((each.at, translate(each.message, **each.values)) for each in self._faults)
        lines = (str(Fault(at, text.replace("%", "%%"))) for at, text in texts)
        return f"{self.place.worded(translate)}: " + "\n".join(lines)


@contextmanager
def placed(place: Place) -> Iterator[None]:
    """Gives a place to the refusals that have none."""
    try:
        yield
    except Remark:
        raise
    except ContentError as error:
        raise Remark(place, error.message, **error.values) from error
    except ValidationError as error:
        raise Invalid(place, faults_in(error)[:_FAULTS_SHOWN]) from error


@dataclass(frozen=True)
class Row:
    place: Place
    cells: Sequence[str]

    def __getitem__(self, column: int | None) -> str:
        """Trimmed, and empty where there is no such cell."""
        return "" if column is None or column >= len(self.cells) else self.cells[column].strip()

    @cached_property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell.strip()]

    @cached_property
    def texts(self) -> list[str]:
        """Each once, since a merged cell repeats its text."""
        return list(dict.fromkeys(self[column] for column in self.filled))

    def refuse_beyond(self, width: int) -> None:
        if self.filled[-1] >= width:
            raise Remark(self.place, N_("This row has more cells than there are headings."))


@dataclass(frozen=True)
class Table:
    place: Place
    rows: Sequence[Row]
    """Without the empty ones."""


def shown(value: object) -> str:
    """A number has the 15 digits that Excel shows."""
    return "" if value is None else f"{value:.15g}" if isinstance(value, float) else str(value)


def too_large(place: Place) -> Remark:
    message = N_("A table can have up to %(rows)s rows and %(columns)s columns.")
    return Remark(place, message, rows=MAX_ROWS, columns=MAX_COLUMNS)
