"""Where grades are kept. What a posted score does to them is in `moodle_scores`."""

import threading
import time
from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, replace

import sqlalchemy as sa

from lti_tool.demo.lms.database import cells, locks


@dataclass(frozen=True)
class Cell:
    """One student's grade for one link."""

    score: float | None = None
    comment: str = ""
    override: float | None = None
    written_at: int | None = None
    """Whole seconds since the epoch, by the LMS's clock."""

    @property
    def grade(self) -> float | None:
        return self.score if self.override is None else self.override

    @property
    def empty(self) -> bool:
        return self.grade is None and not self.comment


class ColumnLocked(Exception):
    pass


class Gradebook:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._writing = threading.Lock()

    def cell(self, person_id: str, link_id: str) -> Cell:
        columns = (cells.c[field.name] for field in fields(Cell))
        query = sa.select(*columns).filter_by(person_id=person_id, link_id=link_id)
        with self._engine.connect() as db:
            row = db.execute(query).first()
        return Cell(*row) if row else Cell()

    def change(self, person_id: str, link_id: str, rule: Callable[[Cell], Cell]) -> None:
        """Replace a cell with what `rule` makes of it, with no other write in between."""
        with self._writing:
            if self.locked(link_id):
                raise ColumnLocked(link_id)
            cell = rule(self.cell(person_id, link_id))
            # Moodle accepts a score of any age once a cell has been emptied.
            cell = replace(cell, written_at=None if cell.empty else int(time.time()))
            row = {"person_id": person_id, "link_id": link_id, **asdict(cell)}
            with self._engine.begin() as db:
                db.execute(cells.insert().prefix_with("OR REPLACE").values(row))

    def override(self, person_id: str, link_id: str, grade: float | None) -> None:
        self.change(person_id, link_id, lambda cell: replace(cell, override=grade))

    def locked(self, link_id: str) -> bool:
        with self._engine.connect() as db:
            return db.scalar(sa.select(locks).filter_by(link_id=link_id)) is not None

    def set_locked(self, link_id: str, locked: bool) -> None:
        with self._writing, self._engine.begin() as db:
            db.execute(locks.delete().filter_by(link_id=link_id))
            if locked:
                db.execute(locks.insert().values(link_id=link_id))
